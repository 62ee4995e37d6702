/* Keeps a file that is being written from being lost. Meanwhile logging out is held up, and closing
 * the window waits for the file. If that takes a while, a dialog says so and offers to give it up.
 */

#include "nq-close-guard.h"

#include <adwaita.h>

#include "nq-i18n.h"
#include "nq-inhibit.h"
#include "nq-messages.h"

#define ASK_AFTER_MS 300

typedef struct
{
  GtkWindow *window;
  NqExporter *exporter;
  gboolean closing;
  guint ask_id;
  GtkWidget *dialog;
} Guard;

static void
stop_waiting (Guard *self)
{
  self->closing = FALSE;
  g_clear_handle_id (&self->ask_id, g_source_remove);
  if (self->dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->dialog)));
}

static void
responded_cb (Guard *self, const char *response)
{
  self->dialog = NULL;
  stop_waiting (self);
  if (!g_str_equal (response, "quit"))
    return;

  nq_exporter_stop (self->exporter);
  nq_close_after_dialog (self->window);
}

static void
ask_cb (gpointer data)
{
  Guard *self = data;
  AdwMessageDialog *dialog;

  self->ask_id = 0;
  self->dialog = adw_message_dialog_new (self->window, _ ("A File Is Still Being Written"), NULL);
  dialog = ADW_MESSAGE_DIALOG (self->dialog);
  adw_message_dialog_format_body (dialog, _ ("The window will close when “%s” is complete."),
                                  nq_exporter_get_file_name (self->exporter));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Stay Open"), "quit",
                                    _ ("_Quit Without Saving"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "quit", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (responded_cb), self);
  nq_present_dialog (dialog);
}

static gboolean
close_requested_cb (Guard *self)
{
  if (nq_exporter_get_file_name (self->exporter) == NULL)
    return GDK_EVENT_PROPAGATE;

  if (!self->closing)
    self->ask_id = g_timeout_add_once (ASK_AFTER_MS, ask_cb, self);
  self->closing = TRUE;

  return GDK_EVENT_STOP;
}

/* After a failure the window stays, so that its message can be read. */
static void
finished_cb (Guard *self, const NqExportTask *task)
{
  gboolean closes = self->closing && task->error == NULL;

  stop_waiting (self);
  if (closes)
    gtk_window_close (self->window);
}

static void
file_changed_cb (Guard *self)
{
  gboolean writing = nq_exporter_get_file_name (self->exporter) != NULL;

  g_clear_handle_id (&self->ask_id, g_source_remove);
  if (writing)
    stop_waiting (self);
  nq_inhibit (self->window, "nq-writing", GTK_APPLICATION_INHIBIT_LOGOUT,
              writing ? _ ("A file is being written") : NULL);
}

/**
 * nq_guard_closing:
 * @exporter: is stopped before @window goes away
 */
void
nq_guard_closing (GtkWindow *window, NqExporter *exporter)
{
  Guard *self = g_new0 (Guard, 1);

  *self = (Guard){ window, exporter };
  g_object_set_data_full (G_OBJECT (window), "nq-close-guard", self, g_free);

  g_signal_connect_swapped (window, "close-request", G_CALLBACK (close_requested_cb), self);
  g_signal_connect_swapped (exporter, "notify::file-name", G_CALLBACK (file_changed_cb), self);
  g_signal_connect_swapped (exporter, "finished", G_CALLBACK (finished_cb), self);
}
