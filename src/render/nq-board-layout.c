#include "nq-board-layout.h"

#include <math.h>

/* In units of the font size. */
#define DIGIT_WIDTH 0.6
#define LABEL_ROW_HEIGHT 1.9
#define LABEL_GAP 0.7

/* From here up, whole pixels per square cost the board little of its size and look even. */
#define SMALLEST_WHOLE_CELL 16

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
  double side = MAX (1, MIN (width - left, height - top));

  self.cell = side / size;
  if (self.cell >= SMALLEST_WHOLE_CELL)
    self.cell = floor (self.cell);

  side = self.cell * size;
  self.origin.x = MAX (left, floor ((width - side) / 2));
  self.origin.y = top + floor ((height - top - side) / 2);

  return self;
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
 * nq_board_layout_find_square:
 * @square: (out): the one under @point
 *
 * Returns: whether @point is on the board
 */
gboolean
nq_board_layout_find_square (const NqBoardLayout *self, NqPoint point, NqSquare *square)
{
  double row = floor ((point.y - self->origin.y) / self->cell);
  double column = floor ((point.x - self->origin.x) / self->cell);

  if (row < 0 || row >= self->size || column < 0 || column >= self->size)
    return FALSE;

  *square = (NqSquare){ (guint32) row, (guint32) column };

  return TRUE;
}

/**
 * nq_board_layout_get_label_width:
 *
 * Returns: the room that the longest row or column number needs
 */
double
nq_board_layout_get_label_width (const NqBoardLayout *self)
{
  guint n_digits = 1;

  for (guint rest = self->size; rest >= 10; rest /= 10)
    n_digits++;

  return n_digits * DIGIT_WIDTH * self->label_size;
}
