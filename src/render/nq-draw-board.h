#pragma once

#include "nq-attacks.h"
#include "nq-board-layout.h"
#include "nq-palette.h"

/**
 * NqScene:
 * @attacks: the board to draw, with its attacks
 * @previous: (nullable): a board of the same size that is giving way to it
 * @progress: how far that change is, from 0 to 1
 * @hover: (nullable): the square under the pointer
 * @cursor: (nullable): the square with the keyboard's frame
 *
 * Everything that one picture of a board shows.
 */
typedef struct
{
  const NqAttacks *attacks;
  const NqBoard *previous;
  double progress;
  const NqSquare *hover;
  const NqSquare *cursor;
} NqScene;

void nq_draw_board (cairo_t *cr,
                    const NqBoardLayout *layout,
                    const NqPalette *palette,
                    const NqScene *scene);
