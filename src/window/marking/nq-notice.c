/* NqNotice stands in the board's place for a finding that has none. It offers the ways to read an
 * ambiguous text, and tells a program that only denies a solution what to print.
 */

#include "nq-notice.h"

#include "nq-marking-mode.h"
#include "nq-narrate-cause.h"
#include "nq-narrate-reading.h"
#include "nq-template.h"
#include "nq-thumbnail.h"

#define THUMBNAIL_SIDE 72

struct _NqNotice
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkListBox *choices;
  GtkWidget *size_button;
  GtkLabel *advice;

  /* Properties */
  NqMarkingMode *mode;
};

G_DEFINE_FINAL_TYPE (NqNotice, nq_notice, ADW_TYPE_BIN)

static GtkWidget *
create_choice (NqNotice *self, const NqReading *reading, guint index)
{
  NqBoard *board = g_ptr_array_index (reading->boards, 0);
  g_autofree char *sentence = nq_narrate_reading (reading);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), sentence);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.choose-reading");

  if (nq_board_get_size (board) <= NQ_MAX_PLAY_SIZE)
    {
      g_autoptr (GdkTexture) picture =
          nq_render_thumbnail (GTK_WIDGET (self), board, THUMBNAIL_SIDE);

      adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size",
                                               THUMBNAIL_SIDE, "margin-top", 9, "margin-bottom", 9,
                                               NULL));
    }

  return row;
}

static void
rows_changed_cb (NqNotice *self)
{
  const NqFindings *findings = nq_marking_mode_get_list (self->mode)->findings;
  const GPtrArray *readings = findings != NULL ? findings->submission->readings : NULL;
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->choices, 0)) != NULL)
    gtk_list_box_remove (self->choices, GTK_WIDGET (row));
  for (guint i = 0; readings != NULL && i < readings->len; i++)
    gtk_list_box_append (self->choices, create_choice (self, readings->pdata[i], i));

  gtk_widget_set_visible (GTK_WIDGET (self->choices), readings != NULL && readings->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), findings != NULL &&
                                                       findings->submission->error != NULL &&
                                                       readings == NULL);
  gtk_widget_set_visible (self->size_button,
                          findings != NULL && nq_submission_needs_size (findings->submission));
}

static void
set_mode (NqNotice *self, NqMarkingMode *mode)
{
  g_set_object (&self->mode, mode);
  g_signal_connect_object (mode, "rows-changed", G_CALLBACK (rows_changed_cb), self,
                           G_CONNECT_SWAPPED);
  rows_changed_cb (self);
}

static void
nq_notice_finalize (GObject *object)
{
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_notice_parent_class)->finalize (object);
}

static void
nq_notice_class_init (NqNoticeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const NqProperty mode = { "mode", NQ_TYPE_MODE, offsetof (NqNotice, mode), NQ_WRITABLE,
                            G_CALLBACK (set_mode) };

  G_OBJECT_CLASS (klass)->finalize = nq_notice_finalize;
  nq_install_properties (klass, &mode, 1);

  nq_set_template (widget_class, "marking/notice.ui");
  gtk_widget_class_bind_template_child (widget_class, NqNotice, icon);
  gtk_widget_class_bind_template_child (widget_class, NqNotice, choices);
  gtk_widget_class_bind_template_child (widget_class, NqNotice, size_button);
  gtk_widget_class_bind_template_child (widget_class, NqNotice, advice);
}

static void
nq_notice_init (NqNotice *self)
{
  g_autofree char *advice = g_markup_printf_escaped (
      "%s\n\n<tt><b>%s</b></tt>", nq_narrate_what_to_print (), NQ_LINES_TO_PRINT);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_markup (self->advice, advice);
}
