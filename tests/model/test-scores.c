/* Tests puzzle scores: the clock, the count of hints, the best result, and today's puzzle. */

#include "nq-completion.h"
#include "nq-play-mode.h"
#include "sessions.h"

static NqPlayMode *
open_puzzle (NqSession *session, NqDifficulty difficulty, guint64 seed)
{
  NqPlayMode *play = NQ_PLAY_MODE (nq_session_get_current_mode (session));

  g_object_set (play, "in-use", TRUE, NULL);
  nq_play_mode_open_puzzle (play, (NqPuzzleId){ 8, difficulty, seed });
  wait_until (!is_busy (session));

  return play;
}

static void
solve_by_hand (NqSession *session)
{
  g_autoptr (NqBoard) answer = NULL;

  nq_complete (get_board (session), &(NqEffort){ NQ_UNLIMITED_WORK }, &answer);
  for (guint row = 0; row < nq_board_get_size (answer); row++)
    if (!nq_board_has_queen_in_row (get_board (session), row))
      nq_mode_activate_square (nq_session_get_current_mode (session),
                               nq_board_get_queens (answer).items[row], NQ_PIECE_QUEEN);
}

static void
restore (NqPlayMode *play, NqScore score)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (NqScore));

  nq_scores_restore (nq_play_mode_get_scores (play), g_array_append_val (scores, score));
}

static void
assert_sentence (NqSession *session, const char *glob)
{
  if (!g_pattern_match_simple (glob, get_sentence (session)))
    g_error ("“%s” is not “%s”", get_sentence (session), glob);
}

static void
test_best_has_fewest_hints_and_then_least_time (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *play = open_puzzle (session, NQ_DIFFICULTY_EASY, 1);

  restore (play, (NqScore){ { 8, NQ_DIFFICULTY_EASY, 90 }, 7325000, 0, NQ_ENDING_SOLVED });
  restore (play, (NqScore){ { 8, NQ_DIFFICULTY_EASY, 91 }, 1, 0, NQ_ENDING_VOID });
  restore (play, (NqScore){ { 8, NQ_DIFFICULTY_MEDIUM, 92 }, 1, 0, NQ_ENDING_SOLVED });
  restore (play, (NqScore){ { 9, NQ_DIFFICULTY_EASY, 93 }, 1, 0, NQ_ENDING_SOLVED });

  /* The three presses are one hint, and so is the same hint again after Check. */
  for (guint i = 0; i < 4; i++)
    {
      if (i == 1)
        nq_play_mode_check (play);
      nq_play_mode_hint (play);
      wait_until (!is_busy (session));
    }
  solve_by_hand (session);
  assert_sentence (
      session,
      "Solved in * with 1 hint! Your best at this size and level is 2:02:05 with no hints.");

  open_puzzle (session, NQ_DIFFICULTY_EASY, 2);
  solve_by_hand (session);
  assert_sentence (session, "Solved in * with no hints! That is your best at this size and level.");
}

static void
test_known_answer_sets_no_best (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *play = open_puzzle (session, NQ_DIFFICULTY_EASY, 1);

  nq_play_mode_finish (play);
  wait_until (!is_busy (session));
  nq_play_mode_restart (play);
  solve_by_hand (session);
  g_assert_null (nq_scores_get_best (nq_play_mode_get_scores (play)));

  restore (play, (NqScore){ { 8, NQ_DIFFICULTY_EASY, 2 }, 125000, 2, NQ_ENDING_SOLVED });
  open_puzzle (session, NQ_DIFFICULTY_EASY, 2);
  solve_by_hand (session);
  assert_sentence (session, "Solved again! You first solved this puzzle in 2:05 with 2 hints.");
}

static void
test_clock_runs_only_in_play (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 8);
  NqPlayMode *play = open_puzzle (session, NQ_DIFFICULTY_EASY, 1);
  NqScores *scores = nq_play_mode_get_scores (play);
  const NqScore *score = nq_scores_get_current (scores);
  guint64 paused_at;

  wait_until (score->milliseconds >= 1000);
  g_object_set (play, "in-use", FALSE, NULL);
  paused_at = score->milliseconds;
  g_usleep (20000);
  nq_session_set_mode_id (session, NQ_MODE_SOLVE);
  g_object_set (play, "in-use", TRUE, NULL);
  g_usleep (20000);
  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  g_assert_cmpuint (score->milliseconds, ==, paused_at);
  g_assert_true (nq_scores_is_timing (scores));

  solve_by_hand (session);
  nq_play_mode_undo (play);
  g_assert_false (nq_scores_is_timing (scores));
}

static void
test_todays_puzzle_reopens_as_it_was_left (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_PLAY, 5);
  NqPlayMode *play = NQ_PLAY_MODE (nq_session_get_current_mode (session));
  g_autoptr (GDate) sunday = g_date_new_dmy (3, G_DATE_JANUARY, 2027);

  accept_offer (session, "Today’s Puzzle");
  wait_until (!is_busy (session));
  g_assert_cmpuint (nq_play_mode_get_puzzle (play).size, >=, 8);

  nq_session_set_size (session, 10);
  nq_play_mode_open_daily_puzzle (play, sunday);
  wait_until (!is_busy (session));
  solve_by_hand (session);
  nq_play_mode_open_daily_puzzle (play, sunday);
  wait_until (!is_busy (session));
  assert_sentence (session, "This is today’s puzzle. You first solved this puzzle in *");
  g_assert_true (nq_board_is_solution (get_board (session)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scores/best-has-fewest-hints-and-then-least-time",
                   test_best_has_fewest_hints_and_then_least_time);
  g_test_add_func ("/scores/known-answer-sets-no-best", test_known_answer_sets_no_best);
  g_test_add_func ("/scores/clock-runs-only-in-play", test_clock_runs_only_in_play);
  g_test_add_func ("/scores/todays-puzzle-reopens-as-it-was-left",
                   test_todays_puzzle_reopens_as_it_was_left);

  return g_test_run ();
}
