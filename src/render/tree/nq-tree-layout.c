/* Where the levels and the nodes of a search tree go in a picture, and which is under the pointer.
 */

#include "nq-tree-layout.h"

#include <math.h>

/* In sizes of the font. */
#define LEFT_MARGIN 2.9
#define NARROW_RIGHT_MARGIN 4.7
#define WIDE_RIGHT_MARGIN 7.4
#define LEAST_WIDTH_FOR_WIDE_MARGINS 44
#define TOP_HEIGHT 1.5
#define FOOT_HEIGHT 0.7
#define TALLEST_LEVEL 7.5
#define COMFORTABLE_LEVEL 1.7
#define LARGEST_RADIUS 0.95

/* In units of the drawing. With less room for a leaf or a level, nodes and lines are a tangle. */
#define LEAST_LEAF_WIDTH 5.5
#define LEAST_LEVEL_HEIGHT 12

gboolean
nq_tree_has_wide_margins (double width, double font_size)
{
  return width >= LEAST_WIDTH_FOR_WIDE_MARGINS * font_size;
}

double
nq_tree_measure_plot_width (double width, double font_size)
{
  double right =
      nq_tree_has_wide_margins (width, font_size) ? WIDE_RIGHT_MARGIN : NARROW_RIGHT_MARGIN;

  return MAX (1, floor (width - (LEFT_MARGIN + right) * font_size));
}

static NqNodeState
find_state (const NqTreeLayout *self, guint bar)
{
  const NqPath *path = self->scene.path;
  const NqNode *node = nq_tree_layout_get_node (self, bar);
  NqNodeState above;
  guint place;

  if (path == NULL)
    return NQ_NODE_BEHIND;
  if (bar == 0)
    return NQ_NODE_HERE;

  above = self->states[nq_tree_layout_get_bar (self, bar)->parent];
  if (above != NQ_NODE_HERE)
    return above;

  place = path->levels[node->depth - 1].place;
  if (node->place == place && node->depth <= path->depth)
    return NQ_NODE_HERE;

  return node->place < place ? NQ_NODE_BEHIND : NQ_NODE_AHEAD;
}

static gboolean
has_room_for_nodes (const NqTreeLayout *self)
{
  double n_leaves = nq_tree_view_count_leaves (&self->scene.view, self->scene.tree);

  if (self->plot.width < LEAST_LEAF_WIDTH * n_leaves || self->level_height < LEAST_LEVEL_HEIGHT)
    return FALSE;

  /* Some may not be stored yet. */
  for (guint bar = 0; bar < self->bars->len; bar++)
    if (!nq_tree_layout_get_bar (self, bar)->is_open &&
        nq_tree_layout_get_node (self, bar)->n_children > 0)
      return FALSE;

  return TRUE;
}

/**
 * nq_tree_layout_init:
 * @scene: what it points to must outlast @self
 *
 * A view that is zoomed in on a deep tree gives up levels above its anchor, to make the rest
 * taller.
 */
void
nq_tree_layout_init (NqTreeLayout *self,
                     const NqTreeScene *scene,
                     cairo_rectangle_t area,
                     double resolution)
{
  double em = scene->font_size;
  double room = MAX (1, area.height - (TOP_HEIGHT + FOOT_HEIGHT) * em);
  guint n_levels = scene->tree->n_levels;
  guint n_fitting = MAX (1, (guint) (room / (COMFORTABLE_LEVEL * em)));
  guint n_above = MAX (scene->view.anchor.depth, 1) - 1;

  *self = (NqTreeLayout){ *scene, area, .resolution = resolution };
  self->first_level = MIN (n_above, n_levels - MIN (n_levels, n_fitting));
  self->level_height = MIN (TALLEST_LEVEL * em, room / MAX (1, n_levels - self->first_level));
  self->plot = (cairo_rectangle_t){ round (area.x + LEFT_MARGIN * em), round (area.y),
                                    nq_tree_measure_plot_width (area.width, em), area.height };

  self->bars = nq_tree_view_list_bars (&scene->view, scene->tree, self->plot.width * resolution);
  self->has_nodes = has_room_for_nodes (self);
  self->states = g_new (guint8, self->bars->len);
  for (guint bar = 0; bar < self->bars->len; bar++)
    self->states[bar] = (guint8) find_state (self, bar);
}

void
nq_tree_layout_clear (NqTreeLayout *self)
{
  g_clear_pointer (&self->bars, g_array_unref);
  g_clear_pointer (&self->states, g_free);
}

static double
get_bottom (const NqTreeLayout *self, guint depth)
{
  return self->plot.y + round (TOP_HEIGHT * self->scene.font_size +
                               ((double) depth - self->first_level) * self->level_height);
}

/**
 * nq_tree_layout_get_level:
 * @depth: from the first level on
 *
 * Returns: its band across the plot
 */
cairo_rectangle_t
nq_tree_layout_get_level (const NqTreeLayout *self, guint depth)
{
  double top = depth > self->first_level ? get_bottom (self, depth - 1) : self->plot.y;

  return (cairo_rectangle_t){ self->plot.x, top, self->plot.width, get_bottom (self, depth) - top };
}

/**
 * nq_tree_layout_get_box:
 *
 * Returns: the part of its level that a bar has, as far as that is in view
 */
cairo_rectangle_t
nq_tree_layout_get_box (const NqTreeLayout *self, guint bar)
{
  cairo_rectangle_t box =
      nq_tree_layout_get_level (self, nq_tree_layout_get_node (self, bar)->depth);
  double left = MAX (0, nq_tree_layout_get_bar (self, bar)->left / self->resolution);
  double right = MIN (box.width, nq_tree_layout_get_bar (self, bar)->right / self->resolution);

  return (cairo_rectangle_t){ box.x + left, box.y, right - left, box.height };
}

/* Of its node, where there are nodes. */
double
nq_tree_layout_get_radius (const NqTreeLayout *self, guint bar)
{
  const NqBar *extent = nq_tree_layout_get_bar (self, bar);
  double em = self->scene.font_size;
  double largest = MIN (LARGEST_RADIUS * em, 0.42 * self->level_height);
  double radius = MIN (largest, 0.45 * (extent->right - extent->left) / self->resolution);

  if (nq_tree_layout_get_node (self, bar)->depth == self->first_level)
    return 0.4 * em;

  /* A queen that stands has her number, even where she covers her neighbours. */
  if (self->states[bar] == NQ_NODE_HERE)
    return MAX (radius, MIN (largest, 0.75 * em));

  return radius;
}

gboolean
nq_tree_layout_shows (const NqTreeLayout *self, guint bar)
{
  if (self->scene.hides_ahead && self->states[bar] == NQ_NODE_AHEAD)
    return FALSE;

  return nq_tree_layout_get_node (self, bar)->depth >= self->first_level;
}

/**
 * nq_tree_layout_find_bar:
 * @bar: (out): the nearest at the level of @point, or the one whose thin branches are there
 *
 * Returns: whether there is one at @point, or within a few pixels
 */
gboolean
nq_tree_layout_find_bar (const NqTreeLayout *self, NqPoint point, guint *bar)
{
  double nearest = self->scene.font_size / 3;
  gboolean found = FALSE;

  for (guint i = 0; i < self->bars->len; i++)
    {
      const NqNode *node = nq_tree_layout_get_node (self, i);
      guint lowest = nq_tree_layout_get_bar (self, i)->is_open ? node->depth : node->tally.reach;
      cairo_rectangle_t box;
      double distance;

      if (!nq_tree_layout_shows (self, i))
        continue;

      box = nq_tree_layout_get_box (self, i);
      distance = MAX (0, fabs (point.x - nq_box_get_centre (box).x) - box.width / 2);
      if (point.y >= box.y && point.y < get_bottom (self, lowest) && distance < nearest)
        {
          nearest = distance;
          *bar = i;
          found = TRUE;
        }
    }

  return found;
}

gboolean
nq_tree_layout_find_node (const NqTreeLayout *self, guint node, guint *bar)
{
  for (*bar = 0; *bar < self->bars->len; (*bar)++)
    if (nq_tree_layout_get_bar (self, *bar)->node == node)
      return nq_tree_layout_shows (self, *bar);

  return FALSE;
}
