/* Messages for the user: a short one under the board, or a dialog. */

#include "nq-messages.h"

#include <adwaita.h>

#include "nq-after-layout.h"
#include "nq-announce.h"
#include "nq-i18n.h"

/**
 * nq_present_dialog:
 * @dialog: a new window that is transient for another, and goes away with it
 */
void
nq_present_dialog (gpointer dialog)
{
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  nq_announce_focus_when_active (dialog);
  gtk_window_present (dialog);
}

static gboolean
close_cb (gpointer window)
{
  gtk_window_close (window);

  return G_SOURCE_REMOVE;
}

/**
 * nq_close_after_dialog:
 *
 * Closes @window in a moment. A dialog must not lose its parent while it is still responding.
 */
void
nq_close_after_dialog (GtkWindow *window)
{
  nq_call_after_layout (window, close_cb);
}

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
 * Shows a message that is too long or too grave to stand under the board.
 */
void
nq_show_alert (GtkWidget *widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));

  /* At the start, it waits until its window is on screen. */
  if (gtk_widget_get_mapped (widget))
    nq_present_dialog (dialog);
  else
    g_signal_connect_object (widget, "map", G_CALLBACK (nq_present_dialog), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
