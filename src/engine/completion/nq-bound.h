#pragma once

#include "nq-open-squares.h"

/**
 * NqWeights:
 *
 * A weight for each line. That of a square, the product of its four, estimates
 * the share of the completions that use it.
 */
typedef struct
{
  double of[NQ_N_LINES][NQ_LINES_PER_KIND];
} NqWeights;

void nq_weights_init (NqWeights *self);
gboolean nq_weights_refine (NqWeights *self,
                            NqOpenSquares open_squares,
                            guint n_rounds,
                            double least_weights[NQ_MAX_PLAY_SIZE],
                            guint64 *work);

static inline double
nq_weights_of_square (const NqWeights *self, NqOpenSquare square)
{
  return self->of[0][square.lines[0]] * self->of[1][square.lines[1]] *
         (self->of[2][square.lines[2]] * self->of[3][square.lines[3]]);
}
