/* Tests Play without a window: moves, undo, hints, the count of ways to finish, and puzzles. */

#include "nq-play-mode.h"
#include "nq-puzzle.h"
#include "sessions.h"

static NqPlayMode *
get_play (NqSession *session)
{
  return NQ_PLAY_MODE (nq_session_get_mode (session, NQ_MODE_PLAY));
}

static void
click (NqSession *session, guint row, guint column)
{
  nq_mode_activate_square (nq_session_get_current_mode (session), (NqSquare){ row - 1, column - 1 },
                           NQ_PIECE_QUEEN);
}

static void
test_game_is_narrated_until_solved (void)
{
  NqSession *session = open_session (NQ_MODE_PLAY, 4);

  click (session, 1, 2);
  click (session, 1, 3);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 1, column 3 attacks row 1, column 2 along the row.");

  click (session, 1, 3);
  nq_play_mode_check (get_play (session));
  wait_until (!is_busy (session));
  g_assert_cmpstr (get_sentence (session), ==,
                   "Fine so far: it can be finished, with 3 queens to go.");

  click (session, 2, 4);
  click (session, 3, 1);
  click (session, 4, 3);
  g_assert_cmpstr (get_sentence (session), ==, "Solved! That is a new solution.");

  g_assert_finalize_object (session);
}

static void
test_undo_and_redo_retrace_the_moves (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);
  NqPlayMode *play = get_play (session);

  g_assert_false (get_boolean (play, "can-undo") || get_boolean (play, "can-clear"));
  click (session, 1, 2);
  click (session, 2, 4);
  nq_play_mode_clear (play);
  assert_columns (get_board (session), "- - - -");

  nq_play_mode_undo (play);
  nq_play_mode_undo (play);
  assert_columns (get_board (session), "2 - - -");
  nq_play_mode_redo (play);
  assert_columns (get_board (session), "2 4 - -");

  click (session, 4, 1);
  g_assert_false (get_boolean (play, "can-redo"));
}

static void
test_each_size_keeps_its_game (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);

  click (session, 1, 2);
  nq_session_set_size (session, 5);
  click (session, 5, 5);
  nq_session_set_mode_id (session, NQ_MODE_SOLVE);
  nq_session_set_size (session, 4);
  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  assert_columns (get_board (session), "2 - - -");

  nq_session_set_size (session, 5);
  assert_columns (get_board (session), "- - - - 5");
}

static void
ask (NqSession *session, void (*question) (NqPlayMode *mode), const char *answer)
{
  question (get_play (session));
  wait_until (!is_busy (session));
  g_assert_cmpstr (get_sentence (session), ==, answer);
}

static void
test_hint_tells_more_with_each_press (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 12);

  /* No rule applies to an empty board. */
  ask (session, nq_play_mode_hint, "No move is forced. Look at row 1.");
  nq_play_mode_hint (get_play (session));
  g_assert_true (g_str_has_prefix (get_sentence (session), "No rule decides it"));
  g_assert_true (nq_board_is_empty (get_board (session)));
  nq_play_mode_hint (get_play (session));
  g_assert_true (nq_board_has_queen_in_row (get_board (session), 0));

  nq_session_set_size (session, 4);
  click (session, 1, 1);
  ask (session, nq_play_mode_finish, "This position cannot be finished.");
  ask (session, nq_play_mode_hint, "This position cannot be finished. Look at row 1.");
  ask (session, nq_play_mode_hint, "Take back the queen on row 1, column 1.");
  nq_play_mode_hint (get_play (session));

  click (session, 1, 2);
  ask (session, nq_play_mode_hint, "Look at row 2. Press Hint again for the reason.");
  ask (session, nq_play_mode_hint,
       "Row 2 has one safe square left, in column 4. The others are attacked.");

  nq_mode_activate_square (NQ_MODE (get_play (session)), (NqSquare){ 1, 3 }, NQ_PIECE_CROSS);
  ask (session, nq_play_mode_hint, "This position cannot be finished. Look at row 2.");
  ask (session, nq_play_mode_hint,
       "Row 2 has no safe square left. Take back the cross on row 2, column 4.");
  nq_play_mode_undo (get_play (session));

  ask (session, nq_play_mode_finish, "Solved: 4 queens, and none attacks another.");
  assert_columns (get_board (session), "2 4 1 3");
  g_assert_true (nq_mode_get_scene (NQ_MODE (get_play (session))).celebrates);
  nq_play_mode_undo (get_play (session));
  assert_columns (get_board (session), "2 - - -");
}

static void
test_late_hint_is_dropped (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);

  nq_play_mode_finish (get_play (session));
  click (session, 1, 1);
  wait_for_workers ();
  assert_columns (get_board (session), "1 - - -");
}

static void
test_hidden_attacks_are_untold_until_check (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);
  NqMode *mode = nq_session_get_current_mode (session);
  NqScene scene;

  g_object_set (get_play (session), "show-attacks", FALSE, NULL);
  click (session, 1, 1);
  click (session, 2, 2);
  scene = nq_mode_get_scene (mode);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Queen placed on row 2, column 2. You have 2 queens to go.");
  assert_new_string (nq_scene_describe_square (&scene, (NqSquare){ 1, 1 }),
                     "Row 2, column 2, queen");

  nq_play_mode_check (get_play (session));
  g_assert_false (nq_mode_get_scene (mode).hides_attacks);
}

static void
test_ways_to_finish_are_counted (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *play = get_play (session);
  g_autoptr (GObject) ways = NULL;

  g_object_get (play, "ways", &ways, NULL);
  g_object_set (play, "count-ways", TRUE, NULL);
  click (session, 5, 2);
  click (session, 4, 4);
  wait_until (get_boolean (ways, "exact"));
  g_assert_cmpuint (get_uint64 (ways, "count"), ==, 2);

  nq_session_set_size (session, 22);
  wait_until (get_uint64 (ways, "count") > 1);
  g_assert_false (get_boolean (ways, "exact"));

  nq_session_set_mode_id (session, NQ_MODE_SOLVE);
  wait_for_workers ();
}

static void
test_puzzle_keeps_givens_or_is_refused (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *play = get_play (session);
  g_autoptr (NqBoard) puzzle = NULL;
  NqSquare given;

  click (session, 1, 1);
  nq_play_mode_new_puzzle (play);
  wait_until (!is_busy (session));
  puzzle = nq_puzzle_new (nq_play_mode_get_puzzle (play), NQ_NO_PROGRESS);
  given = nq_board_get_givens (puzzle).items[0];

  click (session, given.row + 1, given.column + 1);
  g_assert_true (g_str_has_suffix (get_sentence (session), "is a given, and cannot be moved."));
  ask (session, nq_play_mode_finish, "Solved: 8 queens, and none attacks another.");
  nq_play_mode_clear (play);
  g_assert_cmpint (nq_board_compare (get_board (session), puzzle), ==, 0);

  for (guint i = 0; i < 3; i++)
    nq_play_mode_undo (play);
  assert_columns (get_board (session), "1 - - - - - - -");
  g_assert_cmpuint (nq_play_mode_get_puzzle (play).size, ==, 0);

  nq_play_mode_redo (play);
  g_assert_false (get_boolean (play, "can-restart"));
  nq_play_mode_play_freely (play);
  g_assert_true (nq_board_is_empty (get_board (session)));
  g_assert_cmpuint (nq_play_mode_get_puzzle (play).size, ==, 0);

  g_object_set (play, "difficulty", NQ_DIFFICULTY_HARD, NULL);
  ask (session, nq_play_mode_new_puzzle, "This size has no hard puzzle.");
  accept_offer (session, "New Tricky Puzzle");
  wait_until (nq_play_mode_get_puzzle (play).difficulty == NQ_DIFFICULTY_TRICKY);

  nq_session_set_size (session, 3);
  ask (session, nq_play_mode_new_puzzle, "The 3×3 board has no solution, and so no puzzle.");
  nq_session_set_size (session, 33);
  ask (session, nq_play_mode_new_puzzle, "Puzzles come in sizes up to 32.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/game-is-narrated-until-solved", test_game_is_narrated_until_solved);
  g_test_add_func ("/play/undo-and-redo-retrace-the-moves", test_undo_and_redo_retrace_the_moves);
  g_test_add_func ("/play/each-size-keeps-its-game", test_each_size_keeps_its_game);
  g_test_add_func ("/play/hint-tells-more-with-each-press", test_hint_tells_more_with_each_press);
  g_test_add_func ("/play/late-hint-is-dropped", test_late_hint_is_dropped);
  g_test_add_func ("/play/hidden-attacks-are-untold-until-check",
                   test_hidden_attacks_are_untold_until_check);
  g_test_add_func ("/play/ways-to-finish-are-counted", test_ways_to_finish_are_counted);
  g_test_add_func ("/play/puzzle-keeps-givens-or-is-refused",
                   test_puzzle_keeps_givens_or_is_refused);

  return g_test_run ();
}
