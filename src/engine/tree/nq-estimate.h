#pragma once

#include "nq-method.h"
#include "nq-random.h"

/**
 * NqTally:
 * @nodes: with the subtree's own root
 * @solutions: above 0 only if it is known to hold one
 * @n_walks: those that an estimate rests on; 0 if the figures are exact
 * @reach: the depth of the deepest node that is known
 * @sample: the depth of one leaf, picked at random
 *
 * The size of a subtree. The figures of a large board pass 64 bits.
 */
typedef struct
{
  double nodes;
  double leaves;
  double solutions;
  double tries;
  guint32 n_walks;
  guint16 reach;
  guint16 sample;
} NqTally;

static inline gboolean
nq_tally_is_estimate (const NqTally *self)
{
  return self->n_walks > 0;
}

/* Each queen below the subtree's root is also taken back. */
static inline double
nq_tally_count_steps (const NqTally *self)
{
  return self->tries + self->nodes - 1;
}

/**
 * NqLevelEstimate:
 * @nodes: by depth; 0 where no walk has come
 *
 * The size of a whole tree, level by level. Begin with it zeroed.
 */
typedef struct
{
  double nodes[NQ_MAX_BACKTRACK_SIZE + 1];
  double tries;
  guint n_walks;
} NqLevelEstimate;

void nq_tally_pick_sample (NqTally *self, const double *leaves, NqRandom *random);
void nq_tally_add_walks (NqTally *self,
                         const NqMethod *method,
                         const NqNodeBoard *node,
                         guint n_walks,
                         NqRandom *random);
void nq_level_estimate_add_walks (NqLevelEstimate *self,
                                  NqSearchOptions options,
                                  guint n_walks,
                                  NqRandom *random);
double nq_level_estimate_count_nodes (const NqLevelEstimate *self);
double nq_measure_steps_per_second (NqSearchOptions options);
