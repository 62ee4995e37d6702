/* The queens of a run, in the order of placing. */

#pragma once

#include <string.h>

#include "nq-run.h"

/* Returns @n_queens if none of them is on @square. */
static inline guint
nq_find_queen (const NqSquare *queens, guint n_queens, NqSquare square)
{
  guint index = 0;

  while (index < n_queens && !nq_square_equal (queens[index], square))
    index++;

  return index;
}

/* Returns the first of @queens that attacks @square, or NULL. */
static inline const NqSquare *
nq_find_attacker (const NqSquare *queens, guint n_queens, NqSquare square)
{
  for (guint i = 0; i < n_queens; i++)
    if (nq_squares_share_line (queens[i], square))
      return &queens[i];

  return NULL;
}

static inline void
nq_apply_move (NqSquare *queens, guint *n_queens, NqMove move)
{
  guint index = move.is_take_back ? nq_find_queen (queens, *n_queens, move.square) : *n_queens;

  if (move.is_take_back)
    memmove (queens + index, queens + index + 1, (--*n_queens - index) * sizeof (NqSquare));
  else
    queens[(*n_queens)++] = move.square;
}
