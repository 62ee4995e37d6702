/* NqTreeChart draws the search tree, and keeps the end of its path in view. A click on a node goes
 * to the step that tried it.
 */

#include "nq-tree-chart.h"

#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-text.h"

#define NOTE_FONT_SIZE 13

struct _NqTreeChart
{
  NqChart parent_instance;

  NqTree *tree; /* NULL if the search has none */
  gboolean has_begun;
};

G_DEFINE_FINAL_TYPE (NqTreeChart, nq_tree_chart, NQ_TYPE_CHART)

static void
nq_tree_chart_update (NqChart *chart)
{
  NqTreeChart *self = NQ_TREE_CHART (chart);
  NqSolveMode *mode = nq_chart_get_mode (chart);
  const NqPlayback *playback = nq_solve_mode_get_playback (mode);
  double y;

  g_clear_pointer (&self->tree, nq_tree_free);
  if (playback == NULL || !nq_method_has_tree (nq_solve_mode_get_method (mode)))
    return;

  self->has_begun = nq_search_count_steps (nq_playback_get_furthest (playback)) > 0;
  self->tree = nq_tree_new (nq_playback_get_search (playback), nq_playback_get_furthest (playback),
                            NQ_MOST_LEAVES_IN_WHOLE_TREE);
  self->tree->first_number = nq_mode_get_scene (NQ_MODE (mode)).from_zero ? 0 : 1;

  y = nq_tree_locate_node (self->tree, nq_chart_get_area (chart),
                           nq_tree_find_end_of_path (self->tree))
          .y;
  nq_chart_scroll_to (chart, y - 3 * NQ_TREE_LEVEL_HEIGHT, y + 2 * NQ_TREE_LEVEL_HEIGHT);
}

static double
nq_tree_chart_measure (NqChart *chart, double width)
{
  const NqTree *tree = NQ_TREE_CHART (chart)->tree;

  return tree != NULL ? tree->n_levels * NQ_TREE_LEVEL_HEIGHT : 0;
}

static void
nq_tree_chart_draw (NqChart *chart, const NqSurface *surface)
{
  NqTreeChart *self = NQ_TREE_CHART (chart);
  cairo_rectangle_t area = nq_chart_get_area (chart);
  g_autoptr (PangoLayout) note = NULL;

  if (self->tree == NULL)
    return;

  nq_draw_tree (surface, area, self->tree);
  if (self->has_begun)
    return;

  note = nq_text_new (surface->fonts, NOTE_FONT_SIZE, PANGO_WEIGHT_NORMAL);
  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show (surface->cr, note, _ ("The search tree grows from here."),
                (NqPoint){ area.x + area.width / 2, area.y + 1.5 * NQ_TREE_LEVEL_HEIGHT },
                NQ_ANCHOR_CENTRE);
}

static gboolean
nq_tree_chart_point_at (NqChart *chart, NqPoint point, char **tooltip)
{
  const NqTree *tree = NQ_TREE_CHART (chart)->tree;
  NqSquare square;
  guint node;

  if (tree == NULL || !nq_tree_find_node (tree, nq_chart_get_area (chart), point, &node))
    return FALSE;

  square = nq_tree_get_node (tree, node)->square;
  if (node > 0)
    *tooltip = g_strdup_printf (_ ("Go to Row %u, Column %u"), square.row + tree->first_number,
                                square.column + tree->first_number);

  return TRUE;
}

static void
nq_tree_chart_click (NqChart *chart, NqPoint point)
{
  const NqTree *tree = NQ_TREE_CHART (chart)->tree;
  NqNodeAddress address;
  guint node;

  nq_tree_find_node (tree, nq_chart_get_area (chart), point, &node);
  address = nq_tree_get_address (tree, node);
  nq_solve_mode_go_to_node (nq_chart_get_mode (chart), &address);
}

static void
nq_tree_chart_finalize (GObject *object)
{
  g_clear_pointer (&NQ_TREE_CHART (object)->tree, nq_tree_free);

  G_OBJECT_CLASS (nq_tree_chart_parent_class)->finalize (object);
}

static void
nq_tree_chart_class_init (NqTreeChartClass *klass)
{
  NqChartClass *chart_class = NQ_CHART_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_tree_chart_finalize;
  chart_class->update = nq_tree_chart_update;
  chart_class->measure = nq_tree_chart_measure;
  chart_class->draw = nq_tree_chart_draw;
  chart_class->point_at = nq_tree_chart_point_at;
  chart_class->click = nq_tree_chart_click;
}

static void
nq_tree_chart_init (NqTreeChart *self)
{
}
