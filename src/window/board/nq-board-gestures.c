/* What the pointer and fingers do on a board: click, cross out, hover, drag, wheel and pinch. */

#include "nq-board-gestures.h"

#include <math.h>

#define ZOOM_PER_NOTCH 1.5
#define PIXELS_PER_NOTCH 24

/* On larger squares a wheel that is brushed by accident does nothing; Ctrl makes it zoom. */
#define LARGEST_CELL_FOR_PLAIN_WHEEL 24

typedef struct
{
  NqBoardView *view;
  NqPoint pointer;
  NqPoint pressed_at;
  NqPoint dragged_by;
  double pinched_by;
  gboolean is_click; /* the press has not turned into anything else */
} Gestures;

static gboolean
find_square (Gestures *self, NqPoint point, NqSquare *square)
{
  NqBoardLayout layout = nq_board_view_get_layout (self->view);

  return nq_board_layout_find_square (&layout, point, square);
}

static void
zoom_at (Gestures *self, double factor, NqPoint point)
{
  NqBoardLayout layout = nq_board_view_get_layout (self->view);
  NqViewport viewport = nq_board_view_get_viewport (self->view);

  point.x = CLAMP (point.x, layout.frame.x, layout.frame.x + layout.side);
  point.y = CLAMP (point.y, layout.frame.y, layout.frame.y + layout.side);
  nq_viewport_zoom (&viewport, factor, nq_board_layout_to_squares (&layout, point));
  nq_board_view_set_viewport (self->view, viewport);
}

static void
motion_cb (Gestures *self, double x, double y)
{
  NqSquare square;

  self->pointer = (NqPoint){ x, y };
  nq_board_view_set_hover (self->view, find_square (self, self->pointer, &square) ? &square : NULL);
}

static void
leave_cb (Gestures *self)
{
  nq_board_view_set_hover (self->view, NULL);
}

static void
drag_begin_cb (Gestures *self, double x, double y)
{
  self->pressed_at = (NqPoint){ x, y };
  self->dragged_by = (NqPoint){ 0, 0 };
  self->is_click = TRUE;
}

static void
drag_update_cb (Gestures *self, double x, double y)
{
  NqViewport viewport = nq_board_view_get_viewport (self->view);
  double cell = nq_board_view_get_layout (self->view).cell;

  if (!nq_viewport_is_zoomed (&viewport) ||
      (self->is_click &&
       !gtk_drag_check_threshold (GTK_WIDGET (self->view), 0, 0, (int) x, (int) y)))
    return;

  nq_viewport_pan (&viewport,
                   (NqPoint){ (self->dragged_by.x - x) / cell, (self->dragged_by.y - y) / cell });
  self->dragged_by = (NqPoint){ x, y };
  self->is_click = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), "grabbing");
  nq_board_view_set_viewport (self->view, viewport);
}

/* As with a button, a press counts if it ends on the square where it began. */
static void
drag_end_cb (Gestures *self, double x, double y)
{
  NqSquare pressed;
  NqSquare released;

  gtk_widget_set_cursor (GTK_WIDGET (self->view), NULL);
  if (self->is_click && find_square (self, self->pressed_at, &pressed) &&
      find_square (self, (NqPoint){ self->pressed_at.x + x, self->pressed_at.y + y }, &released) &&
      nq_square_equal (pressed, released))
    nq_board_view_click (self->view, pressed, NQ_PIECE_QUEEN);
}

static void
cross_cb (Gestures *self, double x, double y)
{
  NqSquare square;

  self->is_click = FALSE;
  if (find_square (self, (NqPoint){ x, y }, &square))
    nq_board_view_click (self->view, square, NQ_PIECE_CROSS);
}

static void
second_button_cb (Gestures *self, int n_presses, double x, double y)
{
  cross_cb (self, x, y);
}

static void
cancel_click_cb (Gestures *self)
{
  self->is_click = FALSE;
}

static gboolean
scroll_cb (Gestures *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  NqBoardLayout layout = nq_board_view_get_layout (self->view);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  gboolean in_notches = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  if (!layout.zoomed && layout.cell > LARGEST_CELL_FOR_PLAIN_WHEEL &&
      (modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  zoom_at (self, pow (ZOOM_PER_NOTCH, in_notches ? -dy : -dy / PIXELS_PER_NOTCH), self->pointer);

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
  zoom_at (self, scale / self->pinched_by, centre);
  self->pinched_by = scale;
}

static gpointer
add_controller (NqBoardView *view, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (view), controller);

  return controller;
}

void
nq_add_board_gestures (NqBoardView *view)
{
  Gestures *self = g_new0 (Gestures, 1);
  gpointer motion = add_controller (view, gtk_event_controller_motion_new ());
  gpointer drag = add_controller (view, gtk_gesture_drag_new ());
  gpointer second_button = add_controller (
      view, g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
  gpointer long_press = add_controller (view, gtk_gesture_long_press_new ());
  gpointer pinch = add_controller (view, gtk_gesture_zoom_new ());
  gpointer scroll =
      add_controller (view, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));

  self->view = view;
  g_object_set_data_full (G_OBJECT (view), "nq-gestures", self, g_free);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_click_cb), self);
  g_signal_connect_swapped (second_button, "pressed", G_CALLBACK (second_button_cb), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (cross_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
}
