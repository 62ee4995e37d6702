/* Fires the window's actions and gestures in any order, and checks what must always hold. With
 * -m thorough it fires 20,000, and --seed picks others. A longer run would use thread ids twice,
 * after which LeakSanitizer overlooks what the threads of GTK hold, and reports it.
 */

#include "cases.h"
#include "gestures.h"
#include "nq-history.h"
#include "nq-importer.h"
#include "nq-play-mode.h"
#include "nq-row-list.h"
#include "nq-session-state.h"
#include "sessions.h"
#include "windows.h"

/* Each action that takes a parameter. The others come from the window. */
#define ACTIONS_WITH_PARAMETERS                                                                      \
  "mode::solve;mode::play;mode::browse;mode::solve;mode::play;mode::browse;size(uint32 5);"          \
  "fill-by::rows;fill-by::columns;method::auto;method::backtrack;method::fewest;"                    \
  "method::brute-force;method::hill-climb;sideways(uint32 0);sideways(uint32 99999);language::java;" \
  "method::min-conflicts;method::formula;seed(uint64 0);speed(uint32 1);speed(uint32 4294967295);"   \
  "step-by::step;step-by::milestone;step-by::placement;step-by::dead-end;solve-view::tree;"          \
  "solve-view::code;solve-view::compare;language::c;language::python;show-row(uint64 3);"            \
  "show-row(uint64 900);show-message('<b>');difficulty::easy;difficulty::medium;"                    \
  "difficulty::tricky;difficulty::hard;open-puzzle::6H-1P;subset::all;subset::distinct;"             \
  "subset::symmetric;browse-view::grid;browse-view::board;show-number(uint64 0);copy-as::json;"      \
  "choose-reading(uint32 0);choose-reading(uint32 7);asked-size(uint32 0);asked-size(uint32 4);"     \
  "asked-size(uint32 4294967295);asked-for::one;asked-for::all;asked-for::distinct;asked-for::last;" \
  "subset::quarter-turn;new-puzzle-of::hard;new-puzzle-of::easy;new-puzzle-of::none;"                \
  "copy-as::fen;export-document::slides;export-document::nothing"

/* These lead to GTK's own dialogs or to a read of the clipboard, which leak or warn. The end-to-end
 * tests use them.
 */
static const char *const left_out[] = { "open",    "open-folder", "save-marks", "save",
                                        "save-as", "print",       "paste",      NULL };

#define LARGEST_SIZE_CHECKED_NAIVELY 130

static GPtrArray *
list_actions (GtkApplication *application)
{
  NqWindow *window = open_window (application);
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));
  g_auto (GStrv) detailed = g_strsplit (ACTIONS_WITH_PARAMETERS, ";", -1);
  GPtrArray *actions = g_ptr_array_new_with_free_func (g_free);

  for (char **name = names; *name != NULL; name++)
    {
      guint n_before = actions->len;

      if (g_strv_contains (left_out, *name))
        continue;

      if (g_action_group_get_action_parameter_type (G_ACTION_GROUP (window), *name) == NULL)
        g_ptr_array_add (actions, g_strdup (*name));
      for (char **action = detailed; *action != NULL; action++)
        if (g_str_has_prefix (*action, *name) && strcspn (*action, ":(") == strlen (*name))
          g_ptr_array_add (actions, g_strdup (*action));

      if (actions->len == n_before)
        g_error ("The action %s has no parameter to try", *name);
    }
  close_window (window);

  return actions;
}

/* Not through the clipboard: GTK leaks a read that the next copy overtakes. */
static void
give_text (NqWindow *window, GRand *random)
{
  static const char *const texts[] = {
    "2 4 1 3",
    "[0, 1, 2, 3, 4]",
    "2 4 1 3\n1 1 1 1\n2 4 1 3\n2 - - -",
    "Q . ×\n. . .\n. . Q",
    "b4 d5",
    "1 3 5 2 4\n1 4 2 5 3\n",
    "N = 8\nNo solution exists",
    "0 0 2 4",
    "No solution",
    "Q . .\n. .\n",
    "",
    "N = 4\nput (0, 0)\nput (1, 2)\noff (1, 2)\nput (1, 3)\nput (2, 1)\noff (2, 1)\nNo solution\n"
  };
  const char *text = texts[pick (random, G_N_ELEMENTS (texts))];
  g_autoptr (NqImporter) importer = NULL;
  g_autofree char *folder = get_case_path ("homework");

  g_object_get (window, "importer", &importer, NULL);
  if (pick (random, 5) == 0)
    nq_importer_read_files (importer, (char *[]){ folder, NULL }, (char *[]){ folder, NULL });
  else
    drop_text (GTK_WIDGET (window), text);
}

static void
jump_to (NqWindow *window, guint number)
{
  g_autofree char *action = g_strdup_printf ("show-number(uint64 %u)", number);

  activate (window, action);
}

/* Most actions belong to another mode, so it tries a few. */
static const char *
pick_action (NqWindow *window, GRand *random, const GPtrArray *actions)
{
  for (guint n_left = 3;; n_left--)
    {
      const char *action = actions->pdata[pick (random, actions->len)];
      g_autofree char *name = g_strndup (action, strcspn (action, ":("));

      if (n_left == 0 || g_action_group_get_action_enabled (G_ACTION_GROUP (window), name))
        return action;
    }
}

static void
collect_lists (GtkWidget *widget, GPtrArray *lists)
{
  if (NQ_IS_ROW_LIST (widget) && gtk_widget_get_mapped (widget))
    g_ptr_array_add (lists, nq_row_list_get_view (NQ_ROW_LIST (widget)));
  for (widget = gtk_widget_get_first_child (widget); widget != NULL;
       widget = gtk_widget_get_next_sibling (widget))
    collect_lists (widget, lists);
}

static void
use_list (NqWindow *window, GRand *random)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  GtkWidget *list;
  guint length;

  collect_lists (GTK_WIDGET (window), lists);
  list = lists->len > 0 ? lists->pdata[pick (random, lists->len)] : NULL;
  length =
      list != NULL
          ? g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (GTK_LIST_VIEW (list))))
          : 0;
  if (length > 0 && pick (random, 2) == 0)
    gtk_widget_activate_action (list, "list.activate-item", "u", pick (random, length));
  else if (length > 0)
    gtk_widget_activate_action (list, "list.select-item", "(ubb)", pick (random, length), FALSE,
                                FALSE);
}

static void
act (NqWindow *window, GRand *random, const GPtrArray *actions)
{
  static const guint sizes[] = { 1,  2,  3,  4,  6,   8,   8,    9,    12,    16,
                                 20, 30, 33, 64, 128, 129, 1000, 1001, 100000 };
  NqSession *session = nq_window_get_session (window);
  guint size = nq_board_get_size (get_board (session));
  guint choice = pick (random, 100);

  if (pick (random, 3) == 0 && answer_dialog (GTK_WINDOW (window), random))
    return;

  if (choice < 3)
    nq_session_set_size (session, sizes[pick (random, G_N_ELEMENTS (sizes))]);
  else if (choice < 7)
    wait_for_frame (window);
  else if (choice < 16)
    run_main_loop_briefly ();
  else if (choice < 18)
    give_text (window, random);
  else if (choice < 20)
    jump_to (window, 1 + pick (random, 1U << pick (random, 30)));
  else if (choice < 24)
    nq_mode_drag (nq_session_get_current_mode (session), pick (random, NQ_DRAG_CROSS_MORE + 1),
                  &(NqSquare){ pick (random, size), pick (random, size) });
  else if (choice < 32)
    nq_mode_activate_square (nq_session_get_current_mode (session),
                             (NqSquare){ pick (random, size), pick (random, size) },
                             choice < 26 ? NQ_PIECE_CROSS : NQ_PIECE_QUEEN);
  else if (choice < 42 && nq_session_shows_marking (session))
    use_list (window, random);
  else if (choice == 42)
    gtk_window_set_default_size (GTK_WINDOW (window), 360 + 320 * (int) pick (random, 4),
                                 500 + 200 * (int) pick (random, 2));
  else if (choice < 56)
    make_gesture (GTK_WIDGET (window), random);
  else
    activate (window, pick_action (window, random, actions));
}

static gboolean
is_peaceful (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 0; i < queens.length; i++)
    for (guint j = 0; j < i; j++)
      {
        gint64 down = (gint64) queens.items[i].row - queens.items[j].row;
        gint64 right = (gint64) queens.items[i].column - queens.items[j].column;

        if (down == 0 || right == 0 || ABS (down) == ABS (right))
          return FALSE;
      }

  return TRUE;
}

/* What would be saved is what is on screen. */
static void
assert_game_leads_to (NqPlayMode *play, const NqBoard *board)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_game_free);
  g_autoptr (NqBoard) saved = nq_board_new (nq_board_get_size (board), NQ_NO_SQUARES);

  nq_play_mode_copy_games (play, games);
  for (guint i = 0; i < games->len; i++)
    if (((NqGame *) games->pdata[i])->size == nq_board_get_size (board))
      {
        NqHistory *history = nq_history_new_for_game (games->pdata[i]);

        nq_board_unref (saved);
        saved = nq_history_dup_board (history);
        nq_history_free (history);
      }

  g_assert_cmpint (nq_board_compare (saved, board), ==, 0);
}

/* A new session that is given the saved text would save the same again. */
static void
assert_state_opens_whole (NqSession *session)
{
  g_autoptr (NqState) saved = nq_session_dup_state (session);
  g_autofree char *text = nq_state_to_text (saved);
  g_autoptr (GError) error = NULL;
  g_autoptr (NqState) read = nq_state_parse (text, strlen (text), &error);
  g_autoptr (NqSession) next = nq_session_new ();
  g_autoptr (NqState) again = NULL;

  g_assert_no_error (error);
  nq_session_take_over (next, read, NULL, &(NqOwnChanges){ 0 });
  again = nq_session_dup_state (next);
  again->size = saved->size;
  g_strlcpy (again->mode, saved->mode, sizeof again->mode);
  assert_new_string (nq_state_to_text (again), text);
}

static void
assert_invariants (NqSession *session)
{
  NqMode *mode = nq_session_get_current_mode (session);
  const NqBoard *board = get_board (session);
  NqSquares givens = nq_board_get_givens (board);
  guint size = nq_board_get_size (board);
  gboolean is_full = nq_board_get_queens (board).length == size;

  g_assert_true (nq_session_shows_marking (session) || size == nq_session_get_size (session));
  g_assert_true (get_sentence (session)[0] != '\0' &&
                 g_utf8_validate (get_sentence (session), -1, NULL));

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    g_assert_true (nq_session_get_mode (session, id) == mode ||
                   !nq_mode_is_busy (nq_session_get_mode (session, id)));

  for (guint i = 0; i < givens.length; i++)
    g_assert_true (nq_board_has_queen (board, givens.items[i]) &&
                   !nq_board_has_cross (board, givens.items[i]));

  if (size <= LARGEST_SIZE_CHECKED_NAIVELY && strstr (get_sentence (session), "Solved") != NULL)
    g_assert_true (is_full && is_peaceful (board));

  if (size <= LARGEST_SIZE_CHECKED_NAIVELY &&
      g_pattern_match_simple ("Solution * of *", get_sentence (session)))
    g_assert_true (is_full && is_peaceful (board));

  if (NQ_IS_PLAY_MODE (mode) && nq_mode_is_usable (mode))
    assert_game_leads_to (NQ_PLAY_MODE (mode), board);
}

/* libadwaita 1.2 leaks an animation if its window closes while the panel both slides and folds. */
static void
wait_for_panel (NqWindow *window)
{
  AdwFlap *flap = ADW_FLAP (find_widget (window, ADW_TYPE_FLAP));

  wait_for_frame (window);
  wait_until (adw_flap_get_reveal_progress (flap) == adw_flap_get_reveal_flap (flap));
}

static void
test_actions_at_random (gconstpointer application)
{
  g_autoptr (GRand) random =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : SEED);
  g_autoptr (GPtrArray) actions = list_actions ((GtkApplication *) application);

  for (guint n_left = g_test_thorough () ? 20000 : 2500; n_left > 0;)
    {
      NqWindow *window = open_window ((GtkApplication *) application);

      for (guint n_actions = pick (random, 1000); n_actions > 0 && n_left > 0;
           n_actions--, n_left--)
        {
          act (window, random, actions);
          assert_invariants (nq_window_get_session (window));
          if (n_actions % 50 == 1)
            assert_state_opens_whole (nq_window_get_session (window));
        }

      wait_for_panel (window);
      close_window (window);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/window/actions-at-random", start_application (), test_actions_at_random);

  return g_test_run ();
}
