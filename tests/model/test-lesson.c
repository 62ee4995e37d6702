/* Tests the lesson: each stage can be done, and the user's own positions and options are kept. */

#include "nq-lesson-stages.h"
#include "solving.h"

static void
finish_stage (NqSession *session, guint index)
{
  g_assert_cmpstr (get_sentence (session), ==, nq_stages[index].answer);
  accept_offer (session, index + 1 < NQ_N_STAGES ? "Next" : "Finish");
  if (index + 1 < NQ_N_STAGES)
    g_assert_cmpstr (get_sentence (session), ==, nq_stages[index + 1].question);
}

static void
test_every_stage_can_be_done_by_hand (void)
{
  g_autoptr (NqSession) session = nq_session_new ();
  NqSolveMode *mode = get_solve (session);

  accept_offer (session, "Learn Backtracking");
  click_squares (session, "24");
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 2, column 4 is attacked along the row by the queen in column 2.");
  click_squares (session, "41");
  finish_stage (session, 0);
  click_squares (session, "11 23");
  finish_stage (session, 1);

  /* The question is about row 3, so row 2 is not marked as being at work. */
  g_assert_true (nq_mode_get_scene (NQ_MODE (mode)).awaits_move);
  click_squares (session, "31 32 33 34");
  finish_stage (session, 2);
  click_squares (session, "23 24");
  finish_stage (session, 3);
  click_squares (session, "32 32 24 11 12 24 31 43");
  finish_stage (session, 4);
  nq_solve_mode_find_next (mode);
  wait_until (!is_busy (session));
  finish_stage (session, 5);
  while (nq_solve_mode_get_stats (mode).backtracks == 0)
    nq_solve_mode_step_forward (mode);
  finish_stage (session, 6);
  nq_solve_mode_find_all (mode);
  wait_until (!is_busy (session));
  g_assert_cmpuint (get_uint64 (mode, "tries"), ==, 15720);
  finish_stage (session, 7);

  g_assert_false (get_boolean (mode, "lesson"));
  g_assert_false (get_boolean (mode, "has-offer"));
}

static void
test_show_me_does_every_stage (void)
{
  g_autoptr (NqSession) session = nq_session_new ();

  choose (session, "lesson", TRUE);
  for (guint i = 0; i < NQ_N_STAGES; i++)
    {
      for (guint n_presses = 0; n_presses < 10; n_presses++)
        nq_solve_mode_show_me (get_solve (session));
      finish_stage (session, i);
    }
}

static NqSession *
open_own_work (void)
{
  NqSession *session = open_session (NQ_MODE_SOLVE, 4);

  click_squares (session, "13");
  nq_session_set_size (session, 7);
  click_squares (session, "25");
  nq_solve_mode_set_method (get_solve (session), "fewest");
  choose (session, "fill", NQ_FILL_COLUMNS);

  return session;
}

static void
assert_own_work (NqSession *session, guint size)
{
  NqSolveMode *mode = get_solve (session);

  g_assert_false (get_boolean (mode, "lesson"));
  g_assert_cmpuint (nq_session_get_size (session), ==, size);
  nq_session_go_to (session, NQ_MODE_SOLVE, 7);
  assert_columns (get_board (session), "- 5 - - - - -");
  g_assert_true (nq_solve_mode_get_method (mode) == &nq_method_fewest);
  g_assert_cmpint (nq_search_get_options (nq_solve_mode_get_tree_search (mode)).fill, ==,
                   NQ_FILL_COLUMNS);
  g_assert_false (get_boolean (mode, "count-from-0") || get_boolean (mode, "your-turn"));
  nq_session_set_size (session, 4);
  assert_columns (get_board (session), "3 - - -");
}

static void
test_every_way_out_restores_own_work (void)
{
  for (guint i = 0; i < 3 * NQ_N_STAGES; i++)
    {
      g_autoptr (NqSession) session = open_own_work ();
      guint n_saved = 0;

      /* These are what reaches the settings and the state file. */
      count_emissions (get_solve (session), "notify::method", &n_saved);
      count_emissions (get_solve (session), "notify::fill", &n_saved);
      count_emissions (get_solve (session), "moved", &n_saved);

      nq_session_set_mode_id (session, i % 2 == 0 ? NQ_MODE_SOLVE : NQ_MODE_PLAY);
      choose (session, "lesson", TRUE);
      for (guint stage = 0; stage < i / 3; stage++)
        accept_offer (session, "Skip");
      nq_solve_mode_show_me (get_solve (session));
      nq_mode_transform (NQ_MODE (get_solve (session)), NQ_SYMMETRY_MIRROR);
      g_assert_cmpuint (nq_session_get_own_size (session), ==, 7);

      if (i % 3 == 0)
        choose (session, "lesson", FALSE);
      else if (i % 3 == 1)
        nq_session_set_mode_id (session, NQ_MODE_BROWSE);
      else
        nq_session_set_size (session, 9);

      assert_own_work (session, i % 3 == 2 ? 9 : 7);
      g_assert_cmpuint (n_saved, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lesson/every-stage-can-be-done-by-hand", test_every_stage_can_be_done_by_hand);
  g_test_add_func ("/lesson/show-me-does-every-stage", test_show_me_does_every_stage);
  g_test_add_func ("/lesson/every-way-out-restores-own-work", test_every_way_out_restores_own_work);

  return g_test_run ();
}
