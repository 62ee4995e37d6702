/* Places a method's lines of code, its calls and its arrays. The last two stand beside the lines
 * where there is room, and else below them.
 */

#include "nq-code-layout.h"

#include <math.h>

#define GAP 6
#define LINE_HEIGHT 14
#define HEADING_HEIGHT 15
#define CALL_HEIGHT 14
#define MOST_CALLS 9
#define NAME_WIDTH 30
#define ENTRY_SIDE 16
#define MATRIX_ENTRY_SIDE 14
#define LEAST_WIDTH_BESIDE (8 * MATRIX_ENTRY_SIDE)

const NqLine nq_array_lines[NQ_N_ARRAYS] = { NQ_LINE_COLUMN, NQ_LINE_FALLING, NQ_LINE_RISING };

/* Room for “place(7) col=7”, or for numbers of two digits. */
static double
get_call_width (const NqCodeLayout *self)
{
  return self->size < 10 ? 94 : 106;
}

static guint
count_calls_across (const NqCodeLayout *self)
{
  return MAX (1, (guint) (self->calls.width / get_call_width (self)));
}

static guint
count_entries_across (const NqCodeLayout *self)
{
  return (guint) ((self->data.width - NAME_WIDTH) / self->entry);
}

static double
get_bottom (cairo_rectangle_t area)
{
  return area.y + area.height;
}

/* @area lacks only its height, here and below. */
static void
place_calls (NqCodeLayout *self, cairo_rectangle_t area)
{
  guint n_levels = nq_search_options_count_levels (nq_search_get_options (self->code.search));

  self->n_call_boxes = MIN (n_levels + 1, MOST_CALLS);
  self->calls = area;
  self->calls.height = get_bottom (nq_code_layout_get_call (self, self->n_call_boxes - 1)) - area.y;
}

static void
place_data (NqCodeLayout *self, cairo_rectangle_t area)
{
  guint last = self->size - 1;

  self->data = area;
  self->entry = self->has_matrix ? MIN (MATRIX_ENTRY_SIDE, area.width / self->size) : ENTRY_SIDE;
  self->data.height =
      get_bottom (self->has_matrix ? nq_code_layout_get_square (self, (NqSquare){ last, last })
                                   : nq_code_layout_get_entry (self, NQ_N_ARRAYS - 1, 2 * last)) -
      area.y;
}

static void
place_state (NqCodeLayout *self, cairo_rectangle_t room)
{
  double matrix_width = (double) self->size * MATRIX_ENTRY_SIDE;

  if (!nq_method_has_program (self->code.method))
    place_calls (self, room);
  else if (self->has_matrix && matrix_width + 2 * GAP + get_call_width (self) <= room.width)
    {
      place_data (self, (cairo_rectangle_t){ room.x, room.y, matrix_width });
      place_calls (self, (cairo_rectangle_t){ room.x + matrix_width + 2 * GAP, room.y,
                                              room.width - matrix_width - 2 * GAP });
    }
  else
    {
      place_calls (self, room);
      place_data (self, (cairo_rectangle_t){ room.x, get_bottom (self->calls) + GAP, room.width });
    }
}

void
nq_code_layout_init (NqCodeLayout *self, NqCode code, double width)
{
  double beside = width - NQ_CODE_WIDTH - GAP;
  gboolean has_state = code.search != NULL && nq_method_has_tree (code.method);

  *self = (NqCodeLayout){
    .code = code,
    .lines = nq_list_code_lines (code.method, code.search, code.language),
    .lines_width = has_state && beside >= LEAST_WIDTH_BESIDE ? NQ_CODE_WIDTH : width,
  };
  self->height = nq_code_layout_get_line (self, self->lines->len).y;
  if (!has_state)
    return;

  self->size = nq_search_get_options (code.search).size;
  self->has_matrix = nq_search_get_options (code.search).fill == NQ_FILL_COLUMNS;
  place_state (self,
               beside >= LEAST_WIDTH_BESIDE
                   ? (cairo_rectangle_t){ width - beside, 0, beside }
                   : (cairo_rectangle_t){ 0, self->height + GAP, MAX (width, LEAST_WIDTH_BESIDE) });
  self->height = MAX (self->height, MAX (get_bottom (self->calls), get_bottom (self->data)));
}

void
nq_code_layout_clear (NqCodeLayout *self)
{
  g_clear_pointer (&self->lines, g_array_unref);
}

/* An empty line is half as high. @index may be that after the last. */
cairo_rectangle_t
nq_code_layout_get_line (const NqCodeLayout *self, guint index)
{
  double y = 0;

  for (guint i = 0; i < index; i++)
    y += g_array_index (self->lines, NqCodeLine, i).text[0] != '\0' ? LINE_HEIGHT : LINE_HEIGHT / 2;

  return (cairo_rectangle_t){ 0, y, self->lines_width, LINE_HEIGHT };
}

cairo_rectangle_t
nq_code_layout_get_call (const NqCodeLayout *self, guint index)
{
  guint n_across = count_calls_across (self);
  double width = floor (self->calls.width / n_across);
  guint row = index / n_across;

  return (cairo_rectangle_t){ self->calls.x + index % n_across * width,
                              self->calls.y + HEADING_HEIGHT + row * CALL_HEIGHT, width,
                              CALL_HEIGHT };
}

guint
nq_code_layout_count_entries (const NqCodeLayout *self, guint array)
{
  return nq_array_lines[array] == NQ_LINE_COLUMN ? self->size : 2 * self->size - 1;
}

cairo_rectangle_t
nq_code_layout_get_entry (const NqCodeLayout *self, guint array, guint index)
{
  guint n_across = count_entries_across (self);
  guint row = index / n_across;

  for (guint i = 0; i < array; i++)
    row += (nq_code_layout_count_entries (self, i) + n_across - 1) / n_across;

  return (cairo_rectangle_t){ self->data.x + NAME_WIDTH + index % n_across * self->entry,
                              self->data.y + row * self->entry + array * GAP / 2.0, self->entry,
                              self->entry };
}

cairo_rectangle_t
nq_code_layout_get_square (const NqCodeLayout *self, NqSquare square)
{
  return (cairo_rectangle_t){ self->data.x + square.column * self->entry,
                              self->data.y + HEADING_HEIGHT + square.row * self->entry, self->entry,
                              self->entry };
}

static gboolean
contains (cairo_rectangle_t box, NqPoint point)
{
  return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
         point.y < get_bottom (box);
}

/**
 * nq_code_layout_find_spot:
 *
 * Returns: what the entry at @point stands for
 */
NqSpot
nq_code_layout_find_spot (const NqCodeLayout *self, NqPoint point)
{
  if (!contains (self->data, point))
    return (NqSpot){ NQ_SPOT_NONE };

  for (guint i = 0; i < self->size * self->size; i++)
    {
      NqSquare square = { i / self->size, i % self->size };

      if (self->has_matrix && contains (nq_code_layout_get_square (self, square), point))
        return (NqSpot){ NQ_SPOT_ENTRY, square };

      for (guint array = 0; !self->has_matrix && array < NQ_N_ARRAYS; array++)
        {
          guint index = nq_square_number_line (square, nq_array_lines[array], self->size);

          if (contains (nq_code_layout_get_entry (self, array, index), point))
            return (NqSpot){ NQ_SPOT_LINE, square, nq_array_lines[array] };
        }
    }

  return (NqSpot){ NQ_SPOT_NONE };
}
