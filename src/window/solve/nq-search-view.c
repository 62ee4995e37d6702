/* NqSearchView draws the tree of a tree search, or the plot of a method that repairs. A click goes
 * to the step under it. In a scrolled window, it keeps the end of the path in view.
 */

#include "nq-search-view.h"

#include <math.h>

#include "nq-draw-plot.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-widget-surface.h"

#define MARGIN 9
#define TALLEST_PLOT 260

struct _NqSearchView
{
  GtkWidget parent_instance;

  NqSolveMode *mode;
  NqTree *tree; /* NULL for the plot */
};

G_DEFINE_FINAL_TYPE (NqSearchView, nq_search_view, GTK_TYPE_WIDGET)

static cairo_rectangle_t
get_area (NqSearchView *self)
{
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  return (cairo_rectangle_t){ MARGIN, MARGIN, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN,
                              (self->tree != NULL ? height : MIN (height, TALLEST_PLOT)) -
                                  2 * MARGIN };
}

static gboolean
find_node (NqSearchView *self, double x, double y, guint *index)
{
  return self->tree != NULL &&
         nq_tree_find_node (self->tree, get_area (self), (NqPoint){ x, y }, index);
}

static gboolean
find_plotted_step (NqSearchView *self, double x, double y, guint64 *step)
{
  const GArray *history = nq_solve_mode_get_conflict_history (self->mode);

  return history != NULL && nq_solve_mode_get_playback (self->mode) != NULL &&
         nq_plot_find_step (history, get_area (self), (NqPoint){ x, y }, step);
}

static void
released_cb (NqSearchView *self, int n_presses, double x, double y)
{
  guint64 step;
  guint index;

  if (find_node (self, x, y, &index))
    {
      NqNodeAddress address = nq_tree_get_address (self->tree, index);

      nq_solve_mode_go_to_node (self->mode, &address);
    }
  else if (find_plotted_step (self, x, y, &step))
    nq_solve_mode_go_to_step (self->mode, step);
}

static void
motion_cb (NqSearchView *self, double x, double y)
{
  guint64 step;
  guint index;
  gboolean clickable = find_node (self, x, y, &index) || find_plotted_step (self, x, y, &step);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), clickable ? "pointer" : NULL);
}

static gboolean
nq_search_view_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  NqSearchView *self = NQ_SEARCH_VIEW (widget);
  g_autofree char *text = NULL;
  NqSquare square;
  guint index;

  if (!find_node (self, x, y, &index) || index == 0)
    return FALSE;

  square = nq_tree_get_node (self->tree, index)->square;
  text = g_strdup_printf (_ ("Go to Row %u, Column %u"), square.row + 1, square.column + 1);
  gtk_tooltip_set_text (tooltip, text);

  return TRUE;
}

static GtkAdjustment *
get_scroll (NqSearchView *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);

  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static void
nq_search_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSearchView *self = NQ_SEARCH_VIEW (widget);
  NqSurface surface = nq_widget_begin_drawing (widget, snapshot);

  /* Numbering the nodes that are scrolled away would take most of the frame. */
  cairo_rectangle (surface.cr, 0, floor (gtk_adjustment_get_value (get_scroll (self))),
                   gtk_widget_get_width (widget),
                   ceil (gtk_adjustment_get_page_size (get_scroll (self))) + 1);
  cairo_clip (surface.cr);

  if (self->tree != NULL)
    nq_draw_tree (&surface, get_area (self), self->tree);
  else
    nq_draw_plot (&surface, get_area (self), nq_solve_mode_get_conflict_history (self->mode),
                  nq_search_stats_count_steps (nq_solve_mode_get_stats (self->mode)));

  cairo_destroy (surface.cr);
}

static void
nq_search_view_dispose (GObject *object)
{
  NqSearchView *self = NQ_SEARCH_VIEW (object);

  g_clear_object (&self->mode);
  g_clear_pointer (&self->tree, nq_tree_free);

  G_OBJECT_CLASS (nq_search_view_parent_class)->dispose (object);
}

static void
nq_search_view_class_init (NqSearchViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_search_view_dispose;
  widget_class->snapshot = nq_search_view_snapshot;
  widget_class->query_tooltip = nq_search_view_query_tooltip;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_search_view_init (NqSearchView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_set_has_tooltip (widget, TRUE);
  nq_widget_follow_style (widget);
}

static void
scroll_to_end_of_path (NqSearchView *self)
{
  double y =
      nq_tree_locate_node (self->tree, get_area (self), nq_tree_find_end_of_path (self->tree)).y;

  gtk_adjustment_clamp_page (get_scroll (self), y - 3 * NQ_TREE_LEVEL_HEIGHT,
                             y + 2 * NQ_TREE_LEVEL_HEIGHT);
}

static void
scene_changed_cb (NqSearchView *self)
{
  const NqPlayback *playback = nq_solve_mode_get_playback (self->mode);
  const NqSearch *search = playback != NULL ? nq_playback_get_search (playback) : NULL;
  int height = -1;

  g_clear_pointer (&self->tree, nq_tree_free);

  if (search != NULL && nq_method_has_tree (nq_search_get_options (search).method))
    {
      self->tree = nq_tree_new (search, nq_playback_get_furthest (playback));
      height = (int) self->tree->n_levels * NQ_TREE_LEVEL_HEIGHT + 2 * MARGIN;
      scroll_to_end_of_path (self);
    }

  gtk_widget_set_size_request (GTK_WIDGET (self), -1, height);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_search_view_set_mode (NqSearchView *self, NqSolveMode *mode)
{
  self->mode = g_object_ref (mode);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_scroll (self), "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  scene_changed_cb (self);
}
