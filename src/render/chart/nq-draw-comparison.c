/* The methods side by side: a table of their tries at one size, over a logarithmic plot against N.
 */

#include "nq-draw-comparison.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-narrate-comparison.h"
#include "nq-number.h"
#include "nq-text.h"

#define FONT_SIZE 11.5
#define ROW_HEIGHT 18
#define NOTE_HEIGHT 13
#define MARK_RADIUS 3.6
#define N_DECADES 10
#define FARTHEST_CLICK 10

const NqComparedMark nq_compared_marks[NQ_N_COMPARED] = {
  { 5, 0, 0x006B75, 0x7FD8E0 },   { 16, 0, 0xB03A00, 0xFFA348 },   { 4, 0.125, 0x1A5FB4, 0x99C1F1 },
  { 3, 0.5, 0xB0206A, 0xF9A1CE }, { 3, 0.25, 0x6F3FB0, 0xC9A8FF }, { 3, 0, 0x1B6B43, 0x8FF0A4 },
  { 4, 0, 0x241F31, 0xF6F5F4 },
};

/* Of the row at @index, from the top of the drawing. A method with seeds has a second line. */
static double
get_row_top (guint index)
{
  double top = ROW_HEIGHT;

  for (guint i = 0; i < index; i++)
    top += ROW_HEIGHT + (nq_compared[i].method->takes_seed ? NOTE_HEIGHT : 0);

  return top;
}

static cairo_rectangle_t
get_plot_area (cairo_rectangle_t area)
{
  double top = get_row_top (NQ_N_COMPARED) + 1.6 * ROW_HEIGHT;

  return (cairo_rectangle_t){ area.x + 32, area.y + top, area.width - 40,
                              area.height - top - 2.7 * FONT_SIZE };
}

static NqPoint
locate (const NqComparison *comparison, cairo_rectangle_t plot, double size, double decades)
{
  return (NqPoint){ plot.x + plot.width * (size - NQ_SMALLEST_COMPARED_SIZE) /
                                 (nq_comparison_get_largest_size (comparison) -
                                  NQ_SMALLEST_COMPARED_SIZE),
                    plot.y + plot.height * (1 - decades / N_DECADES) };
}

static NqPoint
locate_tries (const NqComparison *comparison, cairo_rectangle_t plot, guint size, guint64 tries)
{
  return locate (comparison, plot, size, log10 ((double) MAX (1, tries)));
}

static NqPoint
locate_run (const NqComparison *comparison, cairo_rectangle_t plot, guint method, guint size)
{
  return locate_tries (comparison, plot, size, comparison->runs[size][method].stats.tries);
}

/**
 * nq_comparison_find_run:
 * @method: (out): its index in nq_compared
 *
 * Returns: whether @point is on a run of the plot, or near one
 */
gboolean
nq_comparison_find_run (const NqComparison *comparison,
                        cairo_rectangle_t area,
                        NqPoint point,
                        guint *method,
                        guint *size)
{
  double nearest = FARTHEST_CLICK;

  for (guint n = NQ_SMALLEST_COMPARED_SIZE; n <= nq_comparison_get_largest_size (comparison); n++)
    for (guint i = 0; i < NQ_N_COMPARED; i++)
      {
        NqPoint centre = locate_run (comparison, get_plot_area (area), i, n);
        double distance = hypot (centre.x - point.x, centre.y - point.y);

        if (distance < nearest && nq_method_run_has_figures (&comparison->runs[n][i]))
          {
            nearest = distance;
            *method = i;
            *size = n;
          }
      }

  return nearest < FARTHEST_CLICK;
}

static void
use_color (const NqSurface *surface, guint method, double alpha)
{
  const NqPalette *palette = surface->palette;
  NqColor color =
      palette->is_dark ? nq_compared_marks[method].on_dark : nq_compared_marks[method].on_light;

  nq_set_source_color (surface->cr, palette->grid_lines ? palette->queen : color, alpha);
}

/**
 * nq_draw_compared_mark:
 * @method: an index into nq_compared_marks
 */
void
nq_draw_compared_mark (const NqSurface *surface, guint method, NqPoint centre, gboolean hollow)
{
  NqComparedMark mark = nq_compared_marks[method];
  /* With few corners, a polygon needs a larger radius to look as large. */
  double radius = MARK_RADIUS * (mark.n_corners > 6 ? 1 : 1.25);

  for (guint i = 0; i < mark.n_corners; i++)
    {
      double angle = 2 * G_PI * (mark.turns + (double) i / mark.n_corners);

      cairo_line_to (surface->cr, centre.x + radius * sin (angle), centre.y - radius * cos (angle));
    }
  cairo_close_path (surface->cr);
  use_color (surface, method, 1);
  if (hollow)
    cairo_stroke (surface->cr);
  else
    cairo_fill (surface->cr);
}

/* The mark of a run that was cut short is hollow, with an arrow upwards. */
static void
draw_mark (const NqSurface *surface, guint method, NqPoint centre, gboolean cut_short)
{
  nq_draw_compared_mark (surface, method, centre, cut_short);
  if (!cut_short)
    return;

  cairo_move_to (surface->cr, centre.x, centre.y - MARK_RADIUS);
  cairo_rel_line_to (surface->cr, 0, -8);
  cairo_rel_move_to (surface->cr, -3, 3);
  cairo_rel_line_to (surface->cr, 3, -3);
  cairo_rel_line_to (surface->cr, 3, 3);
  cairo_stroke (surface->cr);
}

static void
draw_table (const NqSurface *surface, cairo_rectangle_t area, const NqComparison *comparison)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, FONT_SIZE, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) bold = nq_text_new (surface->fonts, FONT_SIZE, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) small = nq_text_new (surface->fonts, FONT_SIZE - 1, PANGO_WEIGHT_NORMAL);
  g_autofree char *heading = g_strdup_printf (
      comparison->has_start ? _ ("Tries at N=%s, from this position") : _ ("Tries at N=%s"),
      nq_digits (comparison->size).text);

  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  nq_text_show (surface->cr, bold, heading, (NqPoint){ area.x, area.y + ROW_HEIGHT / 2.0 },
                (NqPoint){ 0, 0.5 });

  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      g_autofree char *name = nq_narrate_compared (nq_compared[i]);
      g_autofree char *tries = nq_narrate_run (comparison->chosen[i]);
      g_autofree char *seeds = nq_narrate_seeds (comparison->chosen[i]);
      double y = area.y + get_row_top (i) + ROW_HEIGHT / 2.0;

      draw_mark (surface, i, (NqPoint){ area.x + 5, y }, FALSE);
      nq_set_source_color (surface->cr, surface->palette->queen, 1);
      nq_text_show (surface->cr, text, name, (NqPoint){ area.x + 15, y }, (NqPoint){ 0, 0.5 });
      nq_text_show (surface->cr, comparison->chosen[i].state == NQ_RUN_FINISHED ? bold : text,
                    tries, (NqPoint){ area.x + area.width, y }, (NqPoint){ 1, 0.5 });

      nq_set_source_color (surface->cr, surface->palette->label, 1);
      if (seeds != NULL)
        nq_text_show (surface->cr, small, seeds, (NqPoint){ area.x + 15, y + NOTE_HEIGHT + 1 },
                      (NqPoint){ 0, 0.5 });
    }

  nq_text_show (surface->cr, small, _ ("Local search: the median and range of many seeds"),
                (NqPoint){ area.x, area.y + get_row_top (NQ_N_COMPARED) + ROW_HEIGHT / 2.0 },
                (NqPoint){ 0, 0.5 });
}

static void
draw_axes (const NqSurface *surface,
           cairo_rectangle_t plot,
           const NqComparison *comparison,
           PangoLayout *text)
{
  static const char *const powers[] = { "1", "10²", "10⁴", "10⁶", "10⁸", "10¹⁰" };
  cairo_t *cr = surface->cr;

  for (guint i = 0; i < G_N_ELEMENTS (powers); i++)
    {
      double y = round (locate (comparison, plot, 0, 2.0 * i).y);

      nq_set_source_color (cr, surface->palette->label, i == 0 ? 0.7 : 0.18);
      cairo_rectangle (cr, plot.x, y, plot.width, 1);
      cairo_fill (cr);
      nq_set_source_color (cr, surface->palette->label, 1);
      nq_text_show (cr, text, powers[i], (NqPoint){ plot.x - 7, y }, (NqPoint){ 1, 0.5 });
    }

  for (guint size = NQ_SMALLEST_COMPARED_SIZE; size <= nq_comparison_get_largest_size (comparison);
       size += 4)
    nq_text_show_number (
        cr, text, size, (NqPoint){ locate (comparison, plot, size, 0).x, plot.y + plot.height + 3 },
        (NqPoint){ 0.5, 0 });
  nq_text_show (cr, text, comparison->has_start ? _ ("N, on an empty board") : "N",
                (NqPoint){ plot.x + plot.width / 2, plot.y + plot.height + 1.4 * FONT_SIZE },
                (NqPoint){ 0.5, 0 });

  if (comparison->size < NQ_SMALLEST_COMPARED_SIZE || comparison->size > NQ_LARGEST_COMPARED_SIZE)
    return;

  nq_set_source_color (cr, surface->palette->cursor, 0.12);
  cairo_rectangle (cr, locate (comparison, plot, comparison->size, 0).x - 5, plot.y, 10,
                   plot.height);
  cairo_fill (cr);
}

/* From the fewest tries to the most, at the sizes before @end. */
static void
draw_range (const NqSurface *surface,
            cairo_rectangle_t plot,
            const NqComparison *comparison,
            guint method,
            guint end)
{
  for (guint size = NQ_SMALLEST_COMPARED_SIZE; size < end; size++)
    {
      NqPoint at = locate_tries (comparison, plot, size, comparison->runs[size][method].most_tries);

      cairo_line_to (surface->cr, at.x, at.y);
    }
  for (guint size = end; size-- > NQ_SMALLEST_COMPARED_SIZE;)
    {
      NqPoint at =
          locate_tries (comparison, plot, size, comparison->runs[size][method].fewest_tries);

      cairo_line_to (surface->cr, at.x, at.y);
    }
  use_color (surface, method, 0.09);
  cairo_fill (surface->cr);
}

static void
draw_runs (const NqSurface *surface,
           cairo_rectangle_t plot,
           const NqComparison *comparison,
           guint method)
{
  guint end = NQ_SMALLEST_COMPARED_SIZE;

  for (; end <= nq_comparison_get_largest_size (comparison) &&
         nq_method_run_has_figures (&comparison->runs[end][method]);
       end++)
    cairo_line_to (surface->cr, locate_run (comparison, plot, method, end).x,
                   locate_run (comparison, plot, method, end).y);
  use_color (surface, method, 1);
  cairo_stroke (surface->cr);
  if (nq_compared[method].method->takes_seed)
    draw_range (surface, plot, comparison, method, end);

  for (guint size = NQ_SMALLEST_COMPARED_SIZE; size < end; size++)
    draw_mark (surface, method, locate_run (comparison, plot, method, size),
               comparison->runs[size][method].state == NQ_RUN_CUT_SHORT);
}

void
nq_draw_comparison (const NqSurface *surface,
                    cairo_rectangle_t area,
                    const NqComparison *comparison)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, FONT_SIZE - 1, PANGO_WEIGHT_NORMAL);
  cairo_rectangle_t plot = get_plot_area (area);

  cairo_save (surface->cr);
  cairo_set_line_width (surface->cr, 1.2);
  draw_table (surface, area, comparison);
  draw_axes (surface, plot, comparison, text);
  for (guint method = 0; method < NQ_N_COMPARED; method++)
    draw_runs (surface, plot, comparison, method);
  cairo_restore (surface->cr);
}
