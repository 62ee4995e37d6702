/* NqPlayPage has Play's controls, its actions and keys, and the panel about the game on the board.
 */

#include "nq-play-page.h"

#include "nq-container.h"
#include "nq-found-grid.h"
#include "nq-i18n.h"
#include "nq-messages.h"
#include "nq-number.h"
#include "nq-play-mode.h"
#include "nq-prompt.h"
#include "nq-puzzle-id.h"
#include "nq-template.h"

struct _NqPlayPage
{
  NqPage parent_instance;

  NqFoundGrid *found_grid;
  GtkWidget *queen_button;
  GtkWidget *cross_button;
  GtkMenuButton *more_button;
  GMenuModel *more_menu;
};

G_DEFINE_FINAL_TYPE (NqPlayPage, nq_play_page, NQ_TYPE_PAGE)

static char *
label_new_puzzle (NqPlayPage *self, NqDifficulty difficulty)
{
  return g_strdup (nq_name_new_puzzle (difficulty));
}

static char *
describe_queens (NqPlayPage *self, guint n_queens, guint size)
{
  /* Translators: queens on the board, and queens in a solution */
  return g_strdup_printf (_ ("%s of %s"), nq_digits (n_queens).text, nq_digits (size).text);
}

static char *
describe_ways (NqPlayPage *self, guint size, guint64 n_ways, gboolean exact)
{
  if (size > NQ_MAX_BROWSE_SIZE)
    return g_strdup_printf (_ ("up to size %u"), NQ_MAX_BROWSE_SIZE);
  if (exact)
    return g_strdup (nq_digits (n_ways).text);

  return n_ways > 0 ? g_strdup_printf (_ ("at least %s"), nq_digits (n_ways).text) : g_strdup ("…");
}

/* The next move is on the board, which is many Tab stops from the buttons. */
static void
focus_board (NqPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "win.focus-board", NULL);
}

static void
new_puzzle (NqPage *page)
{
  nq_play_mode_new_puzzle (nq_page_get_mode (page));
  focus_board (page);
}

static void
open_puzzle (NqPage *page, GVariant *text)
{
  g_autoptr (GError) error = NULL;
  NqPuzzleId id;

  if (!nq_puzzle_id_parse (g_variant_get_string (text, NULL), &id, &error))
    {
      nq_widget_show_message (GTK_WIDGET (page), error->message);
      return;
    }

  nq_session_go_to (nq_page_get_session (page), NQ_MODE_PLAY, id.size);
  nq_play_mode_open_puzzle (nq_page_get_mode (page), id);
  focus_board (page);
}

static gboolean
check_puzzle_id (const char *text, GError **error)
{
  NqPuzzleId id;

  return nq_puzzle_id_parse (text, &id, error);
}

static void
ask_for_puzzle_id (GtkWidget *page)
{
  const NqPrompt prompt = {
    .heading = _ ("Puzzle ID"),
    .body = _ ("An ID gives the same puzzle on any computer."),
    .accept_label = _ ("_Open"),
    .action = "win.open-puzzle",
    .check = check_puzzle_id,
  };

  nq_show_prompt (page, &prompt);
}

static void
copy_puzzle_id (GtkWidget *page)
{
  g_autofree char *id = NULL;

  g_object_get (nq_page_get_mode (page), "puzzle-id", &id, NULL);
  if (id == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), id);
  nq_widget_show_message (page, _ ("Puzzle ID copied"));
}

static const NqAction mode_actions[] = {
  { "check", G_CALLBACK (nq_play_mode_check), "active", "<Control>Return|<Control>KP_Enter",
    NQ_KEY_AFTER_SIZE },
  { "hint", G_CALLBACK (nq_play_mode_hint), "active", "h", NQ_KEY_UNLESS_TYPING },
  { "undo", G_CALLBACK (nq_play_mode_undo), "can-undo", "<Control>z", NQ_KEY_UNLESS_TYPING },
  { "redo", G_CALLBACK (nq_play_mode_redo), "can-redo", "<Control><Shift>z", NQ_KEY_UNLESS_TYPING },
  { "clear", G_CALLBACK (nq_play_mode_clear), "can-clear" },
  { "finish", G_CALLBACK (nq_play_mode_finish), "can-finish" },
};

static const NqAction page_actions[] = {
  { "new-puzzle", G_CALLBACK (new_puzzle), "active", "<Control>n", NQ_KEY_AFTER_SIZE },
  { "open-puzzle", G_CALLBACK (open_puzzle), .parameter_type = "s" },
  { "enter-puzzle-id", G_CALLBACK (ask_for_puzzle_id) },
  { "copy-puzzle-id", G_CALLBACK (copy_puzzle_id) },
};

static void
nq_play_page_add_actions (NqPage *page, NqMode *mode, const NqActions *window)
{
  nq_actions_add (window, mode_actions, G_N_ELEMENTS (mode_actions), mode, mode);
  nq_actions_add (window, page_actions, G_N_ELEMENTS (page_actions), page, mode);
}

static void
nq_play_page_follow (NqPage *page, NqMode *mode)
{
  NqPlayPage *self = NQ_PLAY_PAGE (page);

  nq_menu_button_defer_model (self->more_button, self->more_menu);
  nq_found_grid_follow (self->found_grid, nq_play_mode_get_found (NQ_PLAY_MODE (mode)));
  g_object_bind_property (mode, "crosses-out", self->cross_button, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_object_bind_property (mode, "crosses-out", self->queen_button, "active",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
}

static void
nq_play_page_class_init (NqPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PAGE_CLASS (klass)->add_actions = nq_play_page_add_actions;
  NQ_PAGE_CLASS (klass)->follow = nq_play_page_follow;

  g_type_ensure (NQ_TYPE_FOUND_GRID);
  nq_set_template (widget_class, "play/play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, found_grid);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, queen_button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, cross_button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, NqPlayPage, more_menu);
  gtk_widget_class_bind_template_callback (widget_class, label_new_puzzle);
  gtk_widget_class_bind_template_callback (widget_class, describe_queens);
  gtk_widget_class_bind_template_callback (widget_class, describe_ways);
}

static void
nq_play_page_init (NqPlayPage *self)
{
}
