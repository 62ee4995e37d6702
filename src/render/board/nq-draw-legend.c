/* One line under the board that says what its marks mean. Each sample is a board of one square. */

#include "nq-draw-board.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-text.h"

/* The marks are drawn for a square of this side, and scaled down. */
#define SAMPLE_SIDE 32

/* In sizes of the font. */
#define SWATCH 1.25
#define GAP_AFTER_SWATCH 0.35
#define GAP_AFTER_LABEL 1.1

typedef struct
{
  const char *label;
  NqMarkFunc mark;
  gboolean is_used;
} Entry;

static const NqSquare only = { 0, 0 };

static void
mark_attacked (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_tint (canvas, only, only, canvas->palette->ruled_out, 1);
  nq_trace_circle (canvas->cr, centre, 0.12 * SAMPLE_SIDE);
  nq_set_source_color (canvas->cr, canvas->palette->dot, 1);
  cairo_fill (canvas->cr);
}

static void
mark_tried (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_hollow_queen (canvas, only, canvas->palette->dot);
}

static void
mark_refused (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_hollow_queen (canvas, only, canvas->palette->attack);
}

static void
mark_on_trial (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_hollow_queen (canvas, only, canvas->palette->cursor);
}

static void
mark_dead_end (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_outline (canvas, only, only, canvas->palette->attack);
}

static void
mark_missed (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_hollow_queen (canvas, only, canvas->palette->success);
  nq_canvas_outline (canvas, only, only, canvas->palette->success);
}

static void
mark_attacker (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_loose_queen (canvas, centre, 0.8, 1);
  nq_mark_ring (canvas, centre);
}

static void
mark_at_work (const NqCanvas *canvas, NqPoint centre)
{
  nq_canvas_tint (canvas, only, only, canvas->palette->cursor, NQ_BAND_ALPHA);
}

static void
draw_digit (const NqCanvas *canvas, NqPoint centre, NqColor color)
{
  g_autoptr (PangoLayout) text = nq_text_new (canvas->fonts, 0.7 * SAMPLE_SIDE, PANGO_WEIGHT_BOLD);

  nq_set_source_color (canvas->cr, color, 1);
  nq_text_show_number (canvas->cr, text, 3, centre, NQ_ANCHOR_CENTRE);
}

static void
mark_number (const NqCanvas *canvas, NqPoint centre)
{
  draw_digit (canvas, centre, canvas->palette->queen);
}

static void
mark_best (const NqCanvas *canvas, NqPoint centre)
{
  nq_trace_circle (canvas->cr, centre, 0.48 * SAMPLE_SIDE);
  nq_set_source_color (canvas->cr, canvas->palette->cursor, 1);
  cairo_fill (canvas->cr);
  draw_digit (canvas, centre, canvas->palette->paper);
}

static void
draw_sample (const NqSurface *surface, NqMarkFunc mark, NqPoint corner, double side)
{
  NqBoardLayout layout = nq_board_layout_new (1, (NqPoint){ 0 }, SAMPLE_SIDE);
  const NqCanvas canvas = { surface->cr, surface->palette, surface->fonts, 0, &layout };

  cairo_save (canvas.cr);
  cairo_translate (canvas.cr, corner.x, corner.y);
  cairo_scale (canvas.cr, side / SAMPLE_SIDE, side / SAMPLE_SIDE);
  nq_canvas_tint (&canvas, only, only, canvas.palette->light_square, 1);
  nq_canvas_mark (&canvas, mark, only);
  cairo_restore (canvas.cr);
}

/* Entries that do not fit are left out, so the most obvious come last. */
static void
draw_entries (const NqSurface *surface,
              cairo_rectangle_t area,
              double em,
              const Entry *entries,
              gsize n_entries)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, em, PANGO_WEIGHT_NORMAL);
  g_autofree double *widths = g_new0 (double, n_entries);
  double side = round (SWATCH * em);
  double total = -GAP_AFTER_LABEL * em;
  NqPoint at;

  for (gsize i = 0; i < n_entries; i++)
    {
      int width;

      pango_layout_set_text (text, entries[i].label, -1);
      pango_layout_get_pixel_size (text, &width, NULL);
      widths[i] = side + width + (GAP_AFTER_SWATCH + GAP_AFTER_LABEL) * em;
      if (!entries[i].is_used || total + widths[i] > area.width)
        widths[i] = 0;
      total += widths[i];
    }

  at = (NqPoint){ area.x + (area.width - total) / 2, area.y + area.height / 2 };
  for (gsize i = 0; i < n_entries; i++)
    if (widths[i] > 0)
      {
        draw_sample (surface, entries[i].mark, (NqPoint){ round (at.x), round (at.y - side / 2) },
                     side);
        nq_set_source_color (surface->cr, surface->palette->label, 1);
        nq_text_show (surface->cr, text, entries[i].label,
                      (NqPoint){ at.x + side + GAP_AFTER_SWATCH * em, at.y }, (NqPoint){ 0, 0.5 });
        at.x += widths[i];
      }
}

/**
 * nq_draw_legend:
 *
 * Lists the marks of the scene's method, not only those of its step, so that it stands still.
 */
void
nq_draw_legend (const NqSurface *surface,
                cairo_rectangle_t area,
                double font_size,
                const NqScene *scene)
{
  const NqMethod *method =
      scene->search != NULL ? nq_search_get_options (scene->search).method : NULL;
  gboolean has_tree = method != NULL && nq_method_has_tree (method);
  gboolean prunes = has_tree && !method->tests_full_boards;
  gboolean repairs = method != NULL && nq_method_repairs (method);
  gboolean climbs = repairs && method->weighs_all_moves;
  NqRule rule = scene->hint != NULL && scene->hint_level == NQ_HINT_WHY ? scene->hint->reason.rule
                                                                        : NQ_RULE_NONE;
  const Entry entries[] = {
    { C_ ("legend", "on trial"), mark_on_trial, scene->before_trial != NULL },
    { C_ ("legend", "supposed"), mark_refused, rule >= NQ_RULE_BLOCKER },
    { C_ ("legend", "forced"), mark_on_trial, rule == NQ_RULE_SUPPOSE },
    { C_ ("legend", "would be attacked"), nq_mark_small_ring, rule >= NQ_RULE_BLOCKER },
    { C_ ("legend", "safe, but never tried"), mark_missed, scene->missed != NULL },
    { C_ ("legend", "taken back"), mark_tried, scene->run != NULL },
    { C_ ("legend", "this step"), mark_at_work, scene->run != NULL },
    { C_ ("legend", "attacked"), mark_attacked,
      prunes || scene->shades_attacked || rule != NQ_RULE_NONE },
    { C_ ("legend", "pairs after a move there"), mark_number, climbs },
    { C_ ("legend", "best move"), mark_best, climbs },
    { C_ ("legend", "attackers"), mark_number, repairs && !climbs },
    { C_ ("legend", "tried"), mark_tried, has_tree || repairs },
    { C_ ("legend", "dead end"), mark_dead_end, has_tree },
    { C_ ("legend", "attacker"), mark_attacker, has_tree || repairs },
    { C_ ("legend", "refused"), mark_refused, prunes || (repairs && !climbs) },
    { C_ ("legend", "at work"), mark_at_work, method != NULL && !climbs },
  };

  draw_entries (surface, area, font_size, entries, G_N_ELEMENTS (entries));
}
