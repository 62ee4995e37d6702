/* Draws a search tree, and finds the node under the pointer. */

#include "nq-draw-tree.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-text.h"

#define LARGEST_RADIUS 12
#define SMALLEST_LABELLED_RADIUS 7.5
#define LARGEST_GAP 56
#define NAME_WIDTH 44

typedef struct
{
  double slot_width;
  double level_height;
  double radius;      /* of a node on the path */
  double side_radius; /* of any other, which shrinks as the tree grows */
} Metrics;

static Metrics
measure (const NqTree *tree, cairo_rectangle_t area)
{
  Metrics self = {
    .slot_width =
        MIN (LARGEST_GAP,
             (area.width - LARGEST_RADIUS - (tree->names_lines ? NAME_WIDTH : 0)) / tree->n_slots),
    .level_height = MIN (LARGEST_GAP, area.height / tree->n_levels),
  };

  self.radius = MIN (LARGEST_RADIUS, 0.37 * self.level_height);
  self.side_radius = MIN (self.radius, 0.45 * self.slot_width);
  if (self.side_radius < SMALLEST_LABELLED_RADIUS)
    {
      self.side_radius = MIN (self.side_radius, 4);
      self.radius = MIN (self.radius, 8.5);
    }

  return self;
}

NqPoint
nq_tree_locate_node (const NqTree *tree, cairo_rectangle_t area, guint index)
{
  const NqNode *node = nq_tree_get_node (tree, index);
  Metrics metrics = measure (tree, area);

  return (NqPoint){
    area.x + (area.width + (tree->names_lines ? NAME_WIDTH : 0)) / 2 +
        (node->slot - (tree->n_slots - 1) / 2.0) * metrics.slot_width,
    area.y + (node->depth + 0.3) * metrics.level_height,
  };
}

/**
 * nq_tree_find_node:
 * @index: (out): the nearest node that the search has reached
 *
 * Returns: whether @point is on one, or near it
 */
gboolean
nq_tree_find_node (const NqTree *tree, cairo_rectangle_t area, NqPoint point, guint *index)
{
  double nearest = LARGEST_RADIUS + 1;
  gboolean found = FALSE;

  for (guint i = 0; i < tree->nodes->len; i++)
    {
      NqPoint centre = nq_tree_locate_node (tree, area, i);
      double distance = hypot (centre.x - point.x, centre.y - point.y);

      if (distance < nearest && nq_tree_get_node (tree, i)->state != NQ_NODE_UNTRIED)
        {
          nearest = distance;
          *index = i;
          found = TRUE;
        }
    }

  return found;
}

static void
draw_edge (const NqSurface *surface, NqPoint from, NqPoint to, NqNodeState state)
{
  static const double dash = 3;
  gboolean standing = state == NQ_NODE_STANDING;
  cairo_t *cr = surface->cr;

  cairo_set_dash (cr, &dash, state == NQ_NODE_AHEAD || state == NQ_NODE_UNTRIED, 0);
  cairo_set_line_width (cr, standing ? 2.5 : 1);
  nq_set_source_color (cr, standing ? surface->palette->cursor : surface->palette->label,
                       standing ? 1 : 0.55);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Solid on the path, shaded once abandoned, and hollow while still to come. */
static void
draw_node (const NqSurface *surface,
           PangoLayout *text,
           const NqNode *node,
           NqPoint centre,
           double radius,
           guint first_number)
{
  const NqPalette *palette = surface->palette;
  gboolean standing = node->state == NQ_NODE_STANDING;
  gboolean labelled = radius >= SMALLEST_LABELLED_RADIUS;
  cairo_t *cr = surface->cr;

  nq_trace_circle (cr, centre, radius);
  nq_set_source_color (cr, standing ? palette->cursor : palette->paper, 1);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 1);
  if (node->state == NQ_NODE_ABANDONED)
    {
      nq_set_source_color (cr, palette->label, labelled ? 0.22 : 0.8);
      cairo_fill_preserve (cr);
    }
  else if (!standing)
    {
      nq_set_source_color (cr, palette->label, 0.7);
      cairo_stroke_preserve (cr);
    }
  cairo_new_path (cr);

  if (node->dead_end)
    {
      nq_set_source_color (cr, palette->attack, 1);
      cairo_rectangle (cr, centre.x - 0.8 * radius, round (centre.y + radius + 2), 1.6 * radius, 2);
      cairo_fill (cr);
    }

  if (node->solves && node->state != NQ_NODE_AHEAD)
    {
      nq_trace_circle (cr, centre, radius + 2.5);
      nq_set_source_color (cr, palette->success, 1);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }

  if (labelled)
    {
      nq_set_source_color (cr, standing ? palette->paper : palette->queen, 1);
      nq_text_show_number (cr, text, node->place + first_number, centre, NQ_ANCHOR_CENTRE);
    }
}

static gboolean
is_hidden (const NqTree *tree, const NqNode *node)
{
  return tree->hides_future && node->state >= NQ_NODE_AHEAD;
}

/* In the margin, the line of each level under the path. Other branches may have chosen others. */
static void
draw_line_names (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree)
{
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, 11, PANGO_WEIGHT_NORMAL);
  guint named_depth = 0;

  nq_set_source_color (surface->cr, surface->palette->label, 1);
  for (guint i = 1; i < tree->nodes->len; i++)
    {
      const NqNode *node = nq_tree_get_node (tree, i);
      g_autofree char *name = NULL;

      if (node->depth <= named_depth ||
          nq_tree_get_node (tree, node->parent)->state != NQ_NODE_STANDING ||
          is_hidden (tree, node))
        continue;

      named_depth = node->depth;
      name = g_strdup_printf (tree->fill == NQ_FILL_ROWS ? _ ("Row %u") : _ ("Col. %u"),
                              nq_square_get_line (node->square, tree->fill) + tree->first_number);
      nq_text_show (surface->cr, text, name,
                    (NqPoint){ area.x, nq_tree_locate_node (tree, area, i).y },
                    (NqPoint){ 0, 0.5 });
    }
}

static void
draw_layer (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree, gboolean standing)
{
  Metrics metrics = measure (tree, area);
  double radius = standing ? metrics.radius : metrics.side_radius;
  g_autoptr (PangoLayout) text = nq_text_new (surface->fonts, round (1.15 * radius),
                                              standing ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  double left, top, right, bottom;

  /* A deep tree is scrolled, and most of it is out of view. */
  cairo_clip_extents (surface->cr, &left, &top, &right, &bottom);

  /* From the leaves up, so that each node covers the ends of its edges. */
  for (guint i = tree->nodes->len - 1; i > 0; i--)
    {
      const NqNode *node = nq_tree_get_node (tree, i);
      NqPoint centre = nq_tree_locate_node (tree, area, i);

      if ((node->state == NQ_NODE_STANDING) != standing || is_hidden (tree, node) ||
          centre.y < top - metrics.level_height || centre.y > bottom + 2 * metrics.level_height)
        continue;

      draw_edge (surface, nq_tree_locate_node (tree, area, node->parent), centre, node->state);
      draw_node (surface, text, node, centre, radius, tree->first_number);
    }
}

/**
 * nq_draw_tree:
 *
 * Draws @tree from its root down, with the current path over the rest, a bar under each dead end
 * and a ring around each solution. A node shows the number of its square along its line.
 */
void
nq_draw_tree (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree)
{
  cairo_save (surface->cr);
  if (tree->names_lines)
    draw_line_names (surface, area, tree);
  draw_layer (surface, area, tree, FALSE);
  draw_layer (surface, area, tree, TRUE);
  draw_node (surface, NULL, nq_tree_get_node (tree, 0), nq_tree_locate_node (tree, area, 0), 4.5,
             0);
  cairo_restore (surface->cr);
}
