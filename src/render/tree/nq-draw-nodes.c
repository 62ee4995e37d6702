/* A search tree as nodes and lines, with a ring around each solution. */

#include "nq-tree-pen.h"

/* In sizes of the font, for a number of one digit and of two. */
#define LEAST_RADIUS_FOR_DIGIT 0.6
#define LEAST_RADIUS_FOR_DIGITS 0.72

static NqPoint
get_centre (const NqTreeLayout *layout, guint bar)
{
  return nq_box_get_centre (nq_tree_layout_get_box (layout, bar));
}

static void
draw_line (const NqTreePen *pen, guint bar)
{
  const NqTreeLayout *layout = pen->layout;
  NqTreeMark mark = nq_tree_pen_get_mark (pen, bar);
  NqPoint from = get_centre (layout, nq_tree_layout_get_bar (layout, bar)->parent);
  NqPoint to = get_centre (layout, bar);

  nq_set_source_color (
      pen->cr,
      nq_tree_mark_get_color (pen->surface->palette, mark, nq_tree_pen_is_ahead (pen, bar)), 1);
  cairo_set_line_width (pen->cr, mark == NQ_MARK_DEAD_END ? 1 : mark == NQ_MARK_HERE ? 3 : 2);
  cairo_move_to (pen->cr, from.x, from.y);
  cairo_line_to (pen->cr, to.x, to.y);
  cairo_stroke (pen->cr);
}

static void
draw_node (NqTreePen *pen, guint bar)
{
  const NqTreeLayout *layout = pen->layout;
  const NqNode *node = nq_tree_layout_get_node (layout, bar);
  gboolean is_ahead = nq_tree_pen_is_ahead (pen, bar);
  gboolean has_one_digit = node->place + layout->scene.first_number < 10;
  double radius = nq_tree_layout_get_radius (layout, bar);
  NqPoint centre = get_centre (layout, bar);

  nq_trace_circle (pen->cr, centre, radius);
  nq_tree_mark_fill (pen->surface, nq_tree_pen_get_mark (pen, bar), is_ahead);

  if (node->depth == layout->scene.tree->n_levels && node->tally.solutions > 0)
    {
      nq_trace_circle (pen->cr, centre, radius + 2.5);
      nq_set_source_color (
          pen->cr, nq_tree_mark_get_color (pen->surface->palette, NQ_MARK_SOLUTION, is_ahead), 1);
      cairo_set_line_width (pen->cr, 2);
      cairo_stroke (pen->cr);
    }

  if (radius >=
      (has_one_digit ? LEAST_RADIUS_FOR_DIGIT : LEAST_RADIUS_FOR_DIGITS) * layout->scene.font_size)
    nq_tree_pen_show_number (pen, bar, centre);
}

/* From the leaves up, so that each node covers the ends of its lines. */
static void
draw_layer (NqTreePen *pen, gboolean is_path)
{
  const NqTreeLayout *layout = pen->layout;

  for (guint bar = layout->bars->len; bar-- > 0;)
    {
      if (!nq_tree_layout_shows (layout, bar) || (layout->states[bar] == NQ_NODE_HERE) != is_path)
        continue;

      if (nq_tree_layout_get_node (layout, bar)->depth > layout->first_level)
        draw_line (pen, bar);
      draw_node (pen, bar);
    }
}

void
nq_draw_tree_nodes (NqTreePen *pen)
{
  draw_layer (pen, FALSE);
  draw_layer (pen, TRUE);
}
