/* The ways out: Copy, Save, Export and Print. One runs at a time. */

#include "nq-export-actions.h"

#include "nq-actions.h"
#include "nq-export-dialog.h"
#include "nq-file-chooser.h"
#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-printing.h"
#include "nq-toast.h"

#define EXPORTER_KEY "nq-exporter"

typedef struct
{
  NqWindow *window;
  NqTaskBar *task_bar;
  NqExportPlan plan; /* while its file is being chosen */
  NqJob *job;
  char *path; /* of that job */
} Exporter;

static void
exporter_free (gpointer data)
{
  Exporter *self = data;

  g_clear_pointer (&self->job, nq_job_release);
  g_free (self->path);
  g_free (self);
}

static void
end_job (Exporter *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  nq_task_bar_end (self->task_bar);
}

static void
set_clipboard (GtkWidget *window, GBytes *text)
{
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", text),
    gdk_content_provider_new_for_bytes ("text/plain", text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  nq_widget_show_message (window, _ ("Board copied"));
}

static void
advanced_cb (gpointer self, double fraction)
{
  nq_task_bar_set_fraction (((Exporter *) self)->task_bar, fraction);
}

static void
finished_cb (gpointer data, const GError *error, GBytes *text, NqDocument **document)
{
  Exporter *self = data;
  GtkWidget *window = GTK_WIDGET (self->window);

  end_job (self);
  if (error != NULL)
    nq_show_alert (window,
                   self->path != NULL ? _ ("The File Could Not Be Written")
                                      : _ ("That Could Not Be Done"),
                   error->message);
  else if (text != NULL)
    set_clipboard (window, text);
  else if (*document != NULL)
    nq_print (GTK_WINDOW (window), g_steal_pointer (document));
  else
    {
      g_autofree char *name = g_filename_display_basename (self->path);
      g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”"), name);

      nq_widget_show_message (window, message);
    }
}

static void
start (Exporter *self, NqExportPlan plan, const char *path)
{
  static const NqExportFuncs funcs = { advanced_cb, finished_cb };
  NqSession *session = nq_window_get_session (self->window);

  /* A second launch can change the mode while a dialog is open. */
  if (plan.kind != NQ_EXPORT_BOARD && plan.kind != nq_session_get_document_kind (session))
    return;

  if (self->job != NULL && self->path != NULL)
    {
      nq_widget_show_message (GTK_WIDGET (self->window),
                              _ ("Another file is still being written."));
      return;
    }

  end_job (self);
  g_free (self->path);
  self->path = g_strdup (path);
  self->job = nq_start_export (session, plan, path, &funcs, self);
  nq_task_bar_begin (self->task_bar, _ ("Exporting…"), "win.stop-export");
}

static void
copy_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  NqExportPlan plan = { NQ_EXPORT_BOARD, NULL };

  if (name == NULL || ((plan.format = nq_format_find (g_variant_get_string (name, NULL))) != NULL &&
                       !nq_format_is_picture (plan.format)))
    start (self, plan, NULL);
}

/* A board goes by the file's ending, if that names a format. */
static void
file_chosen_cb (GtkWindow *window, const char *path)
{
  Exporter *self = g_object_get_data (G_OBJECT (window), EXPORTER_KEY);

  if (self->plan.kind == NQ_EXPORT_BOARD && nq_format_find_for_path (path) != NULL)
    self->plan.format = nq_format_find_for_path (path);

  start (self, self->plan, path);
}

static void
choose_file (Exporter *self, NqExportPlan plan, const char *title)
{
  const char *const stems[] = { _ ("queens"), _ ("slides"), _ ("solutions"), _ ("puzzles") };
  g_autofree char *name = g_strdup_printf (
      "%s-%u.%s", stems[plan.kind], nq_session_get_size (nq_window_get_session (self->window)),
      plan.format->endings[0]);

  self->plan = plan;
  nq_choose_file (GTK_WINDOW (self->window), title, name, file_chosen_cb);
}

static void
save_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  NqExportPlan plan = { NQ_EXPORT_BOARD, &nq_format_json };

  if (name == NULL || (plan.format = nq_format_find (g_variant_get_string (name, NULL))) != NULL)
    choose_file (self, plan, _ ("Save Board"));
}

static void
plan_chosen_cb (gpointer self, NqExportPlan plan, gboolean printing)
{
  if (printing)
    start (self, plan, NULL);
  else
    choose_file (self, plan, _ ("Export"));
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Exporter *self = data;

  nq_show_export_dialog (GTK_WIDGET (self->window), nq_window_get_session (self->window),
                         plan_chosen_cb, self);
}

static void
print_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start (self, nq_export_kind_suggest_plan (NQ_EXPORT_BOARD), NULL);
}

static void
stop_export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  end_job (self);
}

static const GActionEntry entries[] = {
  { .name = "copy", .activate = copy_cb },
  { .name = "copy-as", .activate = copy_cb, .parameter_type = "s" },
  { .name = "export", .activate = export_cb },
  { .name = "print", .activate = print_cb },
  { .name = "save", .activate = save_cb },
  { .name = "save-as", .activate = save_cb, .parameter_type = "s" },
};

static void
update_enabled (GActionMap *map, NqSession *session)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    nq_set_action_enabled (map, entries[i].name,
                           nq_mode_has_board (nq_session_get_current_mode (session)));
}

static void
window_closed_cb (Exporter *self)
{
  g_clear_pointer (&self->job, nq_job_release);
}

void
nq_add_export_actions (NqWindow *window, NqTaskBar *task_bar)
{
  Exporter *self = g_new0 (Exporter, 1);
  GActionMap *map = G_ACTION_MAP (window);

  *self = (Exporter){ window, task_bar };
  g_object_set_data_full (G_OBJECT (window), EXPORTER_KEY, self, exporter_free);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action_entries (
      map, &(GActionEntry){ .name = "stop-export", .activate = stop_export_cb }, 1, self);

  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (window_closed_cb), self);
  g_signal_connect_object (nq_window_get_session (window), "changed", G_CALLBACK (update_enabled),
                           map, G_CONNECT_SWAPPED);
}
