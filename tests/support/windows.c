/* Opens the real window in the test's own process, and drives it. */

#include "windows.h"

#include "nq-application.h"
#include "waiting.h"
#include "warnings.h"

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, LIBADWAITA_LABEL_WARNING))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, data);
}

GtkApplication *
start_application (void)
{
  GApplication *application = G_APPLICATION (nq_application_new ());

  g_log_set_writer_func (write_log, NULL, NULL);
  g_assert_true (g_application_register (application, NULL, NULL));

  return GTK_APPLICATION (application);
}

NqWindow *
open_window (GtkApplication *application)
{
  NqWindow *window = nq_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  wait_until (gtk_widget_get_mapped (GTK_WIDGET (window)));
  wait_for_frame (window);

  return window;
}

static void
painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

/* Returns once all that has changed so far is on screen. */
void
wait_for_frame (NqWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until (painted);
  g_signal_handler_disconnect (clock, handler);
}

/* As in "solve", "mode::play" or "size(uint32 8)". A disabled action does nothing. */
void
activate (NqWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (g_action_group_has_action (G_ACTION_GROUP (window), name));
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

/* Returns once its session and its workers are gone. */
void
close_window (NqWindow *window)
{
  gpointer session = nq_window_get_session (window);

  g_object_add_weak_pointer (session, &session);
  gtk_window_destroy (GTK_WINDOW (window));
  wait_until (session == NULL);
  wait_for_workers ();
}

/* The first descendant of that type, or NULL. */
GtkWidget *
find_widget (gpointer parent, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (parent, type) ? parent : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (parent); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, type);

  return found;
}
