/* The ways out: Copy, Save, Export and Print. One runs at a time. */

#include "nq-export-actions.h"

#include "nq-close-guard.h"
#include "nq-export-dialog.h"
#include "nq-file-chooser.h"
#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-printing.h"

#define MARKS "marks"

typedef struct
{
  GtkWindow *window;
  NqExporter *exporter;
  NqExportPlan plan; /* while its file is being chosen */
} Exporting;

static void
set_clipboard (GtkWidget *window, GBytes *text, const char *message)
{
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", text),
    gdk_content_provider_new_for_bytes ("text/plain", text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  nq_widget_show_message (window, message);
}

static void
copy_png (GtkWidget *window, GBytes *png)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", png);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
  nq_widget_show_message (window, _ ("Image copied"));
}

static void
finished_cb (GtkWidget *window, NqExportTask *task)
{
  if (task->error != NULL)
    nq_show_alert (window,
                   task->path != NULL ? _ ("The File Could Not Be Written")
                                      : _ ("That Could Not Be Done"),
                   task->error->message);
  else if (task->png != NULL)
    copy_png (window, task->png);
  else if (task->text != NULL)
    set_clipboard (window, task->text,
                   task->plan.kind != NULL ? _ ("Marks copied") : _ ("Board copied"));
  else if (task->document != NULL)
    nq_print (GTK_WINDOW (window), g_steal_pointer (&task->document));
  else
    {
      g_autofree char *name = g_filename_display_basename (task->path);
      g_autofree char *message = g_strdup_printf (_ ("Saved as “%s”"), name);

      nq_widget_show_message (window, message);
    }
}

static void
start (Exporting *self, NqExportPlan plan, const char *path)
{
  /* A second launch can change the mode while a dialog is open. */
  if (plan.kind != NULL &&
      nq_mode_find_document_kind (nq_exporter_get_mode (self->exporter), plan.kind->id) == NULL)
    nq_widget_show_message (GTK_WIDGET (self->window),
                            _ ("Nothing was saved, because the page has changed."));
  else if (nq_exporter_get_file_name (self->exporter) != NULL)
    nq_widget_show_message (GTK_WIDGET (self->window), _ ("Another file is still being written."));
  else
    nq_exporter_start (self->exporter, plan, path);
}

static void
copy (Exporting *self, GVariant *id)
{
  const NqFormat *format = id != NULL ? nq_format_find (g_variant_get_string (id, NULL)) : NULL;

  if (id == NULL || (format != NULL && !nq_format_is_picture (format)))
    start (self, (NqExportPlan){ .format = format }, NULL);
}

static void
copy_image (Exporting *self)
{
  start (self, (NqExportPlan){ .format = &nq_format_png, .to_clipboard = TRUE }, NULL);
}

static void
file_chosen_cb (gpointer data, GStrv paths)
{
  Exporting *self = data;

  start (self, self->plan, paths[0]);
}

/* A table of marks may be of any sizes. Any other file is named for the size of its boards. */
static void
choose_file (Exporting *self, NqExportPlan plan, const char *title)
{
  const char *stem = plan.kind != NULL ? _ (plan.kind->file_stem) : _ ("queens");
  guint size = nq_mode_get_size (nq_exporter_get_mode (self->exporter));
  g_autofree char *name = plan.kind != NULL && g_str_equal (plan.kind->id, MARKS)
                              ? g_strdup_printf ("%s.%s", stem, plan.format->endings[0])
                              : g_strdup_printf ("%s-%u.%s", stem, size, plan.format->endings[0]);

  self->plan = plan;
  nq_choose_to_save (self->window, title, name, file_chosen_cb, self);
}

static NqExportPlan
plan_marks (const Exporting *self)
{
  return (NqExportPlan){ nq_mode_find_document_kind (nq_exporter_get_mode (self->exporter), MARKS),
                         &nq_format_csv };
}

static void
copy_marks (Exporting *self)
{
  start (self, plan_marks (self), NULL);
}

static void
save_marks (Exporting *self)
{
  choose_file (self, plan_marks (self), _ ("Save Marks"));
}

static void
save (Exporting *self, GVariant *id)
{
  const NqFormat *format =
      id != NULL ? nq_format_find (g_variant_get_string (id, NULL)) : &nq_format_json;

  if (format != NULL)
    choose_file (self, (NqExportPlan){ .format = format }, _ ("Save Board"));
}

static void
responded_cb (NqExportDialog *dialog, const char *response, Exporting *self)
{
  NqExportPlan plan;

  if (g_str_equal (response, "close") || !nq_export_dialog_get_plan (dialog, &plan, NULL))
    return;

  if (g_str_equal (response, "print"))
    start (self, plan, NULL);
  else
    choose_file (self, plan, _ ("Save"));
}

static void
show_dialog (Exporting *self, const char *kind_id)
{
  GtkWindow *dialog =
      nq_export_dialog_new (self->window, nq_exporter_get_mode (self->exporter), kind_id);

  g_signal_connect (dialog, "response", G_CALLBACK (responded_cb), self);
  nq_present_dialog (dialog);
}

static void
ask_what_to_export (Exporting *self, GVariant *kind_id)
{
  show_dialog (self, kind_id != NULL ? g_variant_get_string (kind_id, NULL) : NULL);
}

static void
save_list (Exporting *self)
{
  show_dialog (self, "list");
}

static void
print (Exporting *self)
{
  start (self, (NqExportPlan){ .format = &nq_format_pdf, .captioned = TRUE }, NULL);
}

static void
stop (Exporting *self)
{
  nq_exporter_stop (self->exporter);
}

/**
 * nq_add_export_actions:
 * @exporter: lives as long as the window has its actions
 */
void
nq_add_export_actions (NqActions *actions, NqExporter *exporter)
{
  static const NqAction table[] = {
    { "copy", G_CALLBACK (copy), "session.mode.has-board", "<Control>c", N_ ("Copy the board") },
    { "copy-as", G_CALLBACK (copy), "session.mode.has-board", .parameter_type = "s" },
    { "copy-image", G_CALLBACK (copy_image), "session.mode.has-board", "<Control><Shift>c",
      N_ ("Copy it as a picture") },
    { "copy-marks", G_CALLBACK (copy_marks), "session.marking.has-marks" },
    { "save-marks", G_CALLBACK (save_marks), "session.marking.has-marks", "<Control>s",
      N_ ("Save the marks, while marking") },
    { "save", G_CALLBACK (save), "session.mode.has-board", "<Control>s", N_ ("Save the board") },
    { "save-as", G_CALLBACK (save), "session.mode.has-board", .parameter_type = "s" },
    { "export", G_CALLBACK (ask_what_to_export), "session.mode.has-board", "<Control>e",
      N_ ("Save in any format, or print") },
    { "export-document", G_CALLBACK (ask_what_to_export), "session.mode.has-board",
      .parameter_type = "s" },
    { "save-list", G_CALLBACK (save_list), "session.mode.has-board" },
    { "print", G_CALLBACK (print), "session.mode.has-board", "<Control>p", N_ ("Print") },
    { "stop-export", G_CALLBACK (stop) },
  };
  Exporting *self = g_new0 (Exporting, 1);

  *self = (Exporting){ actions->window, exporter };
  g_object_set_data_full (G_OBJECT (self->window), "nq-exporting", self, g_free);

  nq_actions_add (actions, NQ_KEYS_FILES, table, G_N_ELEMENTS (table), self, exporter);
  g_signal_connect_object (exporter, "finished", G_CALLBACK (finished_cb), self->window,
                           G_CONNECT_SWAPPED);
  nq_guard_closing (self->window, exporter);
}

void
nq_append_copy_formats (GMenu *menu)
{
  for (const NqFormat *const *format = nq_formats; *format != NULL; format++)
    if (!nq_format_is_picture (*format))
      {
        g_autofree char *detailed = g_strconcat ("win.copy-as::", (*format)->id, NULL);

        g_menu_append (menu, _ ((*format)->name), detailed);
      }
}
