#pragma once

#include <glib-object.h>

#include "nq-narrate-browse.h"

#define NQ_TYPE_COUNTER (nq_counter_get_type ())

/**
 * NqCounter:
 *
 * Counts the solutions of one size at a time in a job, and remembers every total.
 * It emits `changed` when that job makes progress or ends by itself.
 */
G_DECLARE_FINAL_TYPE (NqCounter, nq_counter, NQ, COUNTER, GObject)

NqCounter *nq_counter_new (void);

void nq_counter_start (NqCounter *self, guint size);
void nq_counter_stop (NqCounter *self);
NqTotal nq_counter_get_total (NqCounter *self, guint size);
