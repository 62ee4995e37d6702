/* Converts between squares and pixels, for a whole board or a zoomed part of it. */

#include "nq-board-layout.h"

#include <math.h>

/* In units of the font size. */
#define DIGIT_WIDTH 0.6
#define LABEL_ROW_HEIGHT 1.9
#define LABEL_GAP 0.7

/* From here up, whole pixels per square cost the board little of its size and look even. */
#define SMALLEST_WHOLE_CELL 16

/**
 * nq_board_layout_new:
 *
 * Returns: the whole board in a square area, with no numbers
 */
NqBoardLayout
nq_board_layout_new (guint size, NqPoint frame, double side)
{
  return (NqBoardLayout){
    .size = size,
    .frame = frame,
    .side = side,
    .origin = frame,
    .cell = side / size,
    .last = { size - 1, size - 1 },
  };
}

/**
 * nq_board_layout_fit:
 *
 * Returns: the largest board that fits with its numbers, centred from side to side
 */
NqBoardLayout
nq_board_layout_fit (guint size, double width, double height, double label_size)
{
  NqBoardLayout self = { .size = size, .label_size = label_size };
  double left = ceil (nq_board_layout_get_label_width (&self) + LABEL_GAP * label_size);
  double top = ceil (LABEL_ROW_HEIGHT * label_size);
  /* A long last number reaches past the board. */
  double right = size >= 100 ? ceil (left / 2) : 0;
  double side = MAX (1, floor (MIN (width - left - right, height - top)));

  if (side / size >= SMALLEST_WHOLE_CELL)
    side = floor (side / size) * size;

  self = nq_board_layout_new (
      size,
      (NqPoint){ MAX (left, floor ((width - side) / 2)), top + floor ((height - top - side) / 2) },
      side);
  self.label_size = label_size;

  return self;
}

static guint32
find_last_line (const NqViewport *viewport, double start)
{
  return MIN ((guint32) ceil (start + viewport->span), viewport->size) - 1;
}

/**
 * nq_board_layout_zoom:
 *
 * Fills the frame with the part of the board that @viewport shows.
 */
void
nq_board_layout_zoom (NqBoardLayout *self, const NqViewport *viewport)
{
  NqPoint corner = viewport->corner;

  self->zoomed = nq_viewport_is_zoomed (viewport);
  self->cell = self->side / viewport->span;
  self->origin =
      (NqPoint){ self->frame.x - corner.x * self->cell, self->frame.y - corner.y * self->cell };
  self->first = (NqSquare){ (guint32) corner.y, (guint32) corner.x };
  self->last =
      (NqSquare){ find_last_line (viewport, corner.y), find_last_line (viewport, corner.x) };
}

NqPoint
nq_board_layout_get_corner (const NqBoardLayout *self, NqSquare square)
{
  return (NqPoint){ self->origin.x + square.column * self->cell,
                    self->origin.y + square.row * self->cell };
}

NqPoint
nq_board_layout_get_centre (const NqBoardLayout *self, NqSquare square)
{
  NqPoint corner = nq_board_layout_get_corner (self, square);

  return (NqPoint){ corner.x + self->cell / 2, corner.y + self->cell / 2 };
}

/**
 * nq_board_layout_to_squares:
 *
 * Returns: @point in squares from the board's corner
 */
NqPoint
nq_board_layout_to_squares (const NqBoardLayout *self, NqPoint point)
{
  return (NqPoint){ (point.x - self->origin.x) / self->cell,
                    (point.y - self->origin.y) / self->cell };
}

/**
 * nq_board_layout_find_square:
 * @square: (out): the one under @point
 *
 * Returns: whether @point is on the part of the board that is in view
 */
gboolean
nq_board_layout_find_square (const NqBoardLayout *self, NqPoint point, NqSquare *square)
{
  NqPoint place = nq_board_layout_to_squares (self, point);
  NqPoint offset = { point.x - self->frame.x, point.y - self->frame.y };

  if (MIN (offset.x, offset.y) < 0 || MAX (offset.x, offset.y) >= self->side)
    return FALSE;

  *square = (NqSquare){ MIN ((guint32) place.y, self->size - 1),
                        MIN ((guint32) place.x, self->size - 1) };

  return TRUE;
}

NqSquares
nq_board_layout_keep_visible_rows (const NqBoardLayout *self, NqSquares sorted)
{
  guint first = nq_squares_count_before (sorted, (NqSquare){ self->first.row, 0 });
  guint end = nq_squares_count_before (sorted, (NqSquare){ self->last.row + 1, 0 });

  return (NqSquares){ sorted.items + first, end - first };
}

double
nq_board_layout_get_label_width (const NqBoardLayout *self)
{
  guint n_digits = 1;

  for (guint rest = self->size; rest >= 10; rest /= 10)
    n_digits++;

  return n_digits * DIGIT_WIDTH * self->label_size;
}
