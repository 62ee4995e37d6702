#include "nq-play-page.h"

#include "nq-figure-row.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"

/* Enough for every pair of eight queens on one line. */
#define MOST_ATTACKS_LISTED 28

struct _NqPlayPage
{
  NqPage parent_instance;

  NqFigureRow *queens_row;
  NqFigureRow *pairs_row;
  GtkWidget *attacks_group;
  GtkListBox *attacks_list;
};

G_DEFINE_FINAL_TYPE (NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

/* Rows are reused: building them anew would make each move slower than a frame. */
static void
set_attack_row (GtkListBox *list, guint index, const char *sentence)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, (int) index);

  if (row == NULL)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "xalign", 0.0, NULL);

      row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", label, NULL);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }

  gtk_label_set_label (GTK_LABEL (gtk_list_box_row_get_child (row)), sentence);
}

static void
list_attacks (GtkListBox *list, const NqAttacks *attacks)
{
  NqAttack listed[MOST_ATTACKS_LISTED];
  guint n_rows = nq_attacks_list (attacks, listed, MOST_ATTACKS_LISTED);
  guint64 n_unlisted = nq_attacks_count_pairs (attacks) - n_rows;
  GtkListBoxRow *surplus;

  for (guint i = 0; i < n_rows; i++)
    {
      g_autofree char *sentence = nq_narrate_attack (listed[i]);

      set_attack_row (list, i, sentence);
    }

  if (n_unlisted > 0)
    {
      g_autofree char *sentence = nq_narrate_more_pairs (n_unlisted);

      set_attack_row (list, n_rows++, sentence);
    }

  while ((surplus = gtk_list_box_get_row_at_index (list, (int) n_rows)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (surplus));
}

static void
nq_play_page_update (NqPage *page, NqMode *mode)
{
  NqPlayPage *self = NQ_PLAY_PAGE (page);
  const NqAttacks *attacks = nq_mode_get_attacks (mode);
  /* Translators: queens on the board, and queens in a solution */
  g_autofree char *queens =
      g_strdup_printf (_ ("%u of %u"), nq_board_get_queens (nq_mode_get_board (mode)).length,
                       nq_mode_get_size (mode));

  nq_figure_row_set_text (self->queens_row, queens);
  nq_figure_row_set_number (self->pairs_row, nq_attacks_count_pairs (attacks));
  gtk_widget_set_visible (self->attacks_group, nq_attacks_count_pairs (attacks) > 0);
  list_attacks (self->attacks_list, attacks);
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->update = nq_play_page_update;

  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, queens_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, pairs_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, attacks_group);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, attacks_list);
}

static void
nq_play_page_init (NqPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
