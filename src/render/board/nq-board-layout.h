#pragma once

#include "nq-viewport.h"

/**
 * NqBoardLayout:
 * @frame: the top left of the area that shows the board
 * @side: of that area
 * @origin: the board's own top left, which lies outside the frame in a zoomed view
 * @cell: the side of one square
 * @first: the top left square that is at least partly in view
 * @last: the bottom right one
 * @from_zero: the row and column numbers count from 0
 * @label_size: the font size of the row and column numbers
 *
 * Where a board lies in the area that it is given, all in pixels.
 */
typedef struct
{
  guint size;
  NqPoint frame;
  double side;
  NqPoint origin;
  double cell;
  NqSquare first;
  NqSquare last;
  gboolean zoomed;
  double label_size;
  gboolean from_zero;
} NqBoardLayout;

NqBoardLayout nq_board_layout_new (guint size, NqPoint frame, double side);
NqBoardLayout nq_board_layout_fit (guint size, double width, double height, double label_size);
void nq_board_layout_zoom (NqBoardLayout *self, const NqViewport *viewport);

NqPoint nq_board_layout_get_corner (const NqBoardLayout *self, NqSquare square);
NqPoint nq_board_layout_get_centre (const NqBoardLayout *self, NqSquare square);
NqPoint nq_board_layout_to_squares (const NqBoardLayout *self, NqPoint point);
gboolean nq_board_layout_find_square (const NqBoardLayout *self, NqPoint point, NqSquare *square);
NqSquares nq_board_layout_keep_visible_rows (const NqBoardLayout *self, NqSquares sorted);
double nq_board_layout_get_label_width (const NqBoardLayout *self);

static inline gboolean
nq_board_layout_shows (const NqBoardLayout *self, NqSquare square)
{
  return square.row >= self->first.row && square.row <= self->last.row &&
         square.column >= self->first.column && square.column <= self->last.column;
}
