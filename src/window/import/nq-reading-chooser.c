/* A dialog that shows each way to read an ambiguous text, and passes the choice to the importer. */

#include "nq-reading-chooser.h"

#include <adwaita.h>

#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-narrate-reading.h"
#include "nq-thumbnail.h"

#define THUMBNAIL_SIDE 88
#define HINTS_KEY "nq-hints"

static void
chosen_cb (GtkListBox *list, GtkListBoxRow *row, NqImporter *importer)
{
  nq_importer_choose_reading (
      importer, *(const NqReadingHints *) g_object_get_data (G_OBJECT (row), HINTS_KEY));
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (list))));
}

static GtkWidget *
create_row (GtkWidget *parent, const NqReading *reading)
{
  NqBoard *board = g_ptr_array_index (reading->boards, 0);
  g_autofree char *sentence = nq_narrate_reading (reading);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), sentence);
  g_object_set_data_full (G_OBJECT (row), HINTS_KEY,
                          g_memdup2 (&reading->hints, sizeof reading->hints), g_free);

  if (nq_board_get_size (board) <= NQ_MAX_PLAY_SIZE)
    {
      g_autoptr (GdkTexture) picture = nq_render_thumbnail (parent, board, THUMBNAIL_SIDE);

      adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size",
                                               THUMBNAIL_SIDE, "margin-top", 9, "margin-bottom", 9,
                                               NULL));
    }

  return row;
}

/**
 * nq_show_reading_chooser:
 * @readings: (element-type NqReading): as the `ambiguous` signal of @importer gave them
 */
void
nq_show_reading_chooser (GtkWidget *parent, GPtrArray *readings, NqImporter *importer)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                              _ ("Which Board Is Meant?"),
                                              _ ("The text can be read in more than one way."));
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  for (guint i = 0; i < readings->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), create_row (parent, g_ptr_array_index (readings, i)));

  gtk_widget_add_css_class (list, "boxed-list");
  g_signal_connect_object (list, "row-activated", G_CALLBACK (chosen_cb), importer, 0);
  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), list);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Cancel"));
  nq_present_dialog (dialog);
}
