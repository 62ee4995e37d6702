/* Tests Solve from a position that the user sets, or brings from Play or Browse. */

#include "solving.h"

/* Rows and columns are from 1. */
static void
click (NqSession *session, guint row, guint column, NqPiece piece)
{
  nq_mode_activate_square (nq_session_get_current_mode (session), (NqSquare){ row - 1, column - 1 },
                           piece);
}

static void
test_position_is_kept_until_cleared (void)
{
  g_autoptr (NqSession) session = nq_session_new ();

  click (session, 1, 1, NQ_PIECE_QUEEN);
  click (session, 1, 1, NQ_PIECE_QUEEN);
  g_assert_false (get_boolean (get_solve (session), "has-start"));

  click (session, 8, 8, NQ_PIECE_QUEEN);
  click (session, 1, 4, NQ_PIECE_CROSS);
  click (session, 1, 5, NQ_PIECE_CROSS);
  g_assert_cmpint (nq_session_get_mode_id (session), ==, NQ_MODE_SOLVE);
  solve (session);
  assert_columns (get_board (session), "6 3 5 7 1 4 2 8");
  g_assert_true (nq_board_has_given (get_board (session), (NqSquare){ 7, 7 }));
  g_assert_cmpuint (get_uint64 (get_solve (session), "tries"), ==, 772);

  nq_session_set_size (session, 6);
  assert_columns (get_board (session), "- - - - - -");
  nq_session_set_size (session, 8);
  assert_columns (get_board (session), "- - - - - - - 8");

  nq_solve_mode_clear_start (get_solve (session));
  solve (session);
  assert_columns (get_board (session), "1 5 8 6 3 7 2 4");
}

static void
test_attacking_queens_disable_watch (void)
{
  g_autoptr (NqSession) session = nq_session_new ();

  click (session, 1, 1, NQ_PIECE_QUEEN);
  click (session, 3, 3, NQ_PIECE_QUEEN);
  g_assert_nonnull (strstr (get_sentence (session), "attack each other"));
  g_assert_false (get_boolean (get_solve (session), "can-watch"));

  click (session, 3, 3, NQ_PIECE_QUEEN);
  g_assert_true (get_boolean (get_solve (session), "can-watch"));
}

static void
test_unsolvable_position_offers_watch_why (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);

  choose (session, "speed", 1000);
  click (session, 1, 1, NQ_PIECE_QUEEN);
  solve (session);
  g_assert_cmpstr (get_sentence (session), ==, "This position has no solution.");

  accept_offer (session, "Watch Why");
  wait_until (!is_busy (session));
  g_assert_true (g_pattern_match_simple ("*dead end*no solution*", get_sentence (session)));
  g_assert_cmpuint (get_uint64 (get_solve (session), "tries"), ==, 16);
}

static void
test_automatic_answers_at_any_size (void)
{
  static const guint sizes[] = { 20, 30, 40, 64, 65, 128 };
  g_autoptr (NqSession) session = nq_session_new ();

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      nq_session_set_size (session, sizes[i]);
      click (session, sizes[i], 3, NQ_PIECE_QUEEN);
      click (session, 1, 1, NQ_PIECE_CROSS);
      solve (session);
      g_assert_true (nq_board_is_solution (get_board (session)));
      g_assert_true (nq_board_has_given (get_board (session), (NqSquare){ sizes[i] - 1, 2 }));

      /* Only the last row shows that there is none, which backtracking would not live to see. */
      for (guint column = 1; column <= sizes[i]; column++)
        click (session, sizes[i] - 1, column, NQ_PIECE_CROSS);
      nq_solve_mode_start (get_solve (session));
      wait_until (!is_busy (session));
      g_assert_cmpstr (get_sentence (session), ==, "This position has no solution.");
    }
}

static void
test_unfit_method_or_size_offers_another (void)
{
  g_autoptr (NqSession) session = nq_session_new ();

  click (session, 4, 4, NQ_PIECE_QUEEN);
  g_object_set (get_solve (session), "method", "formula", NULL);
  g_assert_false (get_boolean (get_solve (session), "can-solve"));
  accept_offer (session, "Use Automatic");
  wait_until (!is_busy (session));
  assert_columns (get_board (session), "2 5 7 4 1 8 6 3");

  nq_session_set_size (session, 129);
  click (session, 1, 1, NQ_PIECE_QUEEN);
  g_assert_cmpuint (nq_board_get_queens (get_board (session)).length, ==, 0);
  accept_offer (session, "Use Size 128");
  g_assert_cmpuint (nq_session_get_size (session), ==, 128);
}

static void
test_watch_takes_the_position (gconstpointer mode)
{
  g_autoptr (NqSession) session = open_session (GPOINTER_TO_INT (mode), 8);

  wait_until (!is_busy (session));
  choose (session, "speed", NQ_SPEED_UNLIMITED);
  click (session, 4, 4, NQ_PIECE_QUEEN);
  click (session, 5, 2, NQ_PIECE_QUEEN);
  nq_session_watch_from_here (session);
  g_assert_cmpint (nq_session_get_mode_id (session), ==, NQ_MODE_SOLVE);
  g_assert_true (get_boolean (get_solve (session), "watching"));

  wait_until (!is_busy (session));
  assert_columns (get_board (session), "5 1 8 4 2 7 3 6");
  g_assert_cmpuint (nq_board_get_givens (get_board (session)).length, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/starts/position-is-kept-until-cleared", test_position_is_kept_until_cleared);
  g_test_add_func ("/starts/attacking-queens-disable-watch", test_attacking_queens_disable_watch);
  g_test_add_func ("/starts/unsolvable-position-offers-watch-why",
                   test_unsolvable_position_offers_watch_why);
  g_test_add_func ("/starts/automatic-answers-at-any-size", test_automatic_answers_at_any_size);
  g_test_add_func ("/starts/unfit-method-or-size-offers-another",
                   test_unfit_method_or_size_offers_another);
  g_test_add_data_func ("/starts/watch-takes-the-position-from-play",
                        GINT_TO_POINTER (NQ_MODE_PLAY), test_watch_takes_the_position);
  g_test_add_data_func ("/starts/watch-takes-the-position-from-browse",
                        GINT_TO_POINTER (NQ_MODE_BROWSE), test_watch_takes_the_position);

  return g_test_run ();
}
