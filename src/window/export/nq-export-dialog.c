/* NqExportDialog asks what to save or print: the board in any format, or a range of one of the
 * mode's documents. It says how large that will be. Its responses are `export`, `print` and
 * `close`.
 */

#include "nq-export-dialog.h"

#include "nq-announce.h"
#include "nq-css.h"
#include "nq-i18n.h"
#include "nq-number.h"
#include "nq-template.h"

struct _NqExportDialog
{
  AdwMessageDialog parent_instance;

  NqMode *mode;
  const NqDocumentKind *kind; /* NULL for the board */
  GPtrArray *kinds;           /* as the mode had them when the dialog opened */
  GPtrArray *formats;

  AdwComboRow *subject_row;
  AdwComboRow *format_row;
  AdwComboRow *choice_row;
  GtkWidget *caption_row;
  GtkSwitch *caption_switch;
  GtkEditable *first_row;
  GtkEditable *count_row;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* A second launch can change the mode while the dialog is open. */
static gboolean
can_describe (NqExportDialog *self)
{
  return self->kind != NULL && self->kind->describe != NULL &&
         nq_mode_find_document_kind (self->mode, self->kind->id) != NULL;
}

static void
check_cb (NqExportDialog *self)
{
  g_autoptr (GError) error = NULL;
  NqExportPlan plan;
  gboolean valid = nq_export_dialog_get_plan (self, &plan, &error);
  gboolean draws_board = valid && self->kind == NULL && nq_format_is_picture (plan.format);
  g_autofree char *note = NULL;

  if (error != NULL)
    note = g_strdup (error->message);
  else if (valid && can_describe (self))
    note = self->kind->describe (self->mode, &plan);
  else if (draws_board)
    note = g_strdup (_ ("A picture cannot be opened here again. For that, choose JSON."));

  gtk_widget_set_visible (self->caption_row, draws_board);
  gtk_label_set_label (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  nq_set_css_class (self->note, "error", !valid);
  nq_announce_after_pause (GTK_WINDOW (self), note);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "print",
                                           valid && nq_format_is_picture (plan.format));
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "export", valid);
}

static void
add_formats (NqExportDialog *self, const NqFormat *const *formats, gboolean pictures)
{
  for (; *formats != NULL; formats++)
    if (nq_format_is_picture (*formats) == pictures)
      g_ptr_array_add (self->formats, (gpointer) *formats);
}

/* The board can be any picture or text. A document without formats of its own is a text. */
static void
offer_formats (NqExportDialog *self)
{
  static const NqFormat *const pictures[] = { &nq_format_pdf, &nq_format_svg, &nq_format_png,
                                              NULL };
  gboolean is_text = self->kind != NULL && self->kind->formats[0] == NULL;
  const NqFormat *const *own = self->kind != NULL ? self->kind->formats : pictures;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint index;

  g_ptr_array_set_size (self->formats, 0);
  add_formats (self, own, TRUE);
  add_formats (self, self->kind == NULL || is_text ? nq_formats : own, FALSE);

  for (guint i = 0; i < self->formats->len; i++)
    {
      g_auto (GStrv) around_mnemonic =
          g_strsplit (_ (((const NqFormat *) self->formats->pdata[i])->name), "_", -1);

      gtk_string_list_take (names, g_strjoinv (NULL, around_mnemonic));
    }

  g_object_set (self->format_row, "model", names, "visible", self->formats->len > 1, NULL);
  if (is_text && g_ptr_array_find (self->formats, &nq_format_list, &index))
    adw_combo_row_set_selected (self->format_row, index);
}

static void
show_row (gpointer row, const char *title)
{
  g_object_set (row, "visible", title != NULL, "title", title != NULL ? _ (title) : "", NULL);
}

static void
subject_changed_cb (NqExportDialog *self)
{
  guint subject = adw_combo_row_get_selected (self->subject_row);
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  g_autofree char *count = NULL;
  NqDocumentKind kind = { 0 };

  if (self->mode == NULL)
    return;

  self->kind = subject > 0 ? self->kinds->pdata[subject - 1] : NULL;
  kind = self->kind != NULL ? *self->kind : kind;
  count = kind.suggested_count > 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, kind.suggested_count)
                                   : g_strdup ("");
  for (guint i = 0; kind.choices[i] != NULL; i++)
    gtk_string_list_append (choices, _ (kind.choices[i]));

  offer_formats (self);
  adw_combo_row_set_model (self->choice_row, G_LIST_MODEL (choices));
  gtk_editable_set_text (self->count_row, count);
  show_row (self->choice_row, kind.choice_label);
  show_row (self->first_row, kind.first_label);
  show_row (self->count_row, kind.count_label);
  check_cb (self);
}

static void
nq_export_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (NQ_EXPORT_DIALOG (object)->kinds);
  g_ptr_array_unref (NQ_EXPORT_DIALOG (object)->formats);
  g_clear_object (&NQ_EXPORT_DIALOG (object)->mode);

  G_OBJECT_CLASS (nq_export_dialog_parent_class)->finalize (object);
}

static void
nq_export_dialog_class_init (NqExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_export_dialog_finalize;

  nq_set_template (widget_class, "export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, subject_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, choice_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, caption_switch);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, first_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, subject_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, check_cb);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  self->kinds = g_ptr_array_new ();
  self->formats = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

/**
 * nq_export_dialog_new:
 * @kind_id: (nullable): of the document that is chosen at first
 */
GtkWindow *
nq_export_dialog_new (GtkWindow *parent, NqMode *mode, const char *kind_id)
{
  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const NqDocumentKind *kind;

  for (guint i = 0; (kind = nq_mode_get_document_kind (mode, i)) != NULL; i++)
    {
      g_ptr_array_add (self->kinds, (gpointer) kind);
      gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->subject_row)),
                              _ (kind->title));
      if (g_strcmp0 (kind->id, kind_id) == 0)
        adw_combo_row_set_selected (self->subject_row, i + 1);
    }
  self->mode = g_object_ref (mode);
  subject_changed_cb (self);

  return GTK_WINDOW (self);
}

gboolean
nq_export_dialog_get_plan (NqExportDialog *self, NqExportPlan *plan, GError **error)
{
  const NqDocumentKind *kind = self->kind;
  const char *count = gtk_editable_get_text (self->count_row);
  guint format = adw_combo_row_get_selected (self->format_row);
  guint choice = adw_combo_row_get_selected (self->choice_row);

  /* A row has no selection for a moment while its list is replaced. */
  if (self->mode == NULL || format >= self->formats->len)
    return FALSE;

  *plan = (NqExportPlan){ kind,
                          self->formats->pdata[format],
                          1,
                          G_MAXUINT64,
                          choice != GTK_INVALID_LIST_POSITION ? choice : 0,
                          gtk_switch_get_active (self->caption_switch) };
  if (kind == NULL)
    /* A larger board is slow to look through, so the job that writes it does that. */
    return nq_mode_get_size (self->mode) > NQ_MAX_GRID_SIZE ||
           nq_format_can_hold (plan->format, nq_mode_get_board (self->mode), error);

  if (kind->first_label != NULL && !nq_parse_number (gtk_editable_get_text (self->first_row), 1,
                                                     G_MAXUINT64, &plan->first, error))
    return FALSE;

  /* Where no count is suggested, an empty one means all. */
  if (kind->count_label == NULL || (count[0] == '\0' && kind->suggested_count == 0))
    return TRUE;

  return nq_parse_number (count, 1, kind->max_count, &plan->count, error);
}
