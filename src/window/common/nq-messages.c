/* Messages for the user: a short one under the board, or an alert. */

#include "nq-messages.h"

#include <adwaita.h>

#include "nq-i18n.h"

/**
 * nq_widget_show_message:
 * @text: plain text
 *
 * Has the window of @widget show @text in place of the sentence for a few seconds.
 */
void
nq_widget_show_message (GtkWidget *widget, const char *text)
{
  gtk_widget_activate_action (widget, "win.show-message", "s", text);
}

/**
 * nq_show_alert:
 * @body: plain text
 *
 * Shows a message that is too long or too grave for that.
 */
void
nq_show_alert (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);

  /* Over its window, not before it. */
  if (gtk_widget_get_mapped (widget))
    gtk_window_present (GTK_WINDOW (dialog));
  else
    g_signal_connect_object (widget, "map", G_CALLBACK (gtk_window_present), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
