/* How many solutions use each square: as a shade, and where there is room as a figure too. */

#include "nq-board-layers.h"

#include <math.h>

#include "nq-draw-board.h"
#include "nq-number.h"
#include "nq-text.h"

/* A queen keeps a contrast of 3:1 against this, in every style. */
#define DEEPEST_SHADE 0.5
#define LARGEST_PLAIN_FIGURE 9999
#define N_LEGEND_SHADES 10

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

static void
use_shade (cairo_t *cr, const NqPalette *palette, double share)
{
  nq_set_source_color (cr, palette->cursor, 0.04 + DEEPEST_SHADE * share * share);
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

      use_shade (cr, canvas->palette, share);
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
      nq_text_new (canvas->fonts, CLAMP (0.24 * layout->cell, 8, 18), PANGO_WEIGHT_NORMAL);
  double total = 0;

  for (guint column = 0; column < layout->size; column++)
    total += (double) uses[column];

  nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
  for (guint i = 0; i < layout->size * layout->size && layout->cell >= NQ_SMALLEST_CELL_FOR_FIGURES;
       i++)
    {
      NqSquare square = { i / layout->size, i % layout->size };
      NqPoint corner = nq_board_layout_get_corner (layout, square);
      g_autofree char *figure = NULL;

      if (uses[i] == 0 || !nq_board_layout_shows (layout, square))
        continue;

      /* A pinned square has no room for “100.0%”. */
      figure = in_percent ? g_strdup_printf ("%.*f%%", (double) uses[i] < total ? 1 : 0,
                                             100 * (double) uses[i] / total)
                          : g_strdup_printf ("%" G_GUINT64_FORMAT, uses[i]);
      nq_text_show (canvas->cr, text, figure,
                    (NqPoint){ corner.x + layout->cell / 2, corner.y + 0.2 * layout->cell },
                    NQ_ANCHOR_CENTRE);
    }
}

/* On a label above @square, or below it in the top row. */
void
nq_draw_use_count (const NqCanvas *canvas, const guint64 *uses, NqSquare square)
{
  const NqBoardLayout *layout = canvas->layout;
  NqDigits count = nq_digits (uses[square.row * layout->size + square.column]);
  g_autoptr (PangoLayout) text =
      nq_text_new (canvas->fonts, 1.2 * layout->label_size, PANGO_WEIGHT_BOLD);
  NqPoint centre = nq_board_layout_get_centre (layout, square);
  int width;
  int height;

  pango_layout_set_text (text, count.text, -1);
  pango_layout_get_pixel_size (text, &width, &height);
  width += height;
  centre.x =
      CLAMP (centre.x, layout->frame.x + width / 2.0, layout->frame.x + layout->side - width / 2.0);
  centre.y += (square.row > layout->first.row ? -1 : 1) * (layout->cell + height + 6) / 2;

  nq_trace_rounded_rectangle (
      canvas->cr,
      (cairo_rectangle_t){ centre.x - width / 2.0, centre.y - height / 2.0 - 2, width, height + 4 },
      6);
  nq_set_source_color (canvas->cr, canvas->palette->attack, 1);
  cairo_fill (canvas->cr);
  nq_set_source_color (canvas->cr, canvas->palette->paper, 1);
  nq_text_show (canvas->cr, text, count.text, centre, NQ_ANCHOR_CENTRE);
}

/**
 * nq_draw_use_legend:
 *
 * Draws the shades from the palest to the deepest, over the numbers of solutions that those two
 * mean.
 */
void
nq_draw_use_legend (const NqSurface *surface,
                    cairo_rectangle_t area,
                    const guint64 *uses,
                    guint size)
{
  g_autoptr (PangoLayout) text =
      nq_text_new (surface->fonts, 0.33 * area.height, PANGO_WEIGHT_NORMAL);
  double step = floor (area.width / N_LEGEND_SHADES);

  for (guint i = 0; i < N_LEGEND_SHADES; i++)
    {
      cairo_rectangle (surface->cr, area.x + i * step, area.y, step - 1,
                       floor (0.45 * area.height));
      nq_set_source_color (surface->cr, surface->palette->paper, 1);
      cairo_fill_preserve (surface->cr);
      use_shade (surface->cr, surface->palette, i / (N_LEGEND_SHADES - 1.0));
      cairo_fill (surface->cr);
    }

  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show (surface->cr, text, "0", (NqPoint){ area.x, area.y + area.height },
                (NqPoint){ 0, 1 });
  nq_text_show (surface->cr, text, nq_digits (find_most (uses, size)).text,
                (NqPoint){ area.x + N_LEGEND_SHADES * step, area.y + area.height },
                (NqPoint){ 1, 1 });
}
