#pragma once

#include "nq-count-plan.h"
#include "nq-prefix-totals.h"
#include "nq-simd.h"
#include "nq-uses.h"

/**
 * NqCount:
 * @divisor: what the sum of all units is divided by to give the total; that of some gives a lower
 *   bound
 *
 * The counting of a selection, divided into units that can be done in any order,
 * by any thread or machine. The units depend on the selection and @division alone.
 */
typedef struct
{
  NqDivision division;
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

NqCount *nq_count_new (NqSelection selection, NqDivision division, NqSimd simd);
NqCount *nq_count_new_for_prefixes (NqPrefixTotals *prefixes, NqSimd simd);
NqCount *nq_count_new_for_uses (NqBoard *pins, NqUses *uses, NqSimd simd);
void nq_count_free (NqCount *self);

gboolean nq_count_prepare (NqCount *self, NqProgress progress);
gboolean nq_count_unit (const NqCount *self,
                        guint unit,
                        NqCountScratch *scratch,
                        NqProgress progress,
                        guint64 *value);
void nq_count_clear_scratch (const NqCount *self, NqCountScratch *scratch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCount, nq_count_free)
