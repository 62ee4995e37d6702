#pragma once

#include "nq-attacks.h"

/**
 * NqHeldQueen:
 * @attacks: (nullable): of the board as it would be if the queen were let go; %NULL if none is held
 * @on_board: it would then stand on @to
 */
typedef struct
{
  NqAttacks *attacks;
  NqSquare from;
  NqSquare to;
  gboolean on_board;
} NqHeldQueen;

void nq_held_queen_carry (NqHeldQueen *self, const NqBoard *board, const NqSquare *to);
void nq_held_queen_clear (NqHeldQueen *self);
char *nq_held_queen_narrate_drop (const NqHeldQueen *self, gboolean with_attacks);
