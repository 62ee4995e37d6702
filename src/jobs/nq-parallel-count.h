#pragma once

#include "nq-count-progress.h"
#include "nq-count.h"

/**
 * NqParallelCountFunc:
 * @ledger: a copy of how it stands
 * @at_least: the solutions found so far, with those of units that are under way
 *
 * Is called every few milliseconds, in the thread that waits for the crew.
 *
 * Returns: %FALSE to give the count up
 */
typedef gboolean (*NqParallelCountFunc) (const NqCountProgress *ledger,
                                         guint64 at_least,
                                         gpointer data);

gboolean nq_count_in_parallel (NqCount *count,
                               NqCountProgress *ledger,
                               guint n_threads,
                               NqParallelCountFunc watch,
                               gpointer data);
