#include "nq-play-mode.h"
#include "sessions.h"

static NqPlayMode *
get_play (NqSession *session)
{
  return NQ_PLAY_MODE (nq_session_get_mode (session, NQ_MODE_PLAY));
}

static void
click (NqSession *session, guint row, guint column)
{
  nq_mode_activate_square (nq_session_get_current_mode (session),
                           (NqSquare){ row - 1, column - 1 });
}

static void
test_game (void)
{
  NqSession *session = open_session (NQ_MODE_PLAY, 4);

  click (session, 1, 2);
  click (session, 1, 3);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 1, column 3 attacks row 1, column 2 along the row.");

  click (session, 1, 3);
  nq_play_mode_check (get_play (session));
  g_assert_cmpstr (get_sentence (session), ==, "Fine so far, with 3 queens to go.");

  click (session, 2, 4);
  click (session, 3, 1);
  click (session, 4, 3);
  g_assert_cmpstr (get_sentence (session), ==, "Solved: 4 queens, and none attacks another.");

  g_assert_finalize_object (session);
}

static void
test_undo (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 4);
  NqPlayMode *play = get_play (session);

  g_assert_false (nq_play_mode_can_undo (play) || nq_play_mode_can_clear (play));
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
  g_assert_false (nq_play_mode_can_redo (play));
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
test_only_play_takes_clicks (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);

  click (session, 1, 1);
  assert_columns (get_board (session), "- - - -");

  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  nq_session_set_size (session, 129);
  click (session, 1, 1);
  g_assert_cmpuint (nq_board_get_queens (get_board (session)).length, ==, 0);
  g_assert_cmpstr (get_sentence (session), ==, "Play takes sizes up to 128.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/game", test_game);
  g_test_add_func ("/play/undo", test_undo);
  g_test_add_func ("/play/each-size-keeps-its-game", test_each_size_keeps_its_game);
  g_test_add_func ("/play/only-play-takes-clicks", test_only_play_takes_clicks);

  return g_test_run ();
}
