/* The ways in: Open, Paste, and files, folders or a text that are dropped on the window. */

#include "nq-import-actions.h"

#include "nq-file-chooser.h"
#include "nq-i18n.h"
#include "nq-messages.h"

/* Returns NULL once the window is closed. */
static NqImporter *
get_importer (gpointer window)
{
  NqImporter *importer;

  g_object_get (window, "importer", &importer, NULL);
  if (importer != NULL)
    g_object_unref (importer);

  return importer;
}

static void
read_paths (gpointer window, GStrv paths)
{
  nq_importer_read_files (get_importer (window), paths, paths);
}

/**
 * nq_import_files:
 * @files: (element-type GFile)
 * @names: as they were typed, which is how the marks give them
 */
void
nq_import_files (GtkWindow *window, const GSList *files, GStrv names)
{
  g_auto (GStrv) paths = nq_get_local_paths (window, files);

  if (paths != NULL)
    nq_importer_read_files (get_importer (window), paths, names);
}

void
nq_import_stream (GtkWindow *window, GInputStream *stream)
{
  nq_importer_read_stream (get_importer (window), stream);
}

static gboolean
read_files (GtkWindow *window, const GSList *files)
{
  g_auto (GStrv) paths = nq_get_local_paths (window, files);

  if (paths != NULL)
    read_paths (window, paths);

  return paths != NULL;
}

static gboolean
is_empty_list (const GValue *value)
{
  return G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) && g_value_get_boxed (value) == NULL;
}

/* Takes a list of files or a text. */
static gboolean
read_value (GtkWindow *window, const GValue *value)
{
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  if (G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST))
    return !is_empty_list (value) && read_files (window, g_value_get_boxed (value));

  text = g_value_dup_string (value);
  bytes = g_bytes_new_take (text, text != NULL ? strlen (text) : 0);
  nq_importer_read_text (get_importer (window), bytes);

  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (get_importer (window) == NULL)
    return;

  if (value != NULL && !is_empty_list (value))
    read_value (window, value);
  else
    nq_widget_show_message (GTK_WIDGET (window), _ ("The clipboard holds no text."));
}

static void
paste (GtkWidget *window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_file ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (window));
}

static void
choose_files (GtkWindow *window)
{
  nq_choose_to_open (window, _ ("Open Boards"), GTK_FILE_CHOOSER_ACTION_OPEN, read_paths);
}

static void
choose_folders (GtkWindow *window)
{
  nq_choose_to_open (window, _ ("Open a Folder to Mark"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                     read_paths);
}

/**
 * nq_add_import_actions:
 * @importer: the window's property of that name
 */
void
nq_add_import_actions (NqActions *actions, NqImporter *importer)
{
  static const NqAction window_actions[] = {
    { "open", G_CALLBACK (choose_files), NULL, "<Control>o", N_ ("Open") },
    { "open-folder", G_CALLBACK (choose_folders), NULL, "<Control><Shift>o", N_ ("Open a folder") },
    { "paste", G_CALLBACK (paste), NULL, "<Control>v", N_ ("Paste") },
  };
  static const NqAction stop_action = { "stop-reading", G_CALLBACK (nq_importer_stop) };
  GtkWindow *window = actions->window;
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  nq_actions_add (actions, NQ_KEYS_FILES, window_actions, G_N_ELEMENTS (window_actions), window,
                  NULL);
  nq_actions_add (actions, NQ_KEYS_FILES, &stop_action, 1, importer, NULL);

  gtk_drop_target_set_gtypes (drop, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (read_value), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
