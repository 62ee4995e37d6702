#pragma once

#include "nq-count.h"

/**
 * NqCounter:
 *
 * Counts selections on all cores, and remembers the totals that took time.
 * Any thread may use it. Each function that counts waits for the result, and
 * returns %FALSE if its #NqProgress gave up.
 */
typedef struct _NqCounter NqCounter;

NqCounter *nq_counter_new (guint n_threads);
NqCounter *nq_counter_ref (NqCounter *self);
void nq_counter_unref (NqCounter *self);

gboolean nq_counter_recall (NqCounter *self, NqSelection selection, guint64 *total);
void nq_counter_remember (NqCounter *self, NqSelection selection, guint64 total, gint64 began_at);

gboolean nq_counter_run (NqCounter *self, NqCount *count, NqProgress progress, guint64 *total);
gboolean nq_counter_count_to (NqCounter *self,
                              NqSelection selection,
                              guint64 n_wanted,
                              NqProgress progress,
                              guint64 *total);
gboolean
nq_counter_count (NqCounter *self, NqSelection selection, NqProgress progress, guint64 *total);
gboolean nq_counter_count_prefixes (NqCounter *self, guint size, NqProgress progress);

gboolean
nq_count_in_parallel (NqCount *count, NqCountProgress *done, guint n_threads, NqProgress progress);

gboolean nq_find_solution (NqCounter *counter,
                           NqSelection selection,
                           guint64 number,
                           NqProgress progress,
                           NqBoard **solution);
gboolean nq_locate_solution (NqCounter *counter,
                             NqSelection selection,
                             const NqBoard *solution,
                             NqProgress progress,
                             guint64 *number);
double nq_estimate_locating (NqCounter *counter, NqSelection selection, const NqBoard *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCounter, nq_counter_unref)
