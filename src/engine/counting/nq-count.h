#pragma once

#include "nq-prefix-totals.h"
#include "nq-simd.h"

/* Stored checkpoints depend on what each unit holds, so any change to that needs a new number,
 * and the old division must stay to finish them. */
#define NQ_COUNT_DIVISION 1

/**
 * NqCount:
 * @divisor: what the sum of all units is divided by to give the total; that of some gives a lower
 *   bound
 *
 * The counting of a selection, divided into units that can be done in any order,
 * by any thread or machine. The division depends on the selection alone.
 */
typedef struct
{
  guint n_units;
  guint divisor;

  /*< private >*/
  struct _NqCountPart *parts[2];
  guint n_parts;
} NqCount;

/**
 * NqCountScratch:
 *
 * The working memory that one thread keeps from unit to unit. Begin with it zeroed.
 */
typedef struct
{
  gpointer of_part[2];
} NqCountScratch;

/**
 * NqCountProgress:
 * @sum: of the values of the units that are done
 * @done: a flag for each unit
 *
 * Which units of a count are done. Threads, shards and checkpoints all work from this.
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

NqCount *nq_count_new (NqSelection selection, NqSimd simd);
NqCount *nq_count_new_for_prefixes (NqPrefixTotals *prefixes, NqSimd simd);
void nq_count_free (NqCount *self);

gboolean nq_count_prepare (NqCount *self, NqProgress progress);
gboolean nq_count_unit (const NqCount *self,
                        guint unit,
                        NqCountScratch *scratch,
                        NqProgress progress,
                        guint64 *value);
void nq_count_clear_scratch (const NqCount *self, NqCountScratch *scratch);

gboolean nq_selection_is_countable (NqSelection selection);
double nq_selection_estimate_counting (NqSelection selection);
double nq_estimate_prefixes (guint size);
gboolean nq_selection_prefers_prefixes (NqSelection selection, guint64 number);
double nq_selection_estimate_numbering (NqSelection selection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCount, nq_count_free)
