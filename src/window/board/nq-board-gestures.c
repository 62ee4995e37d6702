/* What the pointer and fingers do on a board: click, move a queen, cross out, pan and zoom. */

#include "nq-board-gestures.h"

#include <math.h>

#include "nq-wheel.h"

/* On larger squares a wheel that is brushed by accident does nothing; Ctrl makes it zoom. */
#define LARGEST_CELL_FOR_PLAIN_WHEEL 24

/* What a press has turned into. */
typedef enum
{
  PRESS_SPENT,
  PRESS_UNDECIDED,
  PRESS_CARRYING,
  PRESS_CROSSING,
  PRESS_PANNING,
} Press;

typedef struct
{
  NqBoardView *view;
  NqPoint pointer;
  NqPoint pressed_at;
  NqPoint dragged_to;
  NqPoint pinched_at;
  double pinched_by;
  Press press;
  guint button;
  const NqMode *pressed_mode;
  guint pressed_size;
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

  point.x = CLAMP (point.x, layout.frame.x, layout.frame.x + layout.side);
  point.y = CLAMP (point.y, layout.frame.y, layout.frame.y + layout.side);
  nq_board_view_zoom_at (self->view, factor, nq_board_layout_to_squares (&layout, point));
}

static void
motion_cb (Gestures *self, double x, double y)
{
  NqSquare square;

  /* GTK also reports a pointer that stands still while the widgets around it change. */
  if (x == self->pointer.x && y == self->pointer.y)
    return;

  self->pointer = (NqPoint){ x, y };
  nq_board_view_set_hover (self->view, find_square (self, self->pointer, &square) ? &square : NULL);
}

static void
leave_cb (Gestures *self)
{
  nq_board_view_set_hover (self->view, NULL);
}

static void
pan (Gestures *self, NqPoint from, NqPoint to)
{
  NqViewport viewport = nq_board_view_get_viewport (self->view);
  double cell = nq_board_view_get_layout (self->view).cell;

  nq_viewport_pan (&viewport, (NqPoint){ (from.x - to.x) / cell, (from.y - to.y) / cell });
  nq_board_view_set_viewport (self->view, viewport);
}

static NqScene
get_scene (Gestures *self)
{
  return nq_mode_get_scene (nq_board_view_get_mode (self->view));
}

/* A key can change the size or the mode while a button is down. The press was not meant for the
 * board that is there now.
 */
static void
end_press_on_other_board (Gestures *self)
{
  NqMode *mode = nq_board_view_get_mode (self->view);

  if (mode != self->pressed_mode || nq_mode_get_size (mode) != self->pressed_size)
    self->press = PRESS_SPENT;
}

static gboolean
means_cross (Gestures *self)
{
  return self->button == GDK_BUTTON_SECONDARY || get_scene (self).crosses_out;
}

static gboolean
has_queen (Gestures *self, NqSquare square)
{
  return nq_board_has_queen (nq_attacks_get_board (get_scene (self).attacks), square);
}

/* A run of crosses that begins on a queen leaves her standing. Cancelling ends the last run, which
 * this one would otherwise continue.
 */
static void
begin_run (Gestures *self, NqSquare square)
{
  if (has_queen (self, square))
    nq_board_view_drag (self->view, NQ_DRAG_CANCEL, NULL);
  else
    nq_board_view_click (self->view, square, NQ_PIECE_CROSS);
  self->press = PRESS_CROSSING;
}

static void
decide (Gestures *self)
{
  NqSquare square;

  self->press = PRESS_PANNING;
  if (self->button == GDK_BUTTON_MIDDLE || !find_square (self, self->pressed_at, &square))
    return;

  if (means_cross (self))
    begin_run (self, square);
  else if (nq_board_view_drag (self->view, NQ_DRAG_PICK_UP, &square))
    self->press = PRESS_CARRYING;
  else if (!nq_board_view_get_layout (self->view).zoomed)
    self->press = PRESS_UNDECIDED;
}

/* A fast drag passes over several squares between two events, and each gets its cross. */
static void
cross_along (Gestures *self, NqPoint from, NqPoint to)
{
  guint n_steps = 1 + (guint) (2 * hypot (to.x - from.x, to.y - from.y) /
                               nq_board_view_get_layout (self->view).cell);
  NqSquare square;

  for (guint i = 1; i <= n_steps; i++)
    if (find_square (self,
                     (NqPoint){ from.x + (to.x - from.x) * i / n_steps,
                                from.y + (to.y - from.y) * i / n_steps },
                     &square) &&
        !nq_board_view_drag (self->view, NQ_DRAG_CROSS_MORE, &square))
      return;
}

static void
drag_begin_cb (Gestures *self, double x, double y, GtkGestureSingle *gesture)
{
  self->dragged_to = self->pressed_at = (NqPoint){ x, y };
  self->button = gtk_gesture_single_get_current_button (gesture);
  self->press = PRESS_UNDECIDED;
  self->pressed_mode = nq_board_view_get_mode (self->view);
  self->pressed_size = nq_board_view_get_viewport (self->view).size;
}

static void
drag_update_cb (Gestures *self, double x, double y)
{
  NqPoint point = { self->pressed_at.x + x, self->pressed_at.y + y };
  NqSquare square;

  end_press_on_other_board (self);
  if (self->press == PRESS_UNDECIDED &&
      gtk_drag_check_threshold (GTK_WIDGET (self->view), 0, 0, (int) x, (int) y))
    decide (self);
  if (self->press <= PRESS_UNDECIDED)
    return;

  if (self->press == PRESS_CARRYING)
    {
      nq_board_view_set_hand (self->view, point);
      nq_board_view_drag (self->view, NQ_DRAG_CARRY,
                          find_square (self, point, &square) ? &square : NULL);
    }
  else if (self->press == PRESS_CROSSING)
    cross_along (self, self->dragged_to, point);
  else
    pan (self, self->dragged_to, point);

  self->dragged_to = point;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   self->press == PRESS_CROSSING ? NULL : "grabbing");
}

/* As with a button, a click counts if it ends on the square where it began. */
static void
click (Gestures *self, NqPoint released_at)
{
  NqSquare pressed;
  NqSquare released;

  if (self->button == GDK_BUTTON_MIDDLE)
    return;
  if (!find_square (self, self->pressed_at, &pressed) ||
      !find_square (self, released_at, &released))
    return;

  if (nq_square_equal (pressed, released))
    nq_board_view_click (self->view, pressed, means_cross (self) ? NQ_PIECE_CROSS : NQ_PIECE_QUEEN);
}

static void
drag_end_cb (Gestures *self, double x, double y)
{
  gtk_widget_set_cursor (GTK_WIDGET (self->view), NULL);

  end_press_on_other_board (self);
  if (self->press == PRESS_CARRYING)
    nq_board_view_drag (self->view, NQ_DRAG_DROP, NULL);
  else if (self->press == PRESS_UNDECIDED)
    click (self, (NqPoint){ self->pressed_at.x + x, self->pressed_at.y + y });

  self->press = PRESS_SPENT;
}

/* A long press crosses out, but not on a queen: there it is the slow start of a drag. */
static void
long_pressed_cb (Gestures *self)
{
  NqSquare square;

  end_press_on_other_board (self);
  if (self->press == PRESS_UNDECIDED && find_square (self, self->pressed_at, &square) &&
      !has_queen (self, square))
    begin_run (self, square);
}

static void
cancel_press_cb (Gestures *self)
{
  if (self->press == PRESS_CARRYING)
    nq_board_view_drag (self->view, NQ_DRAG_CANCEL, NULL);
  self->press = PRESS_SPENT;
}

static gboolean
scroll_cb (Gestures *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  NqBoardLayout layout = nq_board_view_get_layout (self->view);
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (!layout.zoomed && layout.cell > LARGEST_CELL_FOR_PLAIN_WHEEL &&
      (modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  zoom_at (self, nq_wheel_get_zoom (scroll, dy), self->pointer);

  return GDK_EVENT_STOP;
}

static void
pinch_begin_cb (Gestures *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  self->pinched_by = 1;
  self->pinched_at = self->pointer;
  gtk_gesture_get_bounding_box_center (pinch, &self->pinched_at.x, &self->pinched_at.y);
  cancel_press_cb (self);
}

static void
pinch_cb (Gestures *self, double scale, GtkGesture *pinch)
{
  NqPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (pinch, &centre.x, &centre.y);
  pan (self, self->pinched_at, centre);
  zoom_at (self, scale / self->pinched_by, centre);
  self->pinched_at = centre;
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
  gpointer drag = add_controller (view, g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL));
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
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (cancel_press_cb), self);
  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (long_pressed_cb), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinch_cb), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scroll_cb), self);
}
