#pragma once

#include "nq-board.h"

/**
 * NqSymmetry:
 * @NQ_SYMMETRY_QUARTER_TURN: clockwise
 * @NQ_SYMMETRY_MIRROR: swaps left and right
 * @NQ_SYMMETRY_FLIP: swaps top and bottom
 * @NQ_SYMMETRY_TRANSPOSE: swaps rows and columns
 *
 * The eight ways to lay a board onto itself. The images of a solution are its family.
 */
typedef enum
{
  NQ_SYMMETRY_IDENTITY,
  NQ_SYMMETRY_QUARTER_TURN,
  NQ_SYMMETRY_HALF_TURN,
  NQ_SYMMETRY_THREE_QUARTER_TURN,
  NQ_SYMMETRY_MIRROR,
  NQ_SYMMETRY_ANTITRANSPOSE,
  NQ_SYMMETRY_FLIP,
  NQ_SYMMETRY_TRANSPOSE,
} NqSymmetry;

#define NQ_N_SYMMETRIES 8

/* The second four mirror the board and then turn it as the first four do. */
static inline NqSquare
nq_square_transform (NqSquare square, NqSymmetry symmetry, guint size)
{
  if (symmetry >= NQ_SYMMETRY_MIRROR)
    square.column = size - 1 - square.column;

  for (guint turn = 0; turn < symmetry % 4; turn++)
    square = (NqSquare){ square.column, size - 1 - square.row };

  return square;
}

NqBoard *nq_board_transform (const NqBoard *self, NqSymmetry symmetry);
NqBoard *nq_board_dup_first_of_family (NqBoard *self);
guint nq_board_list_family (const NqBoard *self, NqSymmetry symmetries[NQ_N_SYMMETRIES]);
guint nq_board_count_family (const NqBoard *self);
