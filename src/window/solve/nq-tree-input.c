/* What the pointer, fingers and keys do on the search tree: point, click, zoom, pan and walk. */

#include "nq-tree-input.h"

#include <math.h>

#include "nq-i18n.h"
#include "nq-wheel.h"

typedef struct
{
  NqTreeChart *chart;
  NqPoint pointer;
  NqPoint pressed_at;
  double dragged_by;
  gboolean is_click; /* so far */
  double pinched_by;
} Gestures;

/* GTK also reports a pointer that stands still while the widgets around it change. */
static void
motion_cb (Gestures *self, double x, double y, GtkEventController *motion)
{
  gboolean is_dragging =
      (gtk_event_controller_get_current_event_state (motion) & GDK_BUTTON1_MASK) != 0;

  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (NqPoint){ x, y };
  nq_tree_chart_point_at (self->chart, is_dragging ? NULL : &self->pointer);
}

static void
leave_cb (Gestures *self)
{
  nq_tree_chart_point_at (self->chart, NULL);
}

/* On the full screen the focus stays where it is, so that the arrows go on stepping. */
static void
drag_begin_cb (Gestures *self, double x, double y)
{
  GtkWidget *chart = GTK_WIDGET (self->chart);

  self->pressed_at = (NqPoint){ x, y };
  self->dragged_by = 0;
  self->is_click = TRUE;
  if (!gtk_window_is_fullscreen (GTK_WINDOW (gtk_widget_get_root (chart))))
    gtk_widget_grab_focus (chart);
}

static void
drag_update_cb (Gestures *self, double x, double y)
{
  if (gtk_drag_check_threshold (GTK_WIDGET (self->chart), 0, 0, (int) x, (int) y))
    self->is_click = FALSE;
  if (self->is_click)
    return;

  nq_tree_chart_pan (self->chart, self->dragged_by - x);
  self->dragged_by = x;
}

static void
drag_end_cb (Gestures *self)
{
  if (self->is_click)
    nq_tree_chart_click (self->chart, self->pressed_at);
}

static void
cancel_click_cb (Gestures *self)
{
  self->is_click = FALSE;
}

static gboolean
scroll_cb (Gestures *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  /* The card would hide what is coming into view. */
  nq_tree_chart_point_at (self->chart, NULL);
  if (fabs (dx) > fabs (dy))
    nq_tree_chart_pan (self->chart, nq_wheel_get_pixels (scroll, dx));
  else
    nq_tree_chart_zoom_at (self->chart, nq_wheel_get_zoom (scroll, dy), self->pointer.x);

  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (Gestures *self)
{
  self->pinched_by = 1;
  self->is_click = FALSE;
}

static void
pinch_cb (Gestures *self, double scale, GtkGesture *pinch)
{
  NqPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  nq_tree_chart_zoom_at (self->chart, scale / self->pinched_by, centre.x);
  self->pinched_by = scale;
}

static void
pan_left (NqTreeChart *chart)
{
  nq_tree_chart_pan (chart, -gtk_widget_get_width (GTK_WIDGET (chart)) / 4.0);
}

static void
pan_right (NqTreeChart *chart)
{
  nq_tree_chart_pan (chart, gtk_widget_get_width (GTK_WIDGET (chart)) / 4.0);
}

typedef struct
{
  const char *keys;
  const char *title;
  void (*run) (NqTreeChart *chart); /* or NULL, to move the cursor */
  NqCursorMove move;
} Key;

static const Key keys[] = {
  { "Up|KP_Up", N_ ("Parent or first child"), .move = NQ_TO_PARENT },
  { "Down|KP_Down", N_ ("Parent or first child"), .move = NQ_TO_CHILD },
  { "Left|KP_Left", N_ ("Previous or next sibling"), .move = NQ_TO_PREVIOUS },
  { "Right|KP_Right", N_ ("Previous or next sibling"), .move = NQ_TO_NEXT },
  { "Home|KP_Home", N_ ("The node where the search is"), .move = NQ_TO_SEARCH },
  { "space|Return|KP_Space|KP_Enter|ISO_Enter", N_ ("Go to the step of this node"),
    nq_tree_chart_go_to_cursor },
  { "<Control>plus|<Control>equal|<Control>KP_Add", N_ ("Zoom in or out"), nq_tree_chart_zoom_in },
  { "<Control>minus|<Control>KP_Subtract", N_ ("Zoom in or out"), nq_tree_chart_zoom_out },
  { "<Control>0|<Control>KP_0", N_ ("Show the whole tree"), nq_tree_chart_show_whole },
  { "<Shift>Left", N_ ("Move by a quarter of the view"), pan_left },
  { "<Shift>Right", N_ ("Move by a quarter of the view"), pan_right },
};

static gboolean
pressed_cb (GtkWidget *chart, GVariant *arguments, gpointer data)
{
  const Key *key = data;

  if (key->run != NULL)
    key->run (NQ_TREE_CHART (chart));
  else
    nq_tree_chart_move_cursor (NQ_TREE_CHART (chart), key->move);

  return TRUE;
}

static gpointer
add_controller (NqTreeChart *chart, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (chart), controller);

  return controller;
}

void
nq_add_tree_input (NqTreeChart *chart)
{
  Gestures *self = g_new0 (Gestures, 1);
  gpointer shortcuts = add_controller (chart, gtk_shortcut_controller_new ());
  gpointer motion = add_controller (chart, gtk_event_controller_motion_new ());
  gpointer drag = add_controller (chart, gtk_gesture_drag_new ());
  gpointer pinch = add_controller (chart, gtk_gesture_zoom_new ());
  gpointer scroll = add_controller (
      chart, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));

  self->chart = chart;
  g_object_set_data_full (G_OBJECT (chart), "nq-gestures", self, g_free);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_click_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);

  nq_let_take_keys_first (GTK_WIDGET (chart));
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    gtk_shortcut_controller_add_shortcut (
        shortcuts, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (key->keys),
                                     gtk_callback_action_new (pressed_cb, (gpointer) key, NULL)));
}

void
nq_list_tree_keys (NqActions *actions)
{
  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    nq_actions_list_keys (actions, NQ_KEYS_TREE, key->keys, key->title);
}
