#pragma once

#include "nq-progress.h"

/* Runs in any thread, and touches only what belongs to its @index. */
typedef void (*NqItemFunc) (guint index, NqProgress progress, gpointer data);

guint nq_count_usable_processors (void);
gboolean nq_run_on_all_cores (guint n_items, NqItemFunc run, gpointer data, NqProgress progress);
