/* Keeps moves that cannot be saved from being lost in silence. A bar says what the trouble is for
 * as long as it lasts, closing the window asks first, and both offer to save the games elsewhere.
 */

#include "nq-save-guard.h"

#include "nq-file-chooser.h"
#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-inhibit.h"
#include "nq-job.h"
#include "nq-messages.h"

typedef struct
{
  GtkWindow *window;
  NqStore *store;
  GSimpleAction *action;
  gboolean closing;           /* the window closes as soon as its moves are saved */
  gboolean closes_after_copy; /* or when the copy that the user asked for is written */
  GtkWidget *dialog;
  GPtrArray *boards; /* for that copy, while its file is being chosen */
  NqJob *job;
} Guard;

typedef struct
{
  char *path;
  GPtrArray *boards;

  GError *error;
} CopyTask;

static void
copy_in_worker (NqWorker *worker, gpointer data)
{
  CopyTask *task = data;
  NqWriter writer = { &nq_format_json };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < task->boards->len; i++)
    nq_writer_append (&writer, task->boards->pdata[i], text);

  if (!nq_format_fits_path (writer.format, task->path, &task->error) ||
      !nq_replace_file (task->path, text->str, &task->error))
    nq_prefix_error_with_file (&task->error, task->path);
}

static void
copy_task_clear (gpointer data)
{
  CopyTask *task = data;

  g_free (task->path);
  g_ptr_array_unref (task->boards);
  g_clear_error (&task->error);
}

/* The store may have saved the moves by itself meanwhile, and then notifies nothing. */
static void
close_without_saving (Guard *self)
{
  nq_store_dismiss_unsaved_moves (self->store);
  nq_close_after_dialog (self->window);
}

static void
copied_cb (gpointer owner, gpointer data)
{
  Guard *self = owner;
  const CopyTask *task = data;
  g_autofree char *name = g_filename_display_basename (task->path);
  g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”"), name);

  if (task->error != NULL)
    {
      nq_show_alert (GTK_WIDGET (self->window), _ ("The File Could Not Be Written"),
                     task->error->message);
      return;
    }

  nq_widget_show_message (GTK_WIDGET (self->window), message);
  if (self->closes_after_copy)
    close_without_saving (self);
  else
    nq_store_dismiss_unsaved_moves (self->store);
}

static void
file_chosen_cb (gpointer data, GStrv paths)
{
  static const NqTaskKind kind = { sizeof (CopyTask), copy_in_worker, copy_task_clear };
  Guard *self = data;
  CopyTask task = { g_strdup (paths[0]), g_ptr_array_ref (self->boards) };

  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, copied_cb });
}

static void
save_copy (Guard *self, gboolean then_close)
{
  g_autofree char *name = g_strconcat (_ ("queens"), ".json", NULL);

  g_clear_pointer (&self->boards, g_ptr_array_unref);
  self->boards = nq_store_dup_unsaved_positions (self->store);
  self->closes_after_copy = then_close;
  nq_choose_to_save (self->window, _ ("Save Game"), name, file_chosen_cb, self);
}

static void
save_game_cb (Guard *self)
{
  save_copy (self, FALSE);
}

static void
responded_cb (Guard *self, const char *response)
{
  self->dialog = NULL;
  self->closing = FALSE;

  if (g_str_equal (response, "discard"))
    close_without_saving (self);
  else if (g_str_equal (response, "save"))
    save_copy (self, TRUE);
}

static void
ask (Guard *self)
{
  AdwMessageDialog *dialog;

  self->dialog = adw_message_dialog_new (self->window, _ ("Your Last Moves Are Not Saved"),
                                         nq_store_get_trouble (self->store));
  dialog = ADW_MESSAGE_DIALOG (self->dialog);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard",
                                    _ ("_Quit Without Saving"), "save", _ ("_Save Game As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (responded_cb), self);
  nq_present_dialog (dialog);
}

static void
store_changed_cb (Guard *self)
{
  const char *trouble = nq_store_get_trouble (self->store);
  gboolean unsaved = nq_store_has_unsaved_moves (self->store);
  gboolean at_risk = trouble != NULL && unsaved;

  nq_window_set_trouble (NQ_WINDOW (self->window), trouble);
  g_simple_action_set_enabled (self->action, at_risk);
  nq_inhibit (self->window, "nq-unsaved", GTK_APPLICATION_INHIBIT_LOGOUT,
              at_risk ? _ ("Your Last Moves Are Not Saved") : NULL);

  if (!self->closing)
    return;

  if (!unsaved)
    {
      self->closing = FALSE;
      if (self->dialog != NULL)
        gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->dialog)));
      nq_close_after_dialog (self->window);
    }
  else if (!nq_store_is_saving (self->store) && self->dialog == NULL)
    ask (self);
}

/* A save that is under way may yet fail, so the window waits for it. */
static gboolean
close_requested_cb (Guard *self)
{
  if (!nq_store_has_unsaved_moves (self->store))
    return GDK_EVENT_PROPAGATE;

  nq_store_try_again (self->store);
  self->closing = TRUE;
  store_changed_cb (self);

  return GDK_EVENT_STOP;
}

static void
unrealized_cb (Guard *self)
{
  nq_job_cancel (&self->job);
  g_signal_handlers_disconnect_by_data (self->store, self);
  nq_store_detach (self->store);
}

static void
guard_free (gpointer data)
{
  Guard *self = data;

  g_clear_pointer (&self->boards, g_ptr_array_unref);
  g_object_unref (self->action);
  g_free (self);
}

/**
 * nq_guard_saving:
 * @store: lives until @window is closed, and is then detached
 */
void
nq_guard_saving (NqWindow *window, NqStore *store)
{
  Guard *self = g_new0 (Guard, 1);

  *self = (Guard){ GTK_WINDOW (window), store, g_simple_action_new ("save-game", NULL) };
  g_object_set_data_full (G_OBJECT (window), "nq-save-guard", self, guard_free);

  g_signal_connect_swapped (self->action, "activate", G_CALLBACK (save_game_cb), self);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (self->action));

  g_signal_connect_swapped (window, "close-request", G_CALLBACK (close_requested_cb), self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (unrealized_cb), self);
  g_signal_connect_swapped (store, "notify", G_CALLBACK (store_changed_cb), self);
  store_changed_cb (self);
}
