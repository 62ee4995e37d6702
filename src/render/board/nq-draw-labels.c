/* The row and column numbers beside a board. */

#include "nq-board-layers.h"

#include "nq-text.h"

/* Between a number and the board, or the next number, in units of the font size. */
#define GAP 0.55

/* Numbers every line if there is room, else every 2nd, 5th, 10th, 20th and so on. */
static guint
choose_stride (const NqBoardLayout *layout, double room)
{
  static const guint leading_digits[] = { 1, 2, 5 };

  for (guint decade = 1; decade <= layout->size; decade *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leading_digits); i++)
      if (leading_digits[i] * decade * layout->cell >= room)
        return leading_digits[i] * decade;

  return MAX (1, layout->size);
}

static void
draw_numbers (const NqCanvas *canvas, PangoLayout *text, NqFill lines)
{
  const NqBoardLayout *layout = canvas->layout;
  gboolean rows = lines == NQ_FILL_ROWS;
  double gap = GAP * layout->label_size;
  double width = nq_board_layout_get_label_width (layout);
  guint stride = choose_stride (layout, (rows ? MIN (width, 2 * layout->label_size) : width) + gap);
  guint base = layout->from_zero ? 0 : 1;
  guint first =
      ((rows ? layout->first.row : layout->first.column) + base + stride - 1) / stride * stride;
  guint last = (rows ? layout->last.row : layout->last.column) + base;

  for (guint number = first; number <= last; number += stride)
    {
      NqPoint centre =
          nq_board_layout_get_centre (layout, (NqSquare){ number - base, number - base });
      double offset = rows ? centre.y - layout->frame.y : centre.x - layout->frame.x;

      if (offset < 0 || offset > layout->side)
        continue;

      if (rows)
        nq_text_show_number (canvas->cr, text, number, (NqPoint){ layout->frame.x - gap, centre.y },
                             (NqPoint){ 1, 0.5 });
      else
        nq_text_show_number (canvas->cr, text, number,
                             (NqPoint){ centre.x, layout->frame.y - gap / 2 }, (NqPoint){ 0.5, 1 });
    }
}

void
nq_draw_labels (const NqCanvas *canvas)
{
  g_autoptr (PangoLayout) text =
      nq_text_new (canvas->fonts, canvas->layout->label_size, PANGO_WEIGHT_NORMAL);

  nq_set_source_color (canvas->cr, canvas->palette->label, 1);
  draw_numbers (canvas, text, NQ_FILL_ROWS);
  draw_numbers (canvas, text, NQ_FILL_COLUMNS);
}
