/* The ways in: Open, Paste, and a file or a text that is dropped on the window. */

#include "nq-import-actions.h"

#include "nq-actions.h"
#include "nq-file-chooser.h"
#include "nq-i18n.h"
#include "nq-reading-chooser.h"
#include "nq-toast.h"

static void
read_file (GtkWindow *window, const char *path)
{
  nq_importer_read_file (nq_window_get_importer (NQ_WINDOW (window)), path);
}

void
nq_window_open_file (NqWindow *window, GFile *file)
{
  g_autofree char *path = nq_get_local_path (GTK_WINDOW (window), file);

  if (path != NULL)
    read_file (GTK_WINDOW (window), path);
}

/* Takes a file or a text. */
static gboolean
read_value (NqWindow *window, const GValue *value)
{
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    {
      nq_window_open_file (window, g_value_get_object (value));
      return TRUE;
    }

  text = g_value_dup_string (value);
  bytes = g_bytes_new_take (text, text != NULL ? strlen (text) : 0);
  nq_importer_read_text (nq_window_get_importer (window), bytes);

  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NqWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (nq_window_get_importer (window) == NULL)
    return;

  if (value != NULL)
    read_value (window, value);
  else
    nq_widget_show_message (GTK_WIDGET (window), _ ("The clipboard holds no text."));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (window));
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nq_choose_file (window, _ ("Open Boards"), NULL, read_file);
}

static void
transform_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_action_get_name (G_ACTION (action));

  nq_importer_transform (nq_window_get_importer (window),
                         g_str_equal (name, "transpose") ? NQ_SYMMETRY_TRANSPOSE
                         : g_str_equal (name, "rotate")  ? NQ_SYMMETRY_QUARTER_TURN
                                                         : NQ_SYMMETRY_MIRROR);
}

static void
stop_reading_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nq_importer_stop (nq_window_get_importer (window));
}

static void
close_marking_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  nq_importer_close_marking (nq_window_get_importer (window));
}

static void
failed_cb (GtkWidget *window, const char *message)
{
  nq_show_alert (window, _ ("The Text Could Not Be Read"), message);
}

static void
importer_changed_cb (NqTaskBar *task_bar, NqImporter *importer)
{
  if (nq_importer_is_busy (importer))
    nq_task_bar_begin (task_bar, _ ("Reading…"), "win.stop-reading");
  else
    nq_task_bar_end (task_bar);
}

static void
update_enabled (GActionMap *map, NqSession *session)
{
  NqMode *mode = nq_session_get_current_mode (session);
  gboolean has_queens = nq_mode_has_board (mode) && !nq_board_is_empty (nq_mode_get_board (mode));

  nq_set_action_enabled (map, "transpose", has_queens);
  nq_set_action_enabled (map, "rotate", has_queens);
  nq_set_action_enabled (map, "mirror", has_queens);
}

void
nq_add_import_actions (NqWindow *window, NqTaskBar *task_bar)
{
  static const GActionEntry entries[] = {
    { .name = "close-marking", .activate = close_marking_cb },
    { .name = "mirror", .activate = transform_cb },
    { .name = "open", .activate = open_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "rotate", .activate = transform_cb },
    { .name = "stop-reading", .activate = stop_reading_cb },
    { .name = "transpose", .activate = transform_cb },
  };
  NqImporter *importer = nq_window_get_importer (window);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);

  gtk_drop_target_set_gtypes (drop, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (read_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));

  g_signal_connect_object (importer, "failed", G_CALLBACK (failed_cb), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (importer, "ambiguous", G_CALLBACK (nq_show_reading_chooser), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (importer, "changed", G_CALLBACK (importer_changed_cb), task_bar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_window_get_session (window), "changed", G_CALLBACK (update_enabled),
                           window, G_CONNECT_SWAPPED);
  update_enabled (G_ACTION_MAP (window), nq_window_get_session (window));
}
