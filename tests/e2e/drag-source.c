/* Usage: drag-source file|text CONTENT
 *
 * A small window to drag something from. It prints each stage of the drag, so that a test can wait
 * for it, and ends with the drag.
 */

#include <gtk/gtk.h>

static void
entered_cb (void)
{
  g_print ("entered\n");
}

static void
action_selected_cb (GdkDrag *drag)
{
  if (gdk_drag_get_selected_action (drag) != 0)
    g_print ("accepted\n");
}

static void
begun_cb (GtkDragSource *source, GdkDrag *drag)
{
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (action_selected_cb), NULL);
  g_print ("begun\n");
}

static GdkContentProvider *
create_content (const char *kind, const char *content)
{
  g_autoptr (GFile) file = NULL;

  if (g_str_equal (kind, "text"))
    return gdk_content_provider_new_typed (G_TYPE_STRING, content);

  file = g_file_new_for_path (content);

  return gdk_content_provider_new_typed (G_TYPE_FILE, file);
}

int
main (int argc, char **argv)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GdkContentProvider) content = NULL;
  GtkEventController *motion;
  GtkDragSource *source;
  GtkWidget *window;

  g_assert_cmpint (argc, ==, 3);
  g_setenv ("GTK_A11Y", "none", TRUE);
  gtk_init ();

  content = create_content (argv[1], argv[2]);
  source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  g_signal_connect (source, "drag-begin", G_CALLBACK (begun_cb), NULL);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (g_main_loop_quit), loop);

  motion = gtk_event_controller_motion_new ();
  g_signal_connect (motion, "enter", entered_cb, NULL);

  window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                         "default-width", 180, "default-height", 180, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (window, motion);
  gtk_window_present (GTK_WINDOW (window));
  g_main_loop_run (loop);

  return 0;
}
