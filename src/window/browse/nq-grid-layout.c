/* The sizes and places of the grid's cells. A cell is one solution, or a card with a whole family.
 */

#include "nq-grid-layout.h"

/* Of a thumbnail, in pixels. */
#define SMALLEST_FITTED_SIDE 48
#define LARGEST_FITTED_SIDE 320
#define USUAL_SIDE 72
#define SMALLEST_SIDE_IN_FAMILY 60

#define CAPTION_GAP 3
#define CARD_MARGIN 4

static int
count_rows_in_card (const NqGridLayout *self, guint n_images)
{
  return ((int) n_images + self->n_across - 1) / self->n_across;
}

static int
get_heading_height (const NqGridLayout *self)
{
  return self->line_height + NQ_CELL_PADDING;
}

static NqGridLayout
size_solution (NqGridRoom room, int side)
{
  NqGridLayout self = { MAX (1, MIN (side, room.width - 2 * NQ_CELL_PADDING)), room.line_height };

  self.width = self.side + 2 * NQ_CELL_PADDING;
  self.height = self.side + NQ_CELL_PADDING + CAPTION_GAP + room.line_height;

  return self;
}

/* The turns stand in a row and the mirrors under them, or in twos where there is no room for that.
 */
static NqGridLayout
size_family (NqGridRoom room, int side)
{
  int inside = room.width - 2 * CARD_MARGIN;
  int least_width = MAX (room.caption_width + CAPTION_GAP,
                         MIN (side, SMALLEST_SIDE_IN_FAMILY) + 2 * NQ_CELL_PADDING);
  NqGridLayout self = { .line_height = room.line_height,
                        .n_across = 4 * least_width <= inside ? 4 : 2 };

  self.side = MAX (1, MIN (side, inside / self.n_across - 2 * NQ_CELL_PADDING));
  self.image_width = MAX (self.side + 2 * NQ_CELL_PADDING, room.caption_width + CAPTION_GAP);
  self.image_height = self.side + NQ_CELL_PADDING + CAPTION_GAP + 2 * room.line_height;
  self.width = self.n_across * self.image_width + 2 * CARD_MARGIN;
  self.height = get_heading_height (&self) +
                count_rows_in_card (&self, NQ_N_SYMMETRIES) * self.image_height + NQ_CELL_PADDING +
                2 * CARD_MARGIN;

  return self;
}

static guint64
count_rows (const NqGridLayout *self, NqGridRoom room)
{
  return (room.n_cells - 1) / (guint) self->n_columns + 1;
}

static gboolean
shows_all (const NqGridLayout *self, NqGridRoom room)
{
  return room.n_cells > 0 && count_rows (self, room) <= (guint) (room.height / self->height);
}

NqGridLayout
nq_grid_layout_new (NqGridRoom room, int side)
{
  NqGridLayout self =
      room.caption_width > 0 ? size_family (room, side) : size_solution (room, side);

  self.n_columns = MAX (1, room.width / self.width);

  /* A short list has rows of about equal length, in the middle of the room. */
  if (shows_all (&self, room))
    {
      int n_rows = (int) count_rows (&self, room);

      self.n_columns = ((int) room.n_cells + n_rows - 1) / n_rows;
      self.top = (room.height - n_rows * self.height) / 2;
    }

  self.width = MAX (1, MIN (room.width / self.n_columns, self.width + self.side / 4));
  self.left = (room.width - self.n_columns * self.width) / 2;

  return self;
}

/**
 * nq_grid_layout_fit:
 *
 * Returns: the layout with the largest thumbnails that shows the whole list, if one does
 */
NqGridLayout
nq_grid_layout_fit (NqGridRoom room, guint board_size)
{
  int least_side = 4 * (int) board_size;
  NqGridLayout smallest;

  for (int side = LARGEST_FITTED_SIDE; side >= SMALLEST_FITTED_SIDE;
       side -= side > 2 * USUAL_SIDE ? 8 : 2)
    {
      NqGridLayout self = nq_grid_layout_new (room, side);

      if (shows_all (&self, room))
        return self;
    }

  if (room.caption_width == 0)
    return nq_grid_layout_new (room, MAX (USUAL_SIDE, least_side));

  /* Cards are wide, so they grow to fill the row. */
  smallest = nq_grid_layout_new (room, MAX (SMALLEST_SIDE_IN_FAMILY, least_side));

  return nq_grid_layout_new (room, (room.width / smallest.n_columns - 2 * CARD_MARGIN) /
                                           smallest.n_across -
                                       2 * NQ_CELL_PADDING);
}

static graphene_rect_t
make_rectangle (int x, int y, int width, int height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

static int
get_card_left (const NqGridLayout *self)
{
  return (self->width - self->n_across * self->image_width) / 2;
}

/* From the corner of its cell, as is the next. */
graphene_rect_t
nq_grid_layout_get_card (const NqGridLayout *self, guint n_images)
{
  return make_rectangle (get_card_left (self), CARD_MARGIN, self->n_across * self->image_width,
                         get_heading_height (self) +
                             count_rows_in_card (self, n_images) * self->image_height +
                             NQ_CELL_PADDING);
}

graphene_rect_t
nq_grid_layout_get_thumbnail (const NqGridLayout *self, guint index)
{
  int x;
  int y;

  if (self->n_across == 0)
    return make_rectangle ((self->width - self->side) / 2, NQ_CELL_PADDING, self->side, self->side);

  x = get_card_left (self) + (int) index % self->n_across * self->image_width;
  y = CARD_MARGIN + get_heading_height (self) + (int) index / self->n_across * self->image_height;

  return make_rectangle (x + (self->image_width - self->side) / 2, y + NQ_CELL_PADDING, self->side,
                         self->side);
}
