#pragma once

#include <glib.h>

/**
 * NqProgressFunc:
 * @fraction: an estimate of the work done, rising from 0 to 1
 *
 * Called at least every few milliseconds during a long computation.
 *
 * Returns: %FALSE to give it up
 */
typedef gboolean (*NqProgressFunc) (double fraction, gpointer user_data);

gboolean
nq_count_solutions (guint size, NqProgressFunc progress, gpointer user_data, guint64 *total);
