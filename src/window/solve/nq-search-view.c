/* NqSearchView draws what Solve has beside its board: the tree or the plot of the search, its code,
 * or the comparison of the methods. A click goes to the step or the run under it. It grows with the
 * text, and in a scrolled window it keeps the end of the tree's path in view.
 */

#include "nq-search-view.h"

#include <math.h>

#include "nq-canvas.h"
#include "nq-container.h"
#include "nq-draw-code.h"
#include "nq-draw-comparison.h"
#include "nq-draw-plot.h"
#include "nq-draw-tree.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-text.h"
#include "nq-widget-surface.h"

#define MARGIN 8
#define TALLEST_PLOT 340
#define SHORTEST_COMPARISON 340

/* The drawings are made for about this width. */
#define USUAL_WIDTH 330

/* Code and the comparison shrink this far to stay whole, and beyond that they scroll. */
#define LEAST_SCALE_TO_FIT 0.75

#define NOTE_FONT_SIZE 13

struct _NqSearchView
{
  GtkWidget parent_instance;

  NqSolveMode *mode;
  NqSlidePlan shown;
  NqTree *tree; /* NULL unless that is shown */
  double scale;
};

G_DEFINE_FINAL_TYPE (NqSearchView, nq_search_view, GTK_TYPE_WIDGET)

static cairo_rectangle_t
get_area (NqSearchView *self)
{
  double height = gtk_widget_get_height (GTK_WIDGET (self)) / self->scale;

  if (self->tree == NULL && self->shown.chart == NQ_CHART_TREE)
    height = MIN (height, TALLEST_PLOT);

  return (cairo_rectangle_t){ MARGIN, MARGIN,
                              gtk_widget_get_width (GTK_WIDGET (self)) / self->scale - 2 * MARGIN,
                              height - 2 * MARGIN };
}

static NqCode
get_code (NqSearchView *self)
{
  const NqPlayback *playback = nq_solve_mode_get_playback (self->mode);

  return (NqCode){ nq_solve_mode_get_method (self->mode),
                   playback != NULL ? nq_playback_get_search (playback) : NULL,
                   self->shown.language };
}

/* What is under the pointer: one of the three, or nothing. */
typedef struct
{
  gboolean is_node;
  guint node;
  gboolean is_step;
  guint64 step;
  gboolean is_run;
  guint method;
  guint size;
} Target;

static Target
find_target (NqSearchView *self, double x, double y)
{
  const GArray *history = nq_solve_mode_get_conflict_history (self->mode);
  NqPoint point = { x / self->scale, y / self->scale };
  Target target = { 0 };

  if (self->tree != NULL)
    target.is_node = nq_tree_find_node (self->tree, get_area (self), point, &target.node);
  else if (self->shown.chart == NQ_CHART_COMPARE)
    target.is_run = nq_comparison_find_run (&self->shown.comparison, get_area (self), point,
                                            &target.method, &target.size);
  else if (self->shown.chart == NQ_CHART_TREE && history != NULL && get_code (self).search != NULL)
    target.is_step = nq_plot_find_step (history, get_area (self), point, &target.step);

  return target;
}

static void
released_cb (NqSearchView *self, int n_presses, double x, double y)
{
  Target target = find_target (self, x, y);

  if (target.is_node)
    {
      NqNodeAddress address = nq_tree_get_address (self->tree, target.node);

      nq_solve_mode_go_to_node (self->mode, &address);
    }
  else if (target.is_step)
    nq_solve_mode_go_to_step (self->mode, target.step);
  else if (target.is_run)
    {
      g_object_set (self->mode, "method", nq_methods[target.method]->id, NULL);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.size", "u", target.size);
      nq_solve_mode_start (self->mode);
    }
}

static void
motion_cb (NqSearchView *self, double x, double y)
{
  Target target = find_target (self, x, y);

  gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), target.is_node || target.is_step || target.is_run ? "pointer" : NULL);
}

static gboolean
nq_search_view_query_tooltip (GtkWidget *widget,
                              int x,
                              int y,
                              gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
  NqSearchView *self = NQ_SEARCH_VIEW (widget);
  Target target = find_target (self, x, y);
  g_autofree char *text = NULL;

  if (target.is_node && target.node > 0)
    {
      NqSquare square = nq_tree_get_node (self->tree, target.node)->square;

      text = g_strdup_printf (_ ("Go to Row %u, Column %u"), square.row + self->tree->first_number,
                              square.column + self->tree->first_number);
    }
  else if (target.is_run)
    {
      g_autofree char *tries =
          nq_narrate_run (self->shown.comparison.runs[target.size][target.method]);

      /* Translators: a method, a size, and a number of tries such as “876” or “more than 500” */
      text = g_strdup_printf (_ ("%s at N=%u: %s"), _ (nq_methods[target.method]->name),
                              target.size, tries);
    }
  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static GtkAdjustment *
get_scroll (NqSearchView *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);

  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static void
draw_tree (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree, guint64 n_steps)
{
  g_autoptr (PangoLayout) note = nq_text_new (surface->fonts, NOTE_FONT_SIZE, PANGO_WEIGHT_NORMAL);

  nq_draw_tree (surface, area, tree);
  if (n_steps > 0)
    return;

  nq_set_source_color (surface->cr, surface->palette->label, 1);
  nq_text_show (surface->cr, note, _ ("The search tree grows from here."),
                (NqPoint){ area.x + area.width / 2, area.y + 1.5 * NQ_TREE_LEVEL_HEIGHT },
                NQ_ANCHOR_CENTRE);
}

static void
nq_search_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSearchView *self = NQ_SEARCH_VIEW (widget);
  NqSurface surface = nq_widget_begin_drawing (widget, snapshot);
  cairo_rectangle_t area = get_area (self);

  /* Numbering the nodes that are scrolled away would take most of the frame. */
  cairo_rectangle (surface.cr, 0, floor (gtk_adjustment_get_value (get_scroll (self))),
                   gtk_widget_get_width (widget),
                   ceil (gtk_adjustment_get_page_size (get_scroll (self))) + 1);
  cairo_clip (surface.cr);
  cairo_scale (surface.cr, self->scale, self->scale);

  if (self->tree != NULL)
    draw_tree (&surface, area, self->tree, self->shown.goes_on_until);
  else if (self->shown.chart == NQ_CHART_COMPARE)
    nq_draw_comparison (&surface, area, &self->shown.comparison);
  else if (self->shown.chart == NQ_CHART_TREE && nq_method_repairs (get_code (self).method))
    nq_draw_plot (&surface, area, nq_solve_mode_get_conflict_history (self->mode),
                  nq_search_stats_count_steps (nq_solve_mode_get_stats (self->mode)));
  else
    nq_draw_code (&surface, (NqPoint){ area.x, area.y }, area.width, get_code (self));

  cairo_destroy (surface.cr);
}

static double
measure_code (NqSearchView *self, double width)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A1, 0, 0);
  NqSurface surface = nq_widget_get_surface (GTK_WIDGET (self), cairo_create (nowhere));
  double height = nq_draw_code (&surface, (NqPoint){ 0 }, width, get_code (self));

  cairo_destroy (surface.cr);
  cairo_surface_destroy (nowhere);

  return height;
}

static gboolean
update_size (gpointer data)
{
  NqSearchView *self = data;
  double room = gtk_adjustment_get_page_size (get_scroll (self));
  double scale = MAX (1, gtk_widget_get_width (data) / (double) USUAL_WIDTH);
  double height = 2 * MARGIN;

  if (self->tree != NULL)
    height += self->tree->n_levels * NQ_TREE_LEVEL_HEIGHT;
  else if (self->shown.chart == NQ_CHART_COMPARE)
    height += SHORTEST_COMPARISON;
  else if (self->shown.chart == NQ_CHART_CODE)
    height += measure_code (self, gtk_widget_get_width (data) / scale - 2 * MARGIN);

  self->scale =
      self->tree != NULL ? scale : CLAMP (room / height, LEAST_SCALE_TO_FIT * scale, scale);
  gtk_widget_set_size_request (data, -1, (int) (height * self->scale));
  gtk_widget_queue_draw (data);

  return G_SOURCE_REMOVE;
}

static void
room_changed_cb (NqSearchView *self)
{
  nq_call_after_layout (self, update_size);
}

static void
nq_search_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  room_changed_cb (NQ_SEARCH_VIEW (widget));
}

/* For a screen reader: the current lines of the code, or the table of the comparison. */
static void
describe (NqSearchView *self)
{
  NqCode code = get_code (self);
  g_autoptr (GArray) lines = nq_list_code_lines (code.method, code.search, code.language);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; self->shown.chart == NQ_CHART_CODE && i < lines->len; i++)
    if (g_array_index (lines, NqCodeLine, i).is_current)
      g_string_append_printf (text, "%s\n", g_array_index (lines, NqCodeLine, i).text);

  for (guint i = 0; self->shown.chart == NQ_CHART_COMPARE && nq_methods[i] != NULL; i++)
    {
      g_autofree char *tries = nq_narrate_run (self->shown.comparison.chosen[i]);

      g_string_append_printf (text, _ ("%s at N=%u: %s"), _ (nq_methods[i]->name),
                              self->shown.comparison.size, tries);
      g_string_append_c (text, '\n');
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

static void
scene_changed_cb (NqSearchView *self)
{
  NqCode code = get_code (self);

  nq_solve_mode_fill_slide_plan (self->mode, &self->shown);
  g_clear_pointer (&self->tree, nq_tree_free);
  if (self->shown.chart == NQ_CHART_TREE && code.search != NULL && nq_method_has_tree (code.method))
    {
      double y;

      self->tree = nq_tree_new (code.search,
                                nq_playback_get_furthest (nq_solve_mode_get_playback (self->mode)),
                                NQ_MOST_LEAVES_IN_WHOLE_TREE);
      self->tree->first_number = self->shown.wording.from_zero ? 0 : 1;
      y = nq_tree_locate_node (self->tree, get_area (self), nq_tree_find_end_of_path (self->tree))
              .y;
      gtk_adjustment_clamp_page (get_scroll (self), (y - 3 * NQ_TREE_LEVEL_HEIGHT) * self->scale,
                                 (y + 2 * NQ_TREE_LEVEL_HEIGHT) * self->scale);
    }

  update_size (self);
  describe (self);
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
  widget_class->size_allocate = nq_search_view_size_allocate;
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
  self->scale = 1;
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  nq_widget_follow_style (widget);
}

void
nq_search_view_set_mode (NqSearchView *self, NqSolveMode *mode)
{
  self->mode = g_object_ref (mode);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_scroll (self), "notify", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_scroll (self), "notify::page-size", G_CALLBACK (room_changed_cb),
                           self, G_CONNECT_SWAPPED);
  scene_changed_cb (self);
}
