/* NqVerdictPane is the list of the Marking page: the files of a class, or the findings on one text.
 * It emits `board-wanted` when the user opens a row that has nothing under it.
 */

#include "nq-verdict-pane.h"

#include "nq-announce.h"
#include "nq-css.h"
#include "nq-i18n.h"
#include "nq-marking-mode.h"
#include "nq-narrate-finding.h"
#include "nq-row-list.h"
#include "nq-template.h"
#include "nq-verdict-row.h"

struct _NqVerdictPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  NqRowList *files;
  NqRowList *findings;
  NqBatch *batch; /* whose files are listed */

  /* Properties */
  NqMarkingMode *mode;
};

G_DEFINE_FINAL_TYPE (NqVerdictPane, nq_verdict_pane, ADW_TYPE_BIN)

static guint board_wanted_signal;

static void
file_picked_cb (NqVerdictPane *self, guint position)
{
  nq_marking_mode_choose_file (self->mode, position);
}

static void
file_opened_cb (NqVerdictPane *self, guint position)
{
  nq_marking_mode_open_file (self->mode, position);
}

static void
file_clicked_cb (NqVerdictPane *self, gboolean is_on_arrow, GtkWidget *row)
{
  if (is_on_arrow)
    file_opened_cb (self, nq_row_get_position (row));
}

static void
finding_picked_cb (NqVerdictPane *self, guint position)
{
  nq_marking_mode_choose_row (self->mode, position);
}

static void
finding_opened_cb (NqVerdictPane *self, guint position)
{
  NqFindingRow row;

  if (!nq_marking_mode_open_row (self->mode, position))
    {
      g_signal_emit (self, board_wanted_signal, 0);
      return;
    }

  row = nq_finding_list_get_row (nq_marking_mode_get_list (self->mode), position);
  nq_announce (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
               row.kind == NQ_ROW_OPEN_HEADING ? _ ("expanded") : _ ("collapsed"));
}

static void
finding_clicked_cb (NqVerdictPane *self, gboolean is_on_arrow, GtkWidget *row)
{
  finding_opened_cb (self, nq_row_get_position (row));
}

static GtkWidget *
create_row (gpointer self, GCallback clicked)
{
  GtkWidget *row = g_object_new (NQ_TYPE_VERDICT_ROW, NULL);

  g_signal_connect_swapped (row, "clicked", clicked, self);

  return row;
}

static GtkWidget *
create_file_row (gpointer self)
{
  return create_row (self, G_CALLBACK (file_clicked_cb));
}

static GtkWidget *
create_finding_row (gpointer self)
{
  return create_row (self, G_CALLBACK (finding_clicked_cb));
}

static char *
fill_file_row (gpointer self, GtkWidget *row, guint position)
{
  const NqSubmission *submission = nq_batch_get (NQ_VERDICT_PANE (self)->batch, position);
  g_autofree char *detail = nq_narrate_submission (submission);
  NqSign sign = nq_submission_is_right (submission) ? NQ_SIGN_GOOD : NQ_SIGN_FAULT;

  return nq_verdict_row_fill (NQ_VERDICT_ROW (row),
                              submission->homework != NULL ? sign : NQ_SIGN_UNREAD,
                              submission->title, detail, NQ_OPENER_FILE);
}

static NqSign
choose_sign (NqFinding finding)
{
  if (finding.kind == NQ_FINDING_ERROR)
    return NQ_SIGN_UNREAD;
  if (finding.kind == NQ_FINDING_GOOD || finding.kind == NQ_FINDING_TRUE_CLAIM)
    return NQ_SIGN_GOOD;

  return nq_finding_is_fault (finding) ? NQ_SIGN_FAULT : NQ_SIGN_NONE;
}

static char *
fill_finding_row (gpointer self, GtkWidget *widget, guint position)
{
  const NqFindingList *list = nq_marking_mode_get_list (NQ_VERDICT_PANE (self)->mode);
  NqFindingRow row = nq_finding_list_get_row (list, position);
  g_autofree char *title = NULL;
  g_autofree char *detail = NULL;

  nq_set_css_class (widget, "under-heading", row.kind == NQ_ROW_UNDER_HEADING);
  if (nq_row_is_heading (row))
    {
      title = nq_narrate_findings_of_kind (list->findings, row.finding.kind);
      return nq_verdict_row_fill (NQ_VERDICT_ROW (widget), choose_sign (row.finding), title, NULL,
                                  row.kind == NQ_ROW_OPEN_HEADING ? NQ_OPENER_OPEN
                                                                  : NQ_OPENER_CLOSED);
    }

  title = nq_narrate_finding_title (row.finding, list->findings->submission);
  detail = nq_narrate_finding_detail (row.finding, list->findings->submission);

  return nq_verdict_row_fill (NQ_VERDICT_ROW (widget),
                              row.kind == NQ_ROW_SINGLE ? choose_sign (row.finding) : NQ_SIGN_NONE,
                              title, detail, NQ_OPENER_NONE);
}

static void
scene_changed_cb (NqVerdictPane *self)
{
  NqMarkingPlace place;

  if (self->batch == NULL)
    return;

  place = nq_marking_mode_get_place (self->mode);
  nq_row_list_select (self->files, place.file, 1);
  nq_row_list_select (self->findings, place.row, 1);
}

/* The focus stays in the pane, in whichever list is shown. */
static void
show_list (NqVerdictPane *self, NqRowList *list)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (list))
    return;

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (list));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (list));
}

static void
rows_changed_cb (NqVerdictPane *self)
{
  NqBatch *batch = nq_marking_mode_get_batch (self->mode);
  const NqFindingList *list = nq_marking_mode_get_list (self->mode);

  if (batch == NULL)
    return;

  if (batch != self->batch)
    {
      g_clear_pointer (&self->batch, nq_batch_unref);
      self->batch = nq_batch_ref (batch);
      nq_row_list_refill (self->files, batch->is_class ? batch->submissions->len : 0);
    }

  nq_row_list_refill (self->findings, nq_finding_list_count_rows (list));
  scene_changed_cb (self);
  show_list (self, batch->is_class && !nq_marking_mode_is_inside_file (self->mode)
                       ? self->files
                       : self->findings);
}

static void
set_mode (NqVerdictPane *self, NqMarkingMode *mode)
{
  g_set_object (&self->mode, mode);
  g_signal_connect_object (mode, "rows-changed", G_CALLBACK (rows_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mode, "scene-changed", G_CALLBACK (scene_changed_cb), self,
                           G_CONNECT_SWAPPED);
  rows_changed_cb (self);
}

static void
nq_verdict_pane_finalize (GObject *object)
{
  g_clear_pointer (&NQ_VERDICT_PANE (object)->batch, nq_batch_unref);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_verdict_pane_parent_class)->finalize (object);
}

static void
nq_verdict_pane_class_init (NqVerdictPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty mode = { "mode", NQ_TYPE_MODE, offsetof (NqVerdictPane, mode), NQ_WRITABLE,
                            G_CALLBACK (set_mode) };

  G_OBJECT_CLASS (klass)->finalize = nq_verdict_pane_finalize;
  nq_install_properties (klass, &mode, 1);
  board_wanted_signal = g_signal_new ("board-wanted", NQ_TYPE_VERDICT_PANE, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (NQ_TYPE_ROW_LIST);
  nq_set_template (widget_class, "marking/verdict-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, NqVerdictPane, stack);
  gtk_widget_class_bind_template_child (widget_class, NqVerdictPane, files);
  gtk_widget_class_bind_template_child (widget_class, NqVerdictPane, findings);
  gtk_widget_class_bind_template_callback (widget_class, file_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, file_opened_cb);
  gtk_widget_class_bind_template_callback (widget_class, finding_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, finding_opened_cb);
}

static void
nq_verdict_pane_init (NqVerdictPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_row_list_set_maker (self->files, (NqRowMaker){ self, create_file_row, fill_file_row },
                         _ ("Files"));
  nq_row_list_set_maker (self->findings, (NqRowMaker){ self, create_finding_row, fill_finding_row },
                         _ ("Verdicts"));
  gtk_widget_add_css_class (nq_row_list_get_view (self->files), "navigation-sidebar");
  gtk_widget_add_css_class (nq_row_list_get_view (self->findings), "navigation-sidebar");
}
