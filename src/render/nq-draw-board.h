#pragma once

#include "nq-attacks.h"
#include "nq-canvas.h"
#include "nq-search.h"

/**
 * NqScene:
 * @attacks: the board to draw, with its attacks
 * @search: (nullable): the search whose last step led to that board, and is to be explained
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
  const NqSearch *search;
  const NqBoard *previous;
  double progress;
  const NqSquare *hover;
  const NqSquare *cursor;
} NqScene;

void nq_draw_board (const NqSurface *surface, const NqBoardLayout *layout, const NqScene *scene);
gboolean nq_scene_find_focus (const NqScene *scene, NqSquare *square);
