/* How many solutions use each square: as a shade, and where there is room as a figure too. */

#include "nq-board-layers.h"

#include <math.h>

#include "nq-text.h"

#define DEEPEST_SHADE 0.62
#define SMALLEST_CELL_FOR_FIGURES 26
#define LARGEST_PLAIN_FIGURE 9999

/* Leaves out squares that are in every solution, such as pins, which would make the rest pale. */
static guint64
find_most (const guint64 *uses, guint size)
{
  guint64 total = 0;
  guint64 most = 0;

  for (guint column = 0; column < size; column++)
    total += uses[column];

  for (guint i = 0; i < size * size; i++)
    if (uses[i] < total)
      most = MAX (most, uses[i]);

  return most > 0 ? most : MAX (1, total);
}

void
nq_draw_use_shades (const NqCanvas *canvas, const guint64 *uses)
{
  const NqBoardLayout *layout = canvas->layout;
  guint64 most = find_most (uses, layout->size);
  cairo_t *cr = canvas->cr;

  /* Plain squares, since the chequers would pass for a difference in use. */
  cairo_save (cr);
  nq_canvas_trace_frame (canvas);
  nq_set_source_color (cr, canvas->palette->paper, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);

  for (guint i = 0; i < layout->size * layout->size; i++)
    {
      NqPoint corner =
          nq_board_layout_get_corner (layout, (NqSquare){ i / layout->size, i % layout->size });
      double share = MIN (1, (double) uses[i] / (double) most);

      nq_set_source_color (cr, canvas->palette->cursor, 0.04 + DEEPEST_SHADE * share * share);
      cairo_rectangle (cr, round (corner.x), round (corner.y),
                       round (corner.x + layout->cell) - round (corner.x) - 1,
                       round (corner.y + layout->cell) - round (corner.y) - 1);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
nq_draw_use_figures (const NqCanvas *canvas, const guint64 *uses)
{
  const NqBoardLayout *layout = canvas->layout;
  gboolean in_percent = find_most (uses, layout->size) > LARGEST_PLAIN_FIGURE;
  g_autoptr (PangoLayout) text =
      nq_text_new (canvas->fonts, CLAMP (0.2 * layout->cell, 8, 16), PANGO_WEIGHT_NORMAL);
  double total = 0;

  for (guint column = 0; column < layout->size; column++)
    total += (double) uses[column];

  nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
  for (guint i = 0; i < layout->size * layout->size && layout->cell >= SMALLEST_CELL_FOR_FIGURES;
       i++)
    {
      NqSquare square = { i / layout->size, i % layout->size };
      NqPoint corner = nq_board_layout_get_corner (layout, square);
      g_autofree char *figure = NULL;

      if (uses[i] == 0 || !nq_board_layout_shows (layout, square))
        continue;

      figure = in_percent ? g_strdup_printf ("%.1f%%", 100 * (double) uses[i] / total)
                          : g_strdup_printf ("%" G_GUINT64_FORMAT, uses[i]);
      nq_text_show (canvas->cr, text, figure, (NqPoint){ corner.x + 0.06 * layout->cell, corner.y },
                    (NqPoint){ 0, 0 });
    }
}
