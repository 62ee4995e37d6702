/* NqChart is the base of what Solve draws beside its board. It stands in a scrolled window, follows
 * its `mode` while it is on screen, and scales its drawing to its width.
 */

#include "nq-chart.h"

#include <math.h>

#include "nq-after-layout.h"
#include "nq-widget-surface.h"

#define MARGIN 8

/* The drawings are made for about this width. */
#define USUAL_WIDTH 306

/* A chart shrinks this far to stay whole, and beyond that it scrolls. */
#define LEAST_SCALE_TO_FIT 0.85

typedef struct
{
  GSignalGroup *mode_signals;
  GSignalGroup *scroll_signals;
  double scale;

  /* Properties */
  NqSolveMode *mode;
} NqChartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqChart, nq_chart, GTK_TYPE_WIDGET)

static NqChartPrivate *
get_private (NqChart *self)
{
  return nq_chart_get_instance_private (self);
}

static GtkAdjustment *
get_scroll (NqChart *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);

  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

static NqPoint
to_drawing (NqChart *self, double x, double y)
{
  return (NqPoint){ x / get_private (self)->scale, y / get_private (self)->scale };
}

static gboolean
point_at (NqChart *self, double x, double y, char **tooltip)
{
  NqChartClass *klass = NQ_CHART_GET_CLASS (self);

  return klass->point_at != NULL && klass->point_at (self, to_drawing (self, x, y), tooltip);
}

static gboolean
is_clickable (NqChart *self, double x, double y)
{
  g_autofree char *tooltip = NULL;

  return point_at (self, x, y, &tooltip);
}

static void
motion_cb (NqChart *self, double x, double y)
{
  NqChartClass *klass = NQ_CHART_GET_CLASS (self);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_clickable (self, x, y) ? "pointer" : NULL);
  if (klass->find_spot != NULL)
    nq_mode_point_at (NQ_MODE (get_private (self)->mode),
                      klass->find_spot (self, to_drawing (self, x, y)));
}

static void
leave_cb (NqChart *self)
{
  if (get_private (self)->mode != NULL)
    nq_mode_point_at (NQ_MODE (get_private (self)->mode), (NqSpot){ NQ_SPOT_NONE });
}

static void
released_cb (NqChart *self, int n_presses, double x, double y)
{
  /* A finger points by tapping. */
  motion_cb (self, x, y);
  if (is_clickable (self, x, y))
    NQ_CHART_GET_CLASS (self)->click (self, to_drawing (self, x, y));
}

static gboolean
nq_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = NULL;

  point_at (NQ_CHART (widget), x, y, &text);
  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static void
nq_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqChart *self = NQ_CHART (widget);
  NqSurface surface = nq_widget_begin_drawing (widget, snapshot);
  GtkAdjustment *scroll = get_scroll (self);

  /* Drawing what is scrolled away would take most of the frame. */
  cairo_rectangle (surface.cr, 0, floor (gtk_adjustment_get_value (scroll)),
                   gtk_widget_get_width (widget), ceil (gtk_adjustment_get_page_size (scroll)) + 1);
  cairo_clip (surface.cr);
  cairo_scale (surface.cr, get_private (self)->scale, get_private (self)->scale);

  NQ_CHART_GET_CLASS (self)->draw (self, &surface);
  cairo_destroy (surface.cr);
}

static double
measure_height (NqChart *self, double scale)
{
  NqChartClass *klass = NQ_CHART_GET_CLASS (self);
  double width = gtk_widget_get_width (GTK_WIDGET (self)) / scale - 2 * MARGIN;

  return scale * (2 * MARGIN + (klass->measure != NULL ? klass->measure (self, width) : 0));
}

/* The largest at which it is whole. A smaller drawing is wider, and may arrange itself anew. */
static double
choose_scale (NqChart *self)
{
  double largest = gtk_widget_get_width (GTK_WIDGET (self)) / (double) USUAL_WIDTH;
  double room = gtk_adjustment_get_page_size (get_scroll (self));
  double scale = MAX (largest, 0.1);

  while (scale >= LEAST_SCALE_TO_FIT && measure_height (self, scale) > room)
    scale *= 0.99;

  return scale >= LEAST_SCALE_TO_FIT ? scale : CLAMP (largest, 0.1, 1);
}

static gboolean
update_size (gpointer widget)
{
  if (!gtk_widget_get_mapped (widget))
    return G_SOURCE_REMOVE;

  get_private (widget)->scale = choose_scale (widget);
  gtk_widget_set_size_request (widget, -1,
                               (int) measure_height (widget, get_private (widget)->scale));
  gtk_widget_queue_draw (widget);

  return G_SOURCE_REMOVE;
}

static void
room_changed_cb (NqChart *self)
{
  nq_call_after_layout (self, update_size);
}

static void
scene_changed_cb (NqChart *self)
{
  if (NQ_CHART_GET_CLASS (self)->update != NULL)
    NQ_CHART_GET_CLASS (self)->update (self);
  update_size (self);
}

static void
nq_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  room_changed_cb (NQ_CHART (widget));
}

static void
nq_chart_map (GtkWidget *widget)
{
  NqChart *self = NQ_CHART (widget);
  NqChartPrivate *priv = get_private (self);

  GTK_WIDGET_CLASS (nq_chart_parent_class)->map (widget);

  g_signal_group_set_target (priv->mode_signals, priv->mode);
  g_signal_group_set_target (priv->scroll_signals, get_scroll (self));
  if (NQ_CHART_GET_CLASS (self)->update != NULL)
    NQ_CHART_GET_CLASS (self)->update (self);
  room_changed_cb (self);
}

static void
nq_chart_unmap (GtkWidget *widget)
{
  NqChartPrivate *priv = get_private (NQ_CHART (widget));

  g_signal_group_set_target (priv->mode_signals, NULL);
  g_signal_group_set_target (priv->scroll_signals, NULL);

  GTK_WIDGET_CLASS (nq_chart_parent_class)->unmap (widget);
}

static void
nq_chart_finalize (GObject *object)
{
  NqChartPrivate *priv = get_private (NQ_CHART (object));

  g_object_unref (priv->mode_signals);
  g_object_unref (priv->scroll_signals);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_chart_parent_class)->finalize (object);
}

static void
nq_chart_class_init (NqChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty mode = { "mode", NQ_TYPE_MODE, G_PRIVATE_OFFSET (NqChart, mode), NQ_WRITABLE };

  G_OBJECT_CLASS (klass)->finalize = nq_chart_finalize;
  widget_class->map = nq_chart_map;
  widget_class->unmap = nq_chart_unmap;
  widget_class->snapshot = nq_chart_snapshot;
  widget_class->size_allocate = nq_chart_size_allocate;
  widget_class->query_tooltip = nq_chart_query_tooltip;
  nq_install_properties (klass, &mode, 1);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_chart_init (NqChart *self)
{
  NqChartPrivate *priv = get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  priv->scale = 1;
  priv->mode_signals = g_signal_group_new (NQ_TYPE_MODE);
  priv->scroll_signals = g_signal_group_new (GTK_TYPE_ADJUSTMENT);
  g_signal_group_connect_swapped (priv->mode_signals, "scene-changed",
                                  G_CALLBACK (scene_changed_cb), self);
  g_signal_group_connect_swapped (priv->mode_signals, "pointed", G_CALLBACK (gtk_widget_queue_draw),
                                  self);
  g_signal_group_connect_swapped (priv->scroll_signals, "notify",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_group_connect_swapped (priv->scroll_signals, "notify::page-size",
                                  G_CALLBACK (room_changed_cb), self);

  g_signal_connect_swapped (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  nq_widget_follow_style (widget);
}

NqSolveMode *
nq_chart_get_mode (NqChart *self)
{
  return get_private (self)->mode;
}

cairo_rectangle_t
nq_chart_get_area (NqChart *self)
{
  NqPoint end = to_drawing (self, gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)));

  return (cairo_rectangle_t){ MARGIN, MARGIN, end.x - 2 * MARGIN, end.y - 2 * MARGIN };
}

/**
 * nq_chart_scroll_to:
 *
 * Brings that part of the drawing into view, unless the view has room for all of @whole_height.
 * Then it stays where the user has put it.
 */
void
nq_chart_scroll_to (NqChart *self, double top, double bottom, double whole_height)
{
  double scale = get_private (self)->scale;
  GtkAdjustment *scroll = get_scroll (self);

  if ((whole_height + MARGIN) * scale > gtk_adjustment_get_page_size (scroll))
    gtk_adjustment_clamp_page (scroll, top * scale, (bottom + 2 * MARGIN) * scale);
}

/**
 * nq_chart_describe:
 * @text: what a screen reader says for the drawing
 */
void
nq_chart_describe (NqChart *self, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}
