#include "nq-export-dialog.h"

#include <adwaita.h>

#include "nq-i18n.h"
#include "nq-number.h"

typedef struct
{
  NqExportPlan document;
  NqPlanChosenFunc chosen;
  gpointer owner;

  GtkBuilder *builder; /* only for finding its objects */
} Dialog;

static gpointer
find (Dialog *self, const char *name)
{
  return gtk_builder_get_object (self->builder, name);
}

static gboolean
wants_document (Dialog *self)
{
  return adw_combo_row_get_selected (find (self, "subject_row")) == 1;
}

static gboolean
read_plan (Dialog *self, NqExportPlan *plan, GError **error)
{
  /* In the order of the row's choices. */
  static const NqFormat *const formats[] = { &nq_format_pdf, &nq_format_svg, &nq_format_png };
  guint64 count;

  *plan = self->document;
  if (!wants_document (self))
    {
      *plan = (NqExportPlan){ NQ_EXPORT_BOARD,
                              formats[adw_combo_row_get_selected (find (self, "format_row"))],
                              .captioned = gtk_switch_get_active (find (self, "caption_switch")) };
      return TRUE;
    }

  if (!nq_parse_number (gtk_editable_get_text (find (self, "first_row")), 1, G_MAXUINT64,
                        &plan->first, error) ||
      !nq_parse_number (gtk_editable_get_text (find (self, "count_row")), 1,
                        nq_export_kind_get_most (plan->kind), &count, error))
    return FALSE;

  plan->count = (guint) count;

  return TRUE;
}

static void
update (Dialog *self)
{
  gboolean document = wants_document (self);
  g_autoptr (GError) error = NULL;
  NqExportPlan plan;
  gboolean valid = read_plan (self, &plan, &error);

  gtk_widget_set_visible (find (self, "format_row"), !document);
  gtk_widget_set_visible (find (self, "caption_row"), !document);
  gtk_widget_set_visible (find (self, "first_row"), document && plan.kind != NQ_EXPORT_PUZZLES);
  gtk_widget_set_visible (find (self, "count_row"), document);
  gtk_widget_set_visible (find (self, "fault"), !valid);
  gtk_label_set_label (find (self, "fault"), valid ? "" : error->message);
  adw_message_dialog_set_response_enabled (find (self, "dialog"), "print", valid);
  adw_message_dialog_set_response_enabled (find (self, "dialog"), "export", valid);
}

static void
responded_cb (Dialog *self, const char *response)
{
  NqExportPlan plan;

  if (!g_str_equal (response, "close") && read_plan (self, &plan, NULL))
    self->chosen (self->owner, plan, g_str_equal (response, "print"));
}

static void
dialog_free (gpointer data)
{
  Dialog *self = data;

  g_signal_handlers_disconnect_by_data (find (self, "dialog"), self);
  g_signal_handlers_disconnect_by_data (find (self, "subject_row"), self);
  g_signal_handlers_disconnect_by_data (find (self, "first_row"), self);
  g_signal_handlers_disconnect_by_data (find (self, "count_row"), self);
  g_object_unref (self->builder);
  g_free (self);
}

/* The builder holds the dialog, so it must go once that has closed and given its response. */
static void
unrealized_cb (Dialog *self)
{
  g_idle_add_once (dialog_free, self);
}

static void
offer_document (Dialog *self)
{
  const char *const titles[][3] = {
    [NQ_EXPORT_SLIDES] = { _ ("Slides of the Search"), _ ("First step"), _ ("Steps, at most") },
    [NQ_EXPORT_SOLUTIONS] = { _ ("Sheet of Solutions"), _ ("First solution"),
                              _ ("Solutions, at most") },
    [NQ_EXPORT_PUZZLES] = { _ ("Worksheet of Puzzles"), "", _ ("Puzzles") },
  };
  const char *const *title = titles[self->document.kind];
  g_autofree char *count = g_strdup_printf ("%u", self->document.count);

  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (find (self, "subject_row"))),
                          title[0]);
  adw_preferences_row_set_title (find (self, "first_row"), title[1]);
  adw_preferences_row_set_title (find (self, "count_row"), title[2]);
  gtk_editable_set_text (find (self, "count_row"), count);
}

/**
 * nq_show_export_dialog:
 * @owner: lives as long as the window of @parent
 *
 * Asks what to export or print: the board, or a range of what the mode has.
 */
void
nq_show_export_dialog (GtkWidget *parent,
                       NqSession *session,
                       NqPlanChosenFunc chosen,
                       gpointer owner)
{
  Dialog *self = g_new0 (Dialog, 1);

  *self = (Dialog){ nq_export_kind_suggest_plan (nq_session_get_document_kind (session)), chosen,
                    owner, gtk_builder_new_from_resource (NQ_RESOURCE_PATH "/export-dialog.ui") };
  if (self->document.kind != NQ_EXPORT_BOARD)
    offer_document (self);
  update (self);

  g_signal_connect_swapped (find (self, "subject_row"), "notify::selected", G_CALLBACK (update),
                            self);
  g_signal_connect_swapped (find (self, "first_row"), "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (find (self, "count_row"), "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (find (self, "dialog"), "response", G_CALLBACK (responded_cb), self);
  g_signal_connect_swapped (find (self, "dialog"), "unrealize", G_CALLBACK (unrealized_cb), self);

  gtk_window_set_transient_for (find (self, "dialog"), GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_present (find (self, "dialog"));
}
