#pragma once

#include "nq-canvas.h"
#include "nq-narrate-tree.h"
#include "nq-tree-view.h"

/**
 * NqTreeScene:
 * @path: (nullable): where the search is. Without one, nothing is behind or ahead
 * @hides_ahead: nothing tells what is still to come, not even a figure
 * @first_number: what rows and columns are counted from
 * @font_size: of the labels. All other lengths follow it
 *
 * Everything that one picture of a search tree shows.
 */
typedef struct
{
  const NqTree *tree;
  NqTreeView view;
  const NqPath *path;
  gboolean hides_ahead;
  guint first_number;
  double font_size;
} NqTreeScene;

/**
 * NqTreeLayout:
 * @area: has the plot, and the labels of its levels on both sides
 * @resolution: how many of the bars' pixels make a unit of the drawing
 * @first_level: is drawn in a low band at the top. Those above it are left out
 * @has_nodes: there is room for nodes and lines; else it is an icicle, of bars under bars
 * @bars: (element-type NqBar)
 * @states: an #NqNodeState for each bar
 */
typedef struct
{
  NqTreeScene scene;
  cairo_rectangle_t area;
  cairo_rectangle_t plot;
  double resolution;
  guint first_level;
  double level_height;
  gboolean has_nodes;
  GArray *bars;
  guint8 *states;
} NqTreeLayout;

double nq_tree_measure_plot_width (double width, double font_size);
gboolean nq_tree_has_wide_margins (double width, double font_size);

void nq_tree_layout_init (NqTreeLayout *self,
                          const NqTreeScene *scene,
                          cairo_rectangle_t area,
                          double resolution);
void nq_tree_layout_clear (NqTreeLayout *self);

cairo_rectangle_t nq_tree_layout_get_level (const NqTreeLayout *self, guint depth);
cairo_rectangle_t nq_tree_layout_get_box (const NqTreeLayout *self, guint bar);
double nq_tree_layout_get_radius (const NqTreeLayout *self, guint bar);
gboolean nq_tree_layout_shows (const NqTreeLayout *self, guint bar);
gboolean nq_tree_layout_find_bar (const NqTreeLayout *self, NqPoint point, guint *bar);
gboolean nq_tree_layout_find_node (const NqTreeLayout *self, guint node, guint *bar);

static inline const NqBar *
nq_tree_layout_get_bar (const NqTreeLayout *self, guint bar)
{
  return &g_array_index (self->bars, NqBar, bar);
}

static inline const NqNode *
nq_tree_layout_get_node (const NqTreeLayout *self, guint bar)
{
  return nq_tree_get_node (self->scene.tree, nq_tree_layout_get_bar (self, bar)->node);
}

static inline NqPoint
nq_box_get_centre (cairo_rectangle_t box)
{
  return (NqPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqTreeLayout, nq_tree_layout_clear)
