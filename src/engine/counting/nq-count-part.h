/* The interface between nq-count.c and the ways of counting that it chooses among. */

#pragma once

#include "nq-kernels.h"
#include "nq-uses.h"

typedef struct _NqCountPart NqCountPart;

/**
 * NqCountPart:
 * @prepare: (nullable): builds what the units share, once
 * @count_unit: may run in many threads at once. It keeps what it likes in its own thread's
 *   @scratch, which is %NULL at first
 * @free_scratch: (nullable)
 *
 * Units whose values add up to a number. Each way's own struct begins with this one.
 * Its division into units must not depend on the machine, nor change without a new
 * #NqDivision.
 */
struct _NqCountPart
{
  guint n_units;
  gboolean (*prepare) (NqCountPart *self, NqProgress progress);
  gboolean (*count_unit) (const NqCountPart *self,
                          guint unit,
                          gpointer *scratch,
                          NqProgress progress,
                          guint64 *value);
  GDestroyNotify free_scratch;
  GDestroyNotify free;
};

NqCountPart *nq_colours_part_new (NqBoard *pins, NqUses *uses, NqSimd simd);
NqCountPart *nq_join_part_new (guint size, NqPrefixTotals *prefixes, NqSimd simd);
NqCountPart *nq_frontier_part_new (NqBoard *pins, NqSimd simd);
NqCountPart *nq_families_part_new (NqSelection selection);
NqCountPart *nq_half_turn_part_new (NqBoard *pins);
NqCountPart *nq_symmetric_part_new (guint size);

double nq_frontier_estimate_nodes (const NqBoard *pins);
