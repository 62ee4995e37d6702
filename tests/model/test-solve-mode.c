/* Tests Solve without a window: its results, its limits, and what ends a run. */

#include "solving.h"

/* Returns in the middle of a run, with some of its placements on the board. */
static NqSession *
open_running_session (void)
{
  NqSession *session = open_session (NQ_MODE_SOLVE, ENDLESS_SIZE);

  nq_solve_mode_start (get_solve (session));
  wait_until (nq_board_get_queens (get_board (session)).length > 0);

  return session;
}

static void
fail_on_change_cb (void)
{
  g_assert_not_reached ();
}

static void
assert_nothing_more_happens (NqSession *session)
{
  g_assert_false (is_busy (session));
  g_signal_connect (get_solve (session), "scene-changed", fail_on_change_cb, NULL);
  g_signal_connect (get_solve (session), "notify", fail_on_change_cb, NULL);
  wait_for_workers ();
  g_signal_handlers_disconnect_by_func (get_solve (session), fail_on_change_cb, NULL);
}

static void
test_eight_takes_876_tries (void)
{
  NqSession *session = nq_session_new ();

  assert_columns (get_board (session), "- - - - - - - -");
  solve (session);
  assert_columns (get_board (session), "1 5 8 6 3 7 2 4");
  g_assert_cmpstr (get_sentence (session), ==,
                   "Solved after 876 tries, 113 placements and 105 backtracks.");

  choose (session, "fill", NQ_FILL_COLUMNS);
  assert_columns (get_board (session), "- - - - - - - -");
  solve (session);
  assert_columns (get_board (session), "1 7 5 8 2 4 6 3");

  g_assert_finalize_object (session);
}

static void
test_one_is_solved_but_not_two_or_three (void)
{
  static const char *const sentences[] = {
    "Solved after 1 try, 1 placement and 0 backtracks.",
    "No solution exists on the 2×2 board.",
    "No solution exists on the 3×3 board.",
  };
  g_autoptr (NqSession) session = nq_session_new ();

  for (guint size = 1; size <= G_N_ELEMENTS (sentences); size++)
    {
      nq_session_set_size (session, size);
      solve (session);
      g_assert_cmpstr (get_sentence (session), ==, sentences[size - 1]);
      g_assert_cmpuint (nq_board_get_queens (get_board (session)).length, ==, size == 1);
    }
}

static void
test_progress_shows_during_a_run (void)
{
  g_autoptr (NqSession) session = open_running_session ();

  for (guint i = 0; i < 3; i++)
    {
      guint64 tries = get_uint64 (get_solve (session), "tries");

      wait_until (get_uint64 (get_solve (session), "tries") > tries);
      g_assert_cmpint (nq_attacks_get_verdict (nq_mode_get_attacks (NQ_MODE (get_solve (session)))),
                       ==, NQ_VERDICT_UNFINISHED);
    }
}

static void
test_stop_freezes_the_board (void)
{
  g_autoptr (NqSession) session = open_running_session ();
  g_autoptr (NqBoard) board = nq_board_ref (get_board (session));

  nq_mode_stop (nq_session_get_current_mode (session));
  assert_nothing_more_happens (session);
  g_assert_true (g_str_has_prefix (get_sentence (session), "Stopped after "));
  assert_same_queens (get_board (session), board);
}

static void
test_resizing_ends_the_run (void)
{
  g_autoptr (NqSession) session = open_running_session ();

  nq_session_set_size (session, 4);
  assert_nothing_more_happens (session);
  assert_columns (get_board (session), "- - - -");
  g_assert_cmpuint (get_uint64 (get_solve (session), "tries"), ==, 0);
}

/* The worker is done and its result waits in the mailbox when the size changes. */
static void
test_resizing_drops_a_waiting_result (void)
{
  g_autoptr (NqSession) session = nq_session_new ();

  nq_solve_mode_start (get_solve (session));
  while (!g_main_context_pending (NULL))
    g_usleep (100);

  nq_session_set_size (session, 4);
  assert_nothing_more_happens (session);
  assert_columns (get_board (session), "- - - -");
}

static void
test_leaving_the_mode_ends_the_run (void)
{
  g_autoptr (NqSession) session = open_running_session ();

  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  assert_nothing_more_happens (session);
  g_assert_cmpuint (nq_board_get_queens (get_board (session)).length, ==, 0);
}

static void
test_closing_in_a_run_frees_the_session (void)
{
  g_assert_finalize_object (open_running_session ());
  wait_for_workers ();
}

static void
test_size_past_the_limit_offers_min_conflicts (void)
{
  g_autoptr (NqSession) session = open_running_session ();

  nq_session_set_size (session, 65);
  g_assert_false (get_boolean (get_solve (session), "can-solve"));
  g_assert_cmpstr (get_sentence (session), ==, "Backtracking takes sizes up to 64.");
  wait_for_workers ();

  accept_offer (session, "Use Min-Conflicts");
  wait_until (!is_busy (session));
  g_assert_true (nq_board_is_solution (get_board (session)));
}

static void
test_endless_search_offers_min_conflicts (void)
{
  g_autoptr (NqSession) session = open_running_session ();

  wait_for_sentence (session, "Still searching, with no end in sight.");
  accept_offer (session, "Use Min-Conflicts");
  wait_until (!is_busy (session));
  g_assert_true (nq_board_is_solution (get_board (session)));
}

static void
test_huge_board_is_solved_but_not_watched (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 200000);

  for (guint i = 0; i < 2; i++)
    {
      g_object_set (get_solve (session), "method", i == 0 ? "min-conflicts" : "formula", NULL);
      g_assert_false (get_boolean (get_solve (session), "can-watch"));
      solve (session);
      g_assert_true (nq_board_is_solution (get_board (session)));
      g_assert_true (g_str_has_prefix (get_sentence (session), "Solved after "));
    }

  nq_solve_mode_start (get_solve (session));
  nq_mode_stop (nq_session_get_current_mode (session));
  assert_nothing_more_happens (session);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solve/eight-takes-876-tries", test_eight_takes_876_tries);
  g_test_add_func ("/solve/one-is-solved-but-not-two-or-three",
                   test_one_is_solved_but_not_two_or_three);
  g_test_add_func ("/solve/progress-shows-during-a-run", test_progress_shows_during_a_run);
  g_test_add_func ("/solve/stop-freezes-the-board", test_stop_freezes_the_board);
  g_test_add_func ("/solve/resizing-ends-the-run", test_resizing_ends_the_run);
  g_test_add_func ("/solve/resizing-drops-a-waiting-result", test_resizing_drops_a_waiting_result);
  g_test_add_func ("/solve/leaving-the-mode-ends-the-run", test_leaving_the_mode_ends_the_run);
  g_test_add_func ("/solve/closing-in-a-run-frees-the-session",
                   test_closing_in_a_run_frees_the_session);
  g_test_add_func ("/solve/size-past-the-limit-offers-min-conflicts",
                   test_size_past_the_limit_offers_min_conflicts);
  g_test_add_func ("/solve/endless-search-offers-min-conflicts",
                   test_endless_search_offers_min_conflicts);
  g_test_add_func ("/solve/huge-board-is-solved-but-not-watched",
                   test_huge_board_is_solved_but_not_watched);

  return g_test_run ();
}
