#pragma once

#include "nq-query.h"

/**
 * NqCensus:
 *
 * The figures about a selection as a whole: its total, the total with Distinct
 * switched the other way, and the uses of each square. It counts, one after
 * another, those that are quick or were asked for.
 */
typedef struct _NqCensus NqCensus;

NqCensus *
nq_census_new (NqCounter *counter, NqSelection selection, NqChangedFunc changed, gpointer owner);
void nq_census_free (NqCensus *self);

void nq_census_resume (NqCensus *self, gboolean with_uses);
void nq_census_insist (NqCensus *self);
void nq_census_stop (NqCensus *self);
void nq_census_learn_total (NqCensus *self, guint64 total);

gboolean nq_census_can_insist (const NqCensus *self);
const NqQuery *nq_census_get_query (const NqCensus *self);
NqTotal nq_census_get_total (const NqCensus *self, gboolean distinct);
const guint64 *nq_census_get_uses (const NqCensus *self);
