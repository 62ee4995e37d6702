/* Asks for a file on this computer, to open or to write. */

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

static void
responded_cb (GtkNativeDialog *chooser, int response, NqFileChosenFunc chosen)
{
  GtkWindow *window = gtk_native_dialog_get_transient_for (chooser);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;
  g_autofree char *path = file != NULL && window != NULL ? nq_get_local_path (window, file) : NULL;

  if (path != NULL)
    chosen (g_object_get_data (G_OBJECT (chooser), OWNER_KEY), path);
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

  /* Nothing else holds a native dialog. */
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), OWNER_KEY, owner);
  g_signal_connect (chooser, "response", G_CALLBACK (responded_cb), chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
