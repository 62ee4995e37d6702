/* Asks for files or folders on this computer to open, or for a file to write. */

#include "nq-file-chooser.h"

#include "nq-i18n.h"
#include "nq-messages.h"

#define CHOOSER_KEY "nq-file-chooser"
#define OWNER_KEY "nq-owner"

/**
 * nq_get_local_paths:
 * @files: (element-type GFile)
 *
 * Returns: (transfer full) (nullable): their paths, or %NULL after telling the user that one has
 * none
 */
GStrv
nq_get_local_paths (GtkWindow *window, const GSList *files)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (; files != NULL; files = files->next)
    {
      const char *path = g_file_peek_path (files->data);

      if (path == NULL)
        {
          nq_widget_show_message (GTK_WIDGET (window),
                                  _ ("Only files on this computer can be used."));
          return NULL;
        }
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

static void
show_chooser (GtkWindow *window,
              GtkFileChooserNative *chooser,
              NqFileChosenFunc chosen,
              gpointer owner)
{
  /* Nothing else holds a native dialog. */
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), OWNER_KEY, owner);
  g_signal_connect (chooser, "response", G_CALLBACK (responded_cb), chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/**
 * nq_choose_to_open:
 * @action: for files or for folders. No chooser takes both
 * @chosen: gets @window
 */
void
nq_choose_to_open (GtkWindow *window,
                   const char *title,
                   GtkFileChooserAction action,
                   NqFileChosenFunc chosen)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  show_chooser (window, chooser, chosen, window);
}

/**
 * nq_choose_to_save:
 * @owner: lives as long as @window
 */
void
nq_choose_to_save (GtkWindow *window,
                   const char *title,
                   const char *suggested_name,
                   NqFileChosenFunc chosen,
                   gpointer owner)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), suggested_name);
  show_chooser (window, chooser, chosen, owner);
}
