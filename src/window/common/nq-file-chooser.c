/* Asks for files on this computer to open, or for one to write. */

#include "nq-file-chooser.h"

#include "nq-i18n.h"
#include "nq-messages.h"

#define CHOOSER_KEY "nq-file-chooser"
#define OWNER_KEY "nq-owner"

/**
 * nq_get_local_path:
 *
 * Returns: (transfer full) (nullable): the path of @file, or %NULL after telling the user that it
 * has none
 */
char *
nq_get_local_path (GtkWindow *window, GFile *file)
{
  char *path = g_file_get_path (file);

  if (path == NULL)
    nq_widget_show_message (GTK_WIDGET (window), _ ("Only files on this computer can be used."));

  return path;
}

/**
 * nq_get_local_paths:
 * @files: (element-type GFile)
 *
 * Returns: (transfer full) (nullable): the same for all of them
 */
GStrv
nq_get_local_paths (GtkWindow *window, const GSList *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (; files != NULL; files = files->next)
    {
      g_autofree char *path = nq_get_local_path (window, files->data);

      if (path == NULL)
        return NULL;
      g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

static void
responded_cb (GtkNativeDialog *chooser, int response, NqFileChosenFunc chosen)
{
  GtkWindow *window = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GListModel) model = NULL;
  g_autoslist (GFile) files = NULL;
  g_auto (GStrv) paths = NULL;

  if (response != GTK_RESPONSE_ACCEPT || window == NULL)
    return;

  model = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));
  for (guint i = g_list_model_get_n_items (model); i-- > 0;)
    files = g_slist_prepend (files, g_list_model_get_item (model, i));

  paths = files != NULL ? nq_get_local_paths (window, files) : NULL;
  if (paths != NULL)
    chosen (g_object_get_data (G_OBJECT (chooser), OWNER_KEY), paths);
}

/**
 * nq_choose_file:
 * @suggested_name: (nullable): for a file to write; %NULL for one to open
 * @owner: lives as long as @window
 */
void
nq_choose_file (GtkWindow *window,
                const char *title,
                const char *suggested_name,
                NqFileChosenFunc chosen,
                gpointer owner)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, window,
      suggested_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  if (suggested_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  else
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);

  /* Nothing else holds a native dialog. */
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), OWNER_KEY, owner);
  g_signal_connect (chooser, "response", G_CALLBACK (responded_cb), chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
