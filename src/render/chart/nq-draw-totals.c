/* The totals against N, on a logarithmic scale. Each subset has its own mark, which is hollow for
 * an estimate. A total of 0 has none.
 */

#include "nq-draw-totals.h"

#include <math.h>

#include "nq-draw-comparison.h"
#include "nq-narrate-browse.h"
#include "nq-text.h"

#define N_DECADES 24
#define DECADES_PER_LINE 6

/* By subset, from the marks of the comparison. */
static const guint marks[NQ_N_SUBSETS] = { 1, 2, 5, 3 };

static NqPoint
locate (cairo_rectangle_t plot, guint size, double decades)
{
  return (NqPoint){ plot.x + plot.width * size / NQ_MAX_BROWSE_SIZE,
                    plot.y + plot.height * (1 - decades / N_DECADES) };
}

static void
draw_axes (const NqSurface *surface, cairo_rectangle_t plot, PangoLayout *text)
{
  static const char *const powers[] = { "1", "10⁶", "10¹²", "10¹⁸", "10²⁴" };
  cairo_t *cr = surface->cr;

  for (guint i = 0; i < G_N_ELEMENTS (powers); i++)
    {
      double y = round (locate (plot, 0, (double) i * DECADES_PER_LINE).y);

      nq_set_source_color (cr, surface->palette->label, i == 0 ? 0.7 : 0.18);
      cairo_rectangle (cr, plot.x, y, plot.width, 1);
      cairo_fill (cr);
      nq_set_source_color (cr, surface->palette->label, 1);
      nq_text_show (cr, text, powers[i], (NqPoint){ plot.x - 6, y }, (NqPoint){ 1, 0.5 });
    }

  nq_text_show (cr, text, "N", (NqPoint){ plot.x, plot.y + plot.height + 5 }, (NqPoint){ 0.5, 0 });
  for (guint size = 4; size <= NQ_MAX_BROWSE_SIZE; size += 4)
    nq_text_show_number (cr, text, size,
                         (NqPoint){ locate (plot, size, 0).x, plot.y + plot.height + 5 },
                         (NqPoint){ 0.5, 0 });
}

/* In the corner that the totals leave empty. */
static void
draw_key (const NqSurface *surface, cairo_rectangle_t plot, PangoLayout *text, double font_size)
{
  for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
    {
      NqPoint at = { plot.x + 10, plot.y + (0.9 + 1.3 * subset) * font_size };

      nq_draw_compared_mark (surface, marks[subset], at, FALSE);
      nq_set_source_color (surface->cr, surface->palette->queen, 1);
      nq_text_show (surface->cr, text, nq_subset_get_title (subset), (NqPoint){ at.x + 10, at.y },
                    (NqPoint){ 0, 0.5 });
    }
}

void
nq_draw_totals (const NqSurface *surface,
                cairo_rectangle_t area,
                double font_size,
                const NqTotalsTable *table,
                guint chosen_size)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, font_size, PANGO_WEIGHT_NORMAL);
  cairo_rectangle_t plot = { area.x + 3.4 * font_size, area.y + font_size,
                             area.width - 4.8 * font_size, area.height - 3 * font_size };

  cairo_save (surface->cr);
  cairo_set_line_width (surface->cr, 1.2);
  draw_axes (surface, plot, text);

  if (chosen_size <= NQ_MAX_BROWSE_SIZE)
    {
      nq_set_source_color (surface->cr, surface->palette->cursor, 0.12);
      cairo_rectangle (surface->cr, locate (plot, chosen_size, 0).x - 5, plot.y, 10, plot.height);
      cairo_fill (surface->cr);
    }

  for (NqSubset subset = NQ_N_SUBSETS; subset-- > 0;)
    for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
      {
        NqTotal known = table->of[size][subset];
        gboolean is_estimate = known.state == NQ_TOTAL_UNKNOWN;
        double total = is_estimate ? nq_estimate_total (size, subset) : (double) known.value;

        if (total > 0)
          nq_draw_compared_mark (surface, marks[subset], locate (plot, size, log10 (total)),
                                 is_estimate);
      }

  draw_key (surface, plot, text, font_size);
  cairo_restore (surface->cr);
}
