/* NqTextPane shows the text that is being marked, over its legend and how it was read. The rows of
 * the finding on show are selected, and selecting a row shows its finding.
 */

#include "nq-text-pane.h"

#include "nq-i18n.h"
#include "nq-marking-mode.h"
#include "nq-row-list.h"
#include "nq-template.h"
#include "nq-text-row.h"

struct _NqTextPane
{
  AdwBin parent_instance;

  NqRowList *rows;
  GtkLabel *legend;
  NqSubmission *submission; /* whose text it shows */

  /* Properties */
  NqMarkingMode *mode;
};

G_DEFINE_FINAL_TYPE (NqTextPane, nq_text_pane, ADW_TYPE_BIN)

static const NqFindings *
get_findings (NqTextPane *self)
{
  return nq_marking_mode_get_list (self->mode)->findings;
}

static GtkWidget *
create_row (gpointer self)
{
  return g_object_new (NQ_TYPE_TEXT_ROW, NULL);
}

static char *
fill_row (gpointer self, GtkWidget *row, guint position)
{
  return nq_text_row_fill (NQ_TEXT_ROW (row), get_findings (self), position);
}

static void
picked_cb (NqTextPane *self, guint position)
{
  nq_marking_mode_choose_text_row (self->mode, position);
}

static void
scene_changed_cb (NqTextPane *self)
{
  NqMarkingPlace place;

  if (self->submission == NULL)
    return;

  place = nq_marking_mode_get_place (self->mode);
  nq_row_list_select (self->rows, place.text_row, place.n_text_rows);
}

static void
rows_changed_cb (NqTextPane *self)
{
  const NqFindings *findings = get_findings (self);
  g_autofree char *legend = NULL;

  if (findings == NULL || findings->submission == self->submission)
    return;

  g_clear_pointer (&self->submission, nq_submission_unref);
  self->submission = nq_submission_ref (findings->submission);
  nq_row_list_show_top (self->rows);
  nq_row_list_refill (self->rows, nq_transcript_count_rows (self->submission->transcript));
  scene_changed_cb (self);

  legend = nq_make_text_legend (findings);
  gtk_label_set_markup (self->legend, legend);
}

static void
set_mode (NqTextPane *self, NqMarkingMode *mode)
{
  g_set_object (&self->mode, mode);
  g_signal_connect_object (mode, "rows-changed", G_CALLBACK (rows_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  rows_changed_cb (self);
}

static void
nq_text_pane_finalize (GObject *object)
{
  g_clear_pointer (&NQ_TEXT_PANE (object)->submission, nq_submission_unref);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_text_pane_parent_class)->finalize (object);
}

static void
nq_text_pane_class_init (NqTextPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty mode = { "mode", NQ_TYPE_MODE, offsetof (NqTextPane, mode), NQ_WRITABLE,
                            G_CALLBACK (set_mode) };

  G_OBJECT_CLASS (klass)->finalize = nq_text_pane_finalize;
  nq_install_properties (klass, &mode, 1);

  g_type_ensure (NQ_TYPE_ROW_LIST);
  nq_set_template (widget_class, "marking/text-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTextPane, rows);
  gtk_widget_class_bind_template_child (widget_class, NqTextPane, legend);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
}

static void
nq_text_pane_init (NqTextPane *self)
{
  GtkWidget *view;

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_row_list_set_maker (self->rows, (NqRowMaker){ self, create_row, fill_row }, _ ("Text"));
  view = nq_row_list_get_view (self->rows);
  gtk_widget_add_css_class (view, "long-text");
  gtk_widget_set_direction (view, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_parent (view), GTK_TEXT_DIR_LTR);
}
