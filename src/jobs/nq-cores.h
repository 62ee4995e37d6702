#pragma once

#include "nq-progress.h"

/* Does one thread's share of the work, and returns soon after @progress gives up. */
typedef void (*NqThreadFunc) (NqProgress progress, gpointer data);

/* Returns FALSE to have the work given up. */
typedef gboolean (*NqReportFunc) (gpointer data);

/* Runs in any thread, and touches only what belongs to its @index. */
typedef void (*NqItemFunc) (guint index, NqProgress progress, gpointer data);

guint nq_count_usable_processors (void);
gboolean nq_run_on_threads (guint n_threads, NqThreadFunc run, NqReportFunc report, gpointer data);
gboolean nq_run_on_all_cores (guint n_items, NqItemFunc run, gpointer data, NqProgress progress);
