#pragma once

#include "nq-squares.h"

typedef struct
{
  double x;
  double y;
} NqPoint;

/**
 * NqBoardLayout:
 * @origin: the board's top left corner
 * @cell: the side of one square
 * @label_size: the font size of the row and column numbers
 *
 * Where a board lies in the area that it is given, all in pixels.
 */
typedef struct
{
  guint size;
  NqPoint origin;
  double cell;
  double label_size;
} NqBoardLayout;

NqBoardLayout nq_board_layout_fit (guint size, double width, double height, double label_size);

NqPoint nq_board_layout_get_corner (const NqBoardLayout *self, NqSquare square);
NqPoint nq_board_layout_get_centre (const NqBoardLayout *self, NqSquare square);
gboolean nq_board_layout_find_square (const NqBoardLayout *self, NqPoint point, NqSquare *square);
double nq_board_layout_get_label_width (const NqBoardLayout *self);
