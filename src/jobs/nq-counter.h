#pragma once

#include "nq-count.h"

/**
 * NqWatcher:
 * @keep_going: (nullable): is asked every few milliseconds, and told the share of the work
 *   that is done and the solutions that have been found
 */
typedef struct
{
  gboolean (*keep_going) (double fraction, guint64 at_least, gpointer data);
  gpointer data;
} NqWatcher;

/**
 * NqCounter:
 *
 * Counts selections on all cores, and remembers the totals that took time.
 * Any thread may use it. Each function that counts waits for the result, and
 * returns %FALSE if its watcher gave up.
 */
typedef struct _NqCounter NqCounter;

NqCounter *nq_counter_new (guint n_threads);
NqCounter *nq_counter_ref (NqCounter *self);
void nq_counter_unref (NqCounter *self);

gboolean nq_counter_recall (NqCounter *self, NqSelection selection, guint64 *total);
gboolean
nq_counter_count (NqCounter *self, NqSelection selection, NqWatcher watcher, guint64 *total);

double nq_counter_estimate_each (NqCounter *self, GPtrArray *pins, gboolean distinct);
gboolean nq_counter_count_each (NqCounter *self,
                                GPtrArray *pins,
                                gboolean distinct,
                                NqWatcher watcher,
                                guint64 *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCounter, nq_counter_unref)
