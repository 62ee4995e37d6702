#pragma once

#include "nq-limits.h"
#include "nq-symmetry.h"

/**
 * NqUses:
 * @credits: by row and column
 *
 * How many solutions have a queen on each square. It is filled in by the count of
 * nq_count_new_for_uses(). Begin with it zeroed.
 */
typedef struct
{
  guint64 credits[NQ_MAX_BROWSE_SIZE][NQ_MAX_BROWSE_SIZE];
} NqUses;

/* On an empty board, a solution that is credited stands for its images too. */
static inline guint64
nq_uses_get (const NqUses *self, const NqBoard *pins, NqSquare square)
{
  const guint n_images = nq_board_is_empty (pins) ? NQ_N_SYMMETRIES : 1;
  guint64 sum = 0;

  for (NqSymmetry symmetry = 0; symmetry < n_images; symmetry++)
    {
      NqSquare image = nq_square_transform (square, symmetry, nq_board_get_size (pins));

      sum += self->credits[image.row][image.column];
    }

  return sum / n_images;
}
