/* On the full screen, the controls and the pointer show only while the pointer moves. */

#include "nq-presentation.h"

#define REST_AFTER_MS 2500

typedef struct
{
  GtkWidget *window;
  guint timeout_id;
  double x;
  double y;
} Pointer;

static void
rest_cb (gpointer data)
{
  Pointer *self = data;

  self->timeout_id = 0;
  gtk_widget_add_css_class (self->window, "at-rest");
  gtk_widget_set_cursor_from_name (self->window, "none");
}

static void
wake (Pointer *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_remove_css_class (self->window, "at-rest");
  gtk_widget_set_cursor (self->window, NULL);
  if (gtk_window_is_fullscreen (GTK_WINDOW (self->window)))
    self->timeout_id = g_timeout_add_once (REST_AFTER_MS, rest_cb, self);
}

/* GTK also reports a pointer that stands still while the widgets under it change. */
static void
motion_cb (Pointer *self, double x, double y)
{
  if (x != self->x || y != self->y)
    wake (self);

  self->x = x;
  self->y = y;
}

static void
pointer_free (gpointer data)
{
  g_clear_handle_id (&((Pointer *) data)->timeout_id, g_source_remove);
  g_free (data);
}

void
nq_hide_controls_at_rest (GtkWindow *window)
{
  Pointer *self = g_new0 (Pointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *touch = g_object_new (GTK_TYPE_GESTURE_CLICK, "touch-only", TRUE,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  self->window = GTK_WIDGET (window);
  g_object_set_data_full (G_OBJECT (window), "nq-pointer", self, pointer_free);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (touch, "pressed", G_CALLBACK (wake), self);
  g_signal_connect_swapped (window, "notify::fullscreened", G_CALLBACK (wake), self);
  gtk_widget_add_controller (self->window, motion);
  gtk_widget_add_controller (self->window, touch);
}
