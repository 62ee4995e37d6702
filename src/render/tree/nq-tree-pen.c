/* The fills and the numbers of a tree's nodes. What is still to come is paler, and an estimate is
 * striped. In high contrast the path is hollow, since it has no colour of its own there.
 */

#include "nq-tree-pen.h"

#include <math.h>

#include "nq-text.h"

#define PALENESS 0.62
#define STRIPE_PERIOD 6

void
nq_tree_pen_clear (NqTreePen *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->numbers); i++)
    g_clear_object (&self->numbers[i]);
}

NqTreeMark
nq_tree_pen_get_mark (const NqTreePen *self, guint bar)
{
  const NqTally *tally = &nq_tree_layout_get_node (self->layout, bar)->tally;

  if (self->layout->states[bar] == NQ_NODE_HERE)
    return NQ_MARK_HERE;
  if (tally->solutions > 0)
    return NQ_MARK_SOLUTION;

  return nq_tally_is_estimate (tally) ? NQ_MARK_ESTIMATE : NQ_MARK_DEAD_END;
}

gboolean
nq_tree_pen_is_ahead (const NqTreePen *self, guint bar)
{
  return self->layout->states[bar] == NQ_NODE_AHEAD;
}

NqColor
nq_tree_mark_get_color (const NqPalette *palette, NqTreeMark mark, gboolean is_ahead)
{
  NqColor background = palette->paper;
  NqColor green = palette->success;
  NqColor grey;
  NqColor color;

  /* The board's green is made for thin marks, and a dark card is lighter than the paper. */
  if (!palette->grid_lines)
    {
      background = palette->is_dark ? 0x383838 : palette->paper;
      green = palette->is_dark ? 0x57C785 : 0x26854F;
    }

  color = grey = nq_color_mix (palette->label, background, palette->grid_lines ? 0.55 : 0.45);
  if (mark == NQ_MARK_HERE)
    color = palette->cursor;
  else if (mark == NQ_MARK_SOLUTION)
    color = green;
  else if (mark == NQ_MARK_FEW_SOLUTIONS)
    color = nq_color_blend (grey, green);

  return is_ahead ? nq_color_mix (color, background, PALENESS) : color;
}

static void
set_source_to_stripes (const NqSurface *surface, NqColor color)
{
  const cairo_rectangle_t extents = { 0, 0, STRIPE_PERIOD, STRIPE_PERIOD };
  cairo_surface_t *tile =
      surface->pixel_scale > 0
          ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, STRIPE_PERIOD, STRIPE_PERIOD)
          : cairo_recording_surface_create (CAIRO_CONTENT_COLOR, &extents);
  cairo_t *cr = cairo_create (tile);

  nq_set_source_color (cr, nq_color_mix (color, surface->palette->paper, 0.6), 1);
  cairo_paint (cr);
  for (int i = 0; i <= 2; i++)
    {
      cairo_move_to (cr, i * STRIPE_PERIOD + 1, -1);
      cairo_rel_line_to (cr, -2 * STRIPE_PERIOD, 2 * STRIPE_PERIOD);
    }
  nq_set_source_color (cr, color, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_destroy (cr);

  cairo_set_source_surface (surface->cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (surface->cr), CAIRO_EXTEND_REPEAT);
  cairo_surface_destroy (tile);
}

/**
 * nq_tree_mark_fill:
 *
 * Fills the current path.
 */
void
nq_tree_mark_fill (const NqSurface *surface, NqTreeMark mark, gboolean is_ahead)
{
  const NqPalette *palette = surface->palette;
  NqColor color = nq_tree_mark_get_color (palette, mark, is_ahead);
  cairo_t *cr = surface->cr;

  if (!cairo_has_current_point (cr))
    return;

  if (mark == NQ_MARK_HERE && palette->grid_lines)
    {
      nq_set_source_color (cr, color, 1);
      cairo_set_line_width (cr, 3);
      cairo_stroke_preserve (cr);
      color = palette->paper;
    }

  if (mark == NQ_MARK_ESTIMATE)
    set_source_to_stripes (surface, color);
  else
    nq_set_source_color (cr, color, 1);
  cairo_fill (cr);
}

/**
 * nq_tree_pen_show_number:
 *
 * Shows how far along her line a node's queen stands.
 */
void
nq_tree_pen_show_number (NqTreePen *self, guint bar, NqPoint centre)
{
  const NqPalette *palette = self->surface->palette;
  guint place = nq_tree_layout_get_node (self->layout, bar)->place;
  NqTreeMark mark = nq_tree_pen_get_mark (self, bar);
  gboolean is_solid = mark == NQ_MARK_SOLUTION || (mark == NQ_MARK_HERE && !palette->grid_lines);
  PangoLayout **text = &self->numbers[place];
  int width;
  int height;

  if (*text == NULL)
    {
      g_autofree char *digits = g_strdup_printf ("%u", place + self->layout->scene.first_number);

      *text =
          nq_text_new (self->surface->fonts, self->layout->scene.font_size, PANGO_WEIGHT_NORMAL);
      pango_layout_set_text (*text, digits, -1);
    }

  pango_layout_get_pixel_size (*text, &width, &height);
  nq_set_source_color (
      self->cr, is_solid && !nq_tree_pen_is_ahead (self, bar) ? palette->paper : palette->queen, 1);
  cairo_move_to (self->cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
  pango_cairo_show_layout (self->cr, *text);
  cairo_new_path (self->cr);
}
