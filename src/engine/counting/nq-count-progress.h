/* Which units of a count are done. Threads, shards and checkpoints all work from this. */

#pragma once

#include <glib.h>

/**
 * NqCountProgress:
 * @sum: of the values of the units that are done
 * @done: a flag for each unit
 *
 * How far a count is.
 */
typedef struct
{
  guint n_units;
  guint n_done;
  guint64 sum;
  guint8 done[];
} NqCountProgress;

static inline gsize
nq_count_progress_get_bytes (guint n_units)
{
  return sizeof (NqCountProgress) + n_units;
}

/* To be freed with g_free(). */
static inline NqCountProgress *
nq_count_progress_new (guint n_units)
{
  NqCountProgress *self = g_malloc0 (nq_count_progress_get_bytes (n_units));

  self->n_units = n_units;

  return self;
}

static inline void
nq_count_progress_enter (NqCountProgress *self, guint unit, guint64 value)
{
  self->done[unit] = TRUE;
  self->n_done++;
  self->sum += value;
}
