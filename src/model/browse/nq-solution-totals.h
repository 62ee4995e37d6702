#pragma once

#include "nq-query.h"

typedef struct _NqSolutionTotals NqSolutionTotals;

NqSolutionTotals *nq_solution_totals_new (NqCounter *counter,
                                          NqSelection selection,
                                          NqChangedFunc changed,
                                          gpointer owner);
void nq_solution_totals_free (NqSolutionTotals *self);

void nq_solution_totals_resume (NqSolutionTotals *self, gboolean with_uses);
void nq_solution_totals_count_all (NqSolutionTotals *self);
void nq_solution_totals_stop (NqSolutionTotals *self);
void nq_solution_totals_learn_total (NqSolutionTotals *self, guint64 total);

gboolean nq_solution_totals_can_count_all (const NqSolutionTotals *self);
const NqQuery *nq_solution_totals_get_query (const NqSolutionTotals *self);
NqTotal nq_solution_totals_get_total (const NqSolutionTotals *self, gboolean distinct);
const guint64 *nq_solution_totals_get_uses (const NqSolutionTotals *self);
