/* NqExportDialog asks what to export or print: the board, or a range of the mode's document.
 * Its responses are `export`, `print` and `close`.
 */

#include "nq-export-dialog.h"

#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-template.h"

struct _NqExportDialog
{
  AdwMessageDialog parent_instance;

  const NqDocumentKind *kind;

  AdwComboRow *subject_row;
  GtkStringList *subjects;
  AdwComboRow *format_row;
  GtkSwitch *caption_switch;
  GtkEditable *first_row;
  GtkEditable *count_row;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_MESSAGE_DIALOG)

static gboolean
is_document (NqExportDialog *self, guint subject)
{
  return subject == 1;
}

static gboolean
has_first (NqExportDialog *self, guint subject)
{
  return is_document (self, subject) && self->kind->first_label != NULL;
}

static void
check_cb (NqExportDialog *self)
{
  g_autoptr (GError) error = NULL;
  NqExportPlan plan;
  gboolean valid = nq_export_dialog_get_plan (self, &plan, &error);

  g_object_set (self->fault, "visible", !valid, "label", valid ? "" : error->message, NULL);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "print", valid);
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "export", valid);
}

static void
nq_export_dialog_class_init (NqExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  nq_set_template (widget_class, "export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, subject_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, subjects);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption_switch);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, fault);
  gtk_widget_class_bind_template_callback (widget_class, is_document);
  gtk_widget_class_bind_template_callback (widget_class, has_first);
  gtk_widget_class_bind_template_callback (widget_class, check_cb);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * nq_export_dialog_new:
 * @kind: (nullable): the document that is on offer besides the board
 */
GtkWindow *
nq_export_dialog_new (GtkWindow *parent, const NqDocumentKind *kind)
{
  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *count = NULL;

  self->kind = kind;
  if (kind == NULL)
    return GTK_WINDOW (self);

  count = g_strdup_printf ("%u", kind->suggested_count);
  gtk_string_list_append (self->subjects, _ (kind->title));
  g_object_set (self->count_row, "title", _ (kind->count_label), "text", count, NULL);
  if (kind->first_label != NULL)
    g_object_set (self->first_row, "title", _ (kind->first_label), NULL);

  return GTK_WINDOW (self);
}

gboolean
nq_export_dialog_get_plan (NqExportDialog *self, NqExportPlan *plan, GError **error)
{
  /* In the order of the row's choices. */
  static const NqFormat *const formats[] = { &nq_format_pdf, &nq_format_svg, &nq_format_png };
  guint64 count;

  if (!is_document (self, adw_combo_row_get_selected (self->subject_row)))
    {
      *plan = (NqExportPlan){ .format = formats[adw_combo_row_get_selected (self->format_row)],
                              .captioned = gtk_switch_get_active (self->caption_switch) };
      return TRUE;
    }

  *plan = (NqExportPlan){ self->kind, &nq_format_pdf };
  if (!nq_parse_number (gtk_editable_get_text (self->first_row), 1, G_MAXUINT64, &plan->first,
                        error) ||
      !nq_parse_number (gtk_editable_get_text (self->count_row), 1, self->kind->max_count, &count,
                        error))
    return FALSE;

  plan->count = (guint) count;

  return TRUE;
}
