#include "nq-play-page.h"

#include "nq-caption-row.h"
#include "nq-figure-row.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-number.h"
#include "nq-play-mode.h"
#include "nq-puzzle-id.h"

/* Enough for every pair of eight queens on one line. */
#define MOST_ATTACKS_LISTED 28

struct _NqPlayPage
{
  NqPage parent_instance;

  NqFigureRow *queens_row;
  NqFigureRow *pairs_row;
  NqFigureRow *ways_row;
  GtkWidget *difficulty_row;
  NqFigureRow *id_row;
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

static char *
describe_ways (NqPlayMode *mode)
{
  NqWays ways = nq_play_mode_get_ways (mode);

  if (nq_mode_get_size (NQ_MODE (mode)) > NQ_MAX_BROWSE_SIZE)
    return g_strdup_printf (_ ("up to size %u"), NQ_MAX_BROWSE_SIZE);

  if (ways.exact)
    return g_strdup (nq_digits (ways.count).text);

  return ways.count > 0 ? g_strdup_printf (_ ("at least %s"), nq_digits (ways.count).text)
                        : g_strdup ("…");
}

static void
show_assistance (NqPlayPage *self, NqPlayMode *mode)
{
  NqScene scene = nq_mode_get_scene (NQ_MODE (mode));
  guint64 n_pairs = nq_attacks_count_pairs (scene.attacks);
  g_autofree char *ways = describe_ways (mode);

  nq_figure_row_set_number (self->pairs_row, n_pairs);
  nq_figure_row_set_text (self->ways_row, ways);
  gtk_widget_set_visible (GTK_WIDGET (self->pairs_row), !scene.hides_attacks);
  gtk_widget_set_visible (GTK_WIDGET (self->ways_row),
                          nq_play_options_get (nq_play_mode_get_options (mode)).count_ways);
  gtk_widget_set_visible (self->attacks_group, n_pairs > 0 && !scene.hides_attacks);
  list_attacks (self->attacks_list, scene.attacks);
}

static void
nq_play_page_bind (NqPage *page, NqMode *mode)
{
  /* The row lists the choices in the order of NqDifficulty. */
  g_object_bind_property (nq_play_mode_get_options (NQ_PLAY_MODE (mode)), "difficulty",
                          NQ_PLAY_PAGE (page)->difficulty_row, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
nq_play_page_update (NqPage *page, NqMode *mode)
{
  NqPlayPage *self = NQ_PLAY_PAGE (page);
  NqPuzzleId puzzle = nq_play_mode_get_puzzle (NQ_PLAY_MODE (mode));
  g_autofree char *id = nq_puzzle_id_to_text (puzzle);
  /* Translators: queens on the board, and queens in a solution */
  g_autofree char *queens = g_strdup_printf (
      _ ("%s of %s"), nq_digits (nq_board_get_queens (nq_mode_get_board (mode)).length).text,
      nq_digits (nq_mode_get_size (mode)).text);

  nq_figure_row_set_text (self->queens_row, queens);
  nq_figure_row_set_text (self->id_row, id);
  gtk_widget_set_visible (GTK_WIDGET (self->id_row), puzzle.size > 0);
  show_assistance (self, NQ_PLAY_MODE (mode));
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->bind = nq_play_page_bind;
  NQ_PAGE_CLASS (klass)->update = nq_play_page_update;

  g_type_ensure (NQ_TYPE_CAPTION_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, NQ_RESOURCE_PATH "/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, queens_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, pairs_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, ways_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, difficulty_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, id_row);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, attacks_group);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, attacks_list);
}

static void
nq_play_page_init (NqPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
