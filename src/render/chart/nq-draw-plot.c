/* Conflicts over time. Time is counted in repairs: the greedy start takes most of the steps
 * of a large board, and has nothing to show.
 */

#include "nq-draw-plot.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-search-types.h"
#include "nq-text.h"

#define FONT_SIZE 11
#define MOST_GRID_LINES 6

/* With more, the lines of the restarts and a thick curve would fill the plot. */
#define MOST_SPARSE_POINTS 200

static NqConflictCount
get_count (const GArray *history, guint index)
{
  return g_array_index (history, NqConflictCount, index);
}

/* The area without the names and numbers of the axes. */
static cairo_rectangle_t
get_plot_area (cairo_rectangle_t area)
{
  return (cairo_rectangle_t){ area.x + 2.2 * FONT_SIZE, area.y + 3 * FONT_SIZE,
                              area.width - 3 * FONT_SIZE, area.height - 5 * FONT_SIZE };
}

static guint
count_intervals (const GArray *history)
{
  return MAX (history->len, 2) - 1;
}

static NqPoint
locate (const GArray *history, cairo_rectangle_t plot, guint top, guint index)
{
  return (NqPoint){ plot.x + plot.width * index / count_intervals (history),
                    plot.y +
                        plot.height * (1 - (double) get_count (history, index).n_pairs / top) };
}

/**
 * nq_plot_find_step:
 * @step: (out): that of the repair nearest to @point
 *
 * Returns: whether there is any
 */
gboolean
nq_plot_find_step (const GArray *history, cairo_rectangle_t area, NqPoint point, guint64 *step)
{
  cairo_rectangle_t plot = get_plot_area (area);
  double index = round ((point.x - plot.x) / plot.width * count_intervals (history));

  if (history->len > 0)
    *step = get_count (history, (guint) CLAMP (index, 0, history->len - 1)).step;

  return history->len > 0;
}

/* Returns the count at the top of the plot. */
static guint
draw_axes (const NqSurface *surface, cairo_rectangle_t plot, const GArray *history)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, FONT_SIZE, PANGO_WEIGHT_NORMAL);
  double bottom = plot.y + plot.height + 4;
  cairo_t *cr = surface->cr;
  guint top = 1;
  guint stride;

  for (guint i = 0; i < history->len; i++)
    top = MAX (top, get_count (history, i).n_pairs);
  stride = (top + MOST_GRID_LINES - 1) / MOST_GRID_LINES;
  top = (top + stride - 1) / stride * stride;

  for (guint count = 0; count <= top; count += stride)
    {
      double y = round (plot.y + plot.height * (1 - (double) count / top));

      nq_set_source_color (cr, surface->palette->label, count == 0 ? 0.7 : 0.18);
      cairo_rectangle (cr, plot.x, y, plot.width, 1);
      cairo_fill (cr);
      nq_set_source_color (cr, surface->palette->label, 1);
      nq_text_show_number (cr, text, count, (NqPoint){ plot.x - 8, y }, (NqPoint){ 1, 0.5 });
    }

  nq_text_show (cr, text, _ ("Repairs"), (NqPoint){ plot.x + plot.width / 2, bottom },
                (NqPoint){ 0.5, 0 });
  nq_text_show (cr, text, _ ("Attacking pairs"), (NqPoint){ plot.x, plot.y - 1.6 * FONT_SIZE },
                (NqPoint){ 0, 1 });

  return top;
}

static void
draw_curve (cairo_t *cr, const GArray *history, cairo_rectangle_t plot, guint top, guint n_points)
{
  for (guint i = 0; i < n_points; i++)
    {
      NqPoint point = locate (history, plot, top, i);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_stroke (cr);
}

/* Repairs follow each other step by step, so a gap in the steps is a restart. */
static void
mark_fresh_starts (const NqSurface *surface, const GArray *history, cairo_rectangle_t plot)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, FONT_SIZE, PANGO_WEIGHT_NORMAL);
  gboolean named = FALSE;

  nq_set_source_color (surface->cr, surface->palette->attack, 1);
  for (guint i = 1; i < history->len; i++)
    if (get_count (history, i).step > get_count (history, i - 1).step + 1)
      {
        double x = round (locate (history, plot, 1, i).x);

        cairo_rectangle (surface->cr, x, plot.y, 1, plot.height);
        cairo_fill (surface->cr);
        if (!named)
          nq_text_show (surface->cr, text, C_ ("noun", "Restart"), (NqPoint){ x, plot.y },
                        (NqPoint){ (x - plot.x) / plot.width, 1 });
        named = TRUE;
      }
}

/**
 * nq_draw_plot:
 * @history: (nullable) (element-type NqConflictCount): as far as the search has ever come
 * @step: the one that is shown. What comes after it is drawn thin
 */
void
nq_draw_plot (const NqSurface *surface, cairo_rectangle_t area, const GArray *history, guint64 step)
{
  cairo_rectangle_t plot = get_plot_area (area);
  cairo_t *cr = surface->cr;
  guint n_past = 0;
  g_autoptr (GArray) nothing = g_array_new (FALSE, FALSE, sizeof (NqConflictCount));
  guint top;

  history = history != NULL ? history : nothing;
  while (n_past < history->len && get_count (history, n_past).step <= step)
    n_past++;

  cairo_save (cr);
  top = draw_axes (surface, plot, history);
  if (history->len <= MOST_SPARSE_POINTS)
    mark_fresh_starts (surface, history, plot);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_set_line_width (cr, 1);
  nq_set_source_color (cr, surface->palette->label, 0.7);
  draw_curve (cr, history, plot, top, history->len);

  cairo_set_line_width (cr, history->len <= MOST_SPARSE_POINTS ? 2.5 : 0.6);
  nq_set_source_color (cr, surface->palette->cursor, 1);
  draw_curve (cr, history, plot, top, n_past);
  if (n_past > 0)
    nq_trace_circle (cr, locate (history, plot, top, n_past - 1), 4.5);
  cairo_fill (cr);

  cairo_restore (cr);
}
