/* NqTreeChart draws the whole search tree of its `mode`, with a card for the node under the pointer
 * or the cursor. What the pointer and the keys do there is in nq-tree-input.c.
 */

#include "nq-tree-chart.h"

#include <adwaita.h>

#include "nq-after-layout.h"
#include "nq-announce.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-solve-mode.h"
#include "nq-widget-surface.h"

#define MARGIN 8
#define LEAST_HEIGHT 130
#define LABEL_SCALE 0.82
#define ZOOM_STEP 2.0

struct _NqTreeChart
{
  GtkWidget parent_instance;

  GSignalGroup *mode_signals;
  NqTreeExplorer explorer;
  gboolean hides_ahead;
  guint first_number;
  GskRenderNode *picture; /* without the card; NULL when it is out of date */
  double legend_height;

  gboolean is_pointed_at;
  NqPoint pointer;
  gboolean shows_cursor;
  gboolean shows_slip; /* the cursor is on a node that the user has chosen again in Your Turn */
  gboolean owes_announcement; /* until the cursor's node is stored */

  /* Properties */
  NqSolveMode *mode;
  char *heading;
  gboolean wide; /* its heading has room beside the buttons */
  gboolean zoomed;
  gboolean can_zoom_in;
};

G_DEFINE_FINAL_TYPE (NqTreeChart, nq_tree_chart, GTK_TYPE_WIDGET)

static cairo_rectangle_t
get_area (NqTreeChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return (cairo_rectangle_t){ MARGIN, 0, gtk_widget_get_width (widget) - 2 * MARGIN,
                              gtk_widget_get_height (widget) - MARGIN / 2.0 };
}

static NqTreeScene
get_scene (NqTreeChart *self)
{
  return (NqTreeScene){
    .tree = self->explorer.tree,
    .view = self->explorer.view,
    .path = &self->explorer.path,
    .hides_ahead = self->hides_ahead,
    .first_number = self->first_number,
    .font_size = LABEL_SCALE * nq_widget_get_font_size (GTK_WIDGET (self)),
  };
}

static double
get_plot_width (NqTreeChart *self)
{
  return nq_tree_measure_plot_width (get_area (self).width, get_scene (self).font_size);
}

/* There must be a tree. */
static void
lay_out (NqTreeChart *self, NqTreeLayout *layout)
{
  NqTreeScene scene = get_scene (self);
  cairo_rectangle_t area = get_area (self);

  area.height -= self->legend_height;
  nq_tree_layout_init (layout, &scene, area, 1);
}

static char *
describe_node (NqTreeChart *self, guint index)
{
  const NqTreeExplorer *explorer = &self->explorer;
  NqNodeAddress address = nq_tree_get_address (explorer->tree, index);
  NqNodeState state = nq_path_get_state (&explorer->path, &address);
  gboolean tells_size = !self->hides_ahead || state == NQ_NODE_BEHIND;

  return nq_join_sentences (nq_narrate_node (explorer->tree, index, self->first_number, tells_size),
                            g_strdup (nq_narrate_node_state (state)));
}

static void
announce (NqTreeChart *self, const char *text)
{
  nq_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), text);
}

static void
announce_cursor_if_owed (NqTreeChart *self)
{
  g_autofree char *text = NULL;
  guint index;

  if (!self->owes_announcement || !nq_tree_explorer_find_cursor (&self->explorer, &index))
    return;

  text = describe_node (self, index);
  self->owes_announcement = FALSE;
  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    announce (self, text);
}

static void
redraw (NqTreeChart *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Ends each change. Without a tree the heading stays as it was, since one is about to come. */
static void
update (gpointer data)
{
  NqTreeChart *self = data;
  const NqTreeExplorer *explorer = &self->explorer;
  const NqTree *tree = explorer->tree;

  self->zoomed = tree != NULL && !nq_tree_view_is_whole (&explorer->view);
  self->can_zoom_in = tree != NULL && nq_tree_view_count_leaves (&explorer->view, tree) >
                                          1.01 * NQ_FEWEST_LEAVES_IN_VIEW;

  if (nq_solve_mode_get_tree_search (self->mode) == NULL)
    nq_take_string (&self->heading, g_strdup (_ ("There is no tree to search.")));
  else if (self->hides_ahead)
    nq_take_string (&self->heading, g_strdup (_ ("The search so far")));
  else if (tree != NULL)
    nq_take_string (&self->heading, nq_narrate_tree_size (tree, explorer->steps_per_second));

  if (tree != NULL)
    announce_cursor_if_owed (self);
  redraw (self);
  nq_notify_changes (self);
}

static void
scene_changed_cb (NqTreeChart *self)
{
  gboolean hides_ahead = nq_solve_mode_hides_ahead (self->mode);
  guint first_number = nq_mode_get_scene (NQ_MODE (self->mode)).from_zero ? 0 : 1;
  NqNodeAddress tried;
  gboolean shows_slip = nq_solve_mode_find_tried_node (self->mode, &tried);
  gboolean has_moved;

  /* The tree is kept while another page is shown. */
  if (!nq_mode_is_active (NQ_MODE (self->mode)))
    return;

  has_moved =
      nq_tree_explorer_set_search (&self->explorer, nq_solve_mode_get_tree_search (self->mode));
  if (!has_moved && hides_ahead == self->hides_ahead && first_number == self->first_number &&
      !shows_slip && !self->shows_slip)
    return;

  if (shows_slip && self->explorer.tree != NULL)
    nq_tree_explorer_set_cursor (&self->explorer, &tried);
  self->shows_slip = shows_slip;

  self->hides_ahead = hides_ahead;
  self->first_number = first_number;
  update (self);
}

/* Returns FALSE if no node is pointed at, by the pointer or by the cursor. */
static gboolean
find_shown_bar (NqTreeChart *self, const NqTreeLayout *layout, guint *bar)
{
  guint index;

  if (self->is_pointed_at)
    return nq_tree_layout_find_bar (layout, self->pointer, bar);

  return (self->shows_cursor || self->shows_slip) &&
         nq_tree_explorer_find_cursor (&self->explorer, &index) &&
         nq_tree_layout_find_node (layout, index, bar);
}

static GskRenderNode *
draw_picture (NqTreeChart *self)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  NqSurface surface = nq_widget_begin_drawing (GTK_WIDGET (self), snapshot);
  NqTreeScene scene = get_scene (self);
  g_auto (NqTreeLayout) layout = { 0 };

  self->legend_height = nq_draw_tree_legend (&surface, &scene, get_area (self));
  lay_out (self, &layout);
  nq_draw_tree (&surface, &layout);
  cairo_destroy (surface.cr);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
draw_card (NqTreeChart *self, GtkSnapshot *snapshot)
{
  g_auto (NqTreeLayout) layout = { 0 };
  g_autofree char *text = NULL;
  NqSurface surface;
  guint bar;

  lay_out (self, &layout);
  if (!find_shown_bar (self, &layout, &bar))
    return;

  text = describe_node (self, nq_tree_layout_get_bar (&layout, bar)->node);
  surface = nq_widget_begin_drawing (GTK_WIDGET (self), snapshot);
  nq_draw_node_card (&surface, &layout, bar, text);
  cairo_destroy (surface.cr);
}

static void
nq_tree_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqTreeChart *self = NQ_TREE_CHART (widget);

  if (self->explorer.tree == NULL)
    return;

  if (self->picture == NULL)
    self->picture = draw_picture (self);
  gtk_snapshot_append_node (snapshot, self->picture);

  if (self->is_pointed_at || self->shows_cursor || self->shows_slip)
    draw_card (self, snapshot);
}

static gboolean
is_wide (NqTreeChart *self)
{
  return nq_tree_has_wide_margins (get_area (self).width, get_scene (self).font_size);
}

static gboolean
notify_wide_cb (gpointer self)
{
  NQ_TREE_CHART (self)->wide = is_wide (self);
  nq_notify_changes (self);

  return G_SOURCE_REMOVE;
}

static void
nq_tree_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqTreeChart *self = NQ_TREE_CHART (widget);

  g_clear_pointer (&self->picture, gsk_render_node_unref);
  if (gtk_widget_get_mapped (widget))
    nq_tree_explorer_set_width (&self->explorer, get_plot_width (self));
  if (self->wide != is_wide (self))
    nq_call_after_layout (self, notify_wide_cb);
}

static void
nq_tree_chart_map (GtkWidget *widget)
{
  NqTreeChart *self = NQ_TREE_CHART (widget);

  GTK_WIDGET_CLASS (nq_tree_chart_parent_class)->map (widget);

  g_signal_group_set_target (self->mode_signals, self->mode);
  scene_changed_cb (self);
  gtk_widget_queue_allocate (widget);
}

static void
nq_tree_chart_unmap (GtkWidget *widget)
{
  NqTreeChart *self = NQ_TREE_CHART (widget);

  g_signal_group_set_target (self->mode_signals, NULL);
  nq_tree_explorer_set_width (&self->explorer, 0);
  self->is_pointed_at = FALSE;

  GTK_WIDGET_CLASS (nq_tree_chart_parent_class)->unmap (widget);
}

static void
hide_cursor (NqTreeChart *self)
{
  self->shows_cursor = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
nq_tree_chart_finalize (GObject *object)
{
  NqTreeChart *self = NQ_TREE_CHART (object);

  nq_tree_explorer_clear (&self->explorer);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_object_unref (self->mode_signals);
  nq_clear_properties (self);

  G_OBJECT_CLASS (nq_tree_chart_parent_class)->finalize (object);
}

static void
nq_tree_chart_class_init (NqTreeChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty properties[] = {
    { "mode", NQ_TYPE_MODE, offsetof (NqTreeChart, mode), NQ_WRITABLE },
    { "heading", G_TYPE_STRING, offsetof (NqTreeChart, heading) },
    { "wide", G_TYPE_BOOLEAN, offsetof (NqTreeChart, wide) },
    { "zoomed", G_TYPE_BOOLEAN, offsetof (NqTreeChart, zoomed) },
    { "can-zoom-in", G_TYPE_BOOLEAN, offsetof (NqTreeChart, can_zoom_in) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_tree_chart_finalize;
  widget_class->map = nq_tree_chart_map;
  widget_class->unmap = nq_tree_chart_unmap;
  widget_class->snapshot = nq_tree_chart_snapshot;
  widget_class->size_allocate = nq_tree_chart_size_allocate;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
  gtk_widget_class_set_css_name (widget_class, "tree");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_tree_chart_init (NqTreeChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->explorer = (NqTreeExplorer){ update, self, .view = NQ_WHOLE_TREE };
  self->mode_signals = g_signal_group_new (NQ_TYPE_MODE);
  g_signal_group_connect_swapped (self->mode_signals, "scene-changed",
                                  G_CALLBACK (scene_changed_cb), self);

  g_signal_connect_swapped (focus, "leave", G_CALLBACK (hide_cursor), self);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_size_request (widget, -1, LEAST_HEIGHT);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (redraw), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
find_node_at (NqTreeChart *self, NqPoint point, guint *index)
{
  g_auto (NqTreeLayout) layout = { 0 };
  guint bar;

  if (self->explorer.tree == NULL)
    return FALSE;

  lay_out (self, &layout);
  if (!nq_tree_layout_find_bar (&layout, point, &bar))
    return FALSE;

  *index = nq_tree_layout_get_bar (&layout, bar)->node;

  return TRUE;
}

/**
 * nq_tree_chart_point_at:
 * @point: (nullable): where the pointer is
 */
void
nq_tree_chart_point_at (NqTreeChart *self, const NqPoint *point)
{
  guint index;
  gboolean is_on_node = point != NULL && find_node_at (self, *point, &index);

  if (is_on_node || self->is_pointed_at)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->is_pointed_at = is_on_node;
  if (is_on_node)
    {
      self->pointer = *point;
      self->shows_cursor = FALSE;
    }
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_on_node ? "pointer" : NULL);
}

static void
go_to_node (NqTreeChart *self, guint index)
{
  g_autoptr (NqTree) tree = nq_tree_ref (self->explorer.tree);

  /* The tree stays in sight for a moment as the panel slides away from another page. */
  if (nq_solve_mode_can_watch (self->mode))
    nq_solve_mode_go_to_node (self->mode, tree, index, self->explorer.steps_per_second);
}

void
nq_tree_chart_click (NqTreeChart *self, NqPoint point)
{
  guint index;

  if (!find_node_at (self, point, &index))
    return;

  self->explorer.cursor = nq_tree_get_address (self->explorer.tree, index);
  go_to_node (self, index);

  /* The board shows the node now, and the card would hide its path. */
  nq_tree_chart_point_at (self, NULL);
}

/**
 * nq_tree_chart_zoom_at:
 * @x: in the widget
 */
void
nq_tree_chart_zoom_at (NqTreeChart *self, double factor, double x)
{
  g_auto (NqTreeLayout) layout = { 0 };

  if (self->explorer.tree == NULL)
    return;

  lay_out (self, &layout);
  nq_tree_explorer_zoom (&self->explorer, factor,
                         CLAMP ((x - layout.plot.x) / layout.plot.width, 0, 1));
  update (self);
}

/**
 * nq_tree_chart_pan:
 * @distance: in pixels, by which the view goes to the right
 */
void
nq_tree_chart_pan (NqTreeChart *self, double distance)
{
  if (self->explorer.tree == NULL)
    return;

  nq_tree_explorer_pan (&self->explorer, distance / get_plot_width (self));
  update (self);
}

static void
zoom (NqTreeChart *self, double factor)
{
  if (self->explorer.tree == NULL)
    return;

  nq_tree_explorer_zoom_at_target (&self->explorer, factor, self->shows_cursor);
  update (self);
}

void
nq_tree_chart_zoom_in (NqTreeChart *self)
{
  zoom (self, ZOOM_STEP);
}

void
nq_tree_chart_zoom_out (NqTreeChart *self)
{
  zoom (self, 1 / ZOOM_STEP);
}

void
nq_tree_chart_show_whole (NqTreeChart *self)
{
  nq_tree_explorer_show_whole (&self->explorer);
  update (self);
}

void
nq_tree_chart_move_cursor (NqTreeChart *self, NqCursorMove move)
{
  if (self->explorer.tree == NULL)
    return;

  self->is_pointed_at = FALSE;
  self->shows_cursor = TRUE;
  if (nq_tree_explorer_move_cursor (&self->explorer, move, self->hides_ahead))
    self->owes_announcement = TRUE;
  else
    announce (self, _ ("There is no node that way."));
  update (self);
}

void
nq_tree_chart_go_to_cursor (NqTreeChart *self)
{
  guint index;

  if (self->explorer.tree != NULL && nq_tree_explorer_find_cursor (&self->explorer, &index))
    go_to_node (self, index);
}
