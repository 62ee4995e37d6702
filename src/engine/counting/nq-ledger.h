#pragma once

#include <glib.h>

/**
 * NqLedger:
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
} NqLedger;

static inline gsize
nq_ledger_get_bytes (guint n_units)
{
  return sizeof (NqLedger) + n_units;
}

/* To be freed with g_free(). */
static inline NqLedger *
nq_ledger_new (guint n_units)
{
  NqLedger *self = g_malloc0 (nq_ledger_get_bytes (n_units));

  self->n_units = n_units;

  return self;
}

static inline void
nq_ledger_enter (NqLedger *self, guint unit, guint64 value)
{
  self->done[unit] = TRUE;
  self->n_done++;
  self->sum += value;
}
