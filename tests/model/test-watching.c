/* Tests watching a search in Solve: stepping, pausing, rewinding and going on past a solution. */

#include "searches.h"
#include "solving.h"
#include "trees.h"

static const NqSearch *
get_search (NqSession *session)
{
  return nq_playback_get_search (nq_solve_mode_get_playback (get_solve (session)));
}

static guint64
get_step (NqSession *session)
{
  return nq_search_count_steps (get_search (session));
}

static void
test_steps_already_taken_can_be_replayed (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);
  NqSolveMode *mode = get_solve (session);

  g_assert_false (get_boolean (mode, "can-step-back"));
  nq_solve_mode_step_forward (mode);
  nq_solve_mode_go_to_step (mode, 20);
  g_assert_cmpuint (get_step (session), ==, 1);

  solve (session);
  g_assert_null (nq_mode_get_scene (NQ_MODE (mode)).search);

  nq_solve_mode_go_to_step (mode, 9);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 3 is a dead end, so the queen on row 2, column 3 is taken back.");
  nq_solve_mode_step_back (mode);
  assert_columns (get_board (session), "1 3 - -");
  g_assert_nonnull (nq_mode_get_scene (NQ_MODE (mode)).search);

  nq_solve_mode_go_to_furthest (mode);
  assert_columns (get_board (session), "2 4 1 3");
}

/* A lecturer with a clicker has no other key. */
static void
test_steps_go_past_a_solution (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);

  while (get_boolean (get_solve (session), "can-step-forward"))
    nq_solve_mode_step_forward (get_solve (session));

  g_assert_cmpuint (get_step (session), ==, 76);
  g_assert_cmpuint (get_uint64 (get_solve (session), "solutions"), ==, 2);
}

static void
test_code_view_switches_to_zero_only_once (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);
  NqSolveMode *mode = get_solve (session);

  choose (session, "solve-view", NQ_CHART_CODE);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Rows and columns now count from 0, as in the code.");
  nq_solve_mode_step_forward (mode);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 0, column 0 is safe, so a queen is placed there. Then place(1) is called.");
  choose (session, "solve-view", NQ_CHART_TREE);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Row 0, column 0 is safe, so a queen is placed there.");

  choose (session, "count-from-0", FALSE);
  choose (session, "solve-view", NQ_CHART_CODE);
  g_assert_false (get_boolean (mode, "count-from-0"));
  solve (session);
  nq_solve_mode_go_to_step (mode, 9);
  g_assert_cmpstr (get_sentence (session), ==,
                   "place(2) has nothing left to try and returns False, so the queen on row 2, "
                   "column 3 is taken back.");
}

static void
test_pause_holds_the_step_until_resumed (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 20);
  guint64 paused_at;

  choose (session, "speed", 30);
  nq_solve_mode_toggle_watch (get_solve (session));
  wait_until (get_step (session) >= 3);
  nq_solve_mode_toggle_watch (get_solve (session));
  paused_at = get_step (session);
  wait_for_workers ();
  g_assert_cmpuint (get_step (session), ==, paused_at);
  g_assert_true (g_str_has_prefix (get_sentence (session), "Row "));

  /* At the first speed this would take days. */
  nq_solve_mode_toggle_watch (get_solve (session));
  choose (session, "speed", NQ_SPEED_UNLIMITED);
  wait_until (!is_busy (session));
  g_assert_true (g_str_has_suffix (get_sentence (session), "The board is solved."));
}

static void
test_rewind_is_exact_after_a_billion_steps (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, ENDLESS_SIZE);
  g_autoptr (NqSearch) expected = new_search (&nq_method_backtrack, ENDLESS_SIZE, NQ_FILL_ROWS);

  nq_solve_mode_start (get_solve (session));
  wait_until (get_step (session) > 1000000000);

  /* The steps back are asked for while the seek is still on its way. */
  nq_solve_mode_go_to_step (get_solve (session), 123456789);
  nq_solve_mode_step_back (get_solve (session));
  nq_solve_mode_step_back (get_solve (session));
  wait_until (!is_busy (session));
  nq_solve_mode_step_back (get_solve (session));

  nq_search_advance (expected, 123456786);
  assert_same_moment (get_search (session), expected);
}

static void
test_watch_why_works_for_every_method (void)
{
  for (guint i = 0; nq_methods[i] != NULL; i++)
    {
      g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 3 - i % 3 % 2);

      g_object_set (get_solve (session), "method", nq_methods[i]->id, NULL);
      choose (session, "speed", 1000);
      solve (session);
      g_assert_true (g_str_has_prefix (get_sentence (session), "No solution exists"));

      accept_offer (session, "Watch Why");
      g_assert_cmpuint (get_step (session), ==, 0);
      wait_until (!is_busy (session));
      g_assert_true (
          g_pattern_match_simple ("*dead end*No solution exists*", get_sentence (session)));
    }
}

static void
test_next_solution_reaches_all_92 (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 8);
  NqSolveMode *mode = get_solve (session);

  solve (session);
  for (guint number = 2; number <= 93; number++)
    {
      accept_offer (session, "Next Solution");
      wait_until (!is_busy (session));
      g_assert_cmpuint (nq_solve_mode_get_stats (mode).solutions, ==, MIN (number, 92));
    }
  g_assert_nonnull (strstr (get_sentence (session), "That was the last of 92."));
  g_assert_cmpuint (nq_solve_mode_get_stats (mode).tries, ==, 15720);
  g_assert_cmpuint (nq_solve_mode_get_stats (mode).placements, ==, 2056);

  /* The timeline goes back over the solutions. */
  nq_solve_mode_go_to_step (mode, 981);
  wait_until (!is_busy (session));
  assert_columns (get_board (session), "1 5 8 6 3 7 2 4");
  nq_solve_mode_go_to_step (mode, 5000);
  wait_until (!is_busy (session));
  g_assert_cmpuint (get_step (session), ==, 5000);
  g_assert_cmpuint (nq_solve_mode_get_stats (mode).solutions, >, 1);
}

static void
test_finding_all_92_takes_15720_tries (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 8);
  NqSolveMode *mode = get_solve (session);

  nq_solve_mode_find_all (mode);
  wait_until (!is_busy (session));
  g_assert_cmpuint (nq_solve_mode_get_stats (mode).solutions, ==, 92);
  g_assert_cmpuint (nq_solve_mode_get_stats (mode).tries, ==, 15720);
  g_assert_nonnull (strstr (get_sentence (session), "92 solutions"));
  g_assert_false (get_boolean (mode, "can-find-next"));
}

static void
go_to_node (NqSession *session, NqNodeAddress node)
{
  g_autoptr (NqTree) tree = new_whole_tree (nq_search_get_options (get_search (session)));

  nq_solve_mode_go_to_node (get_solve (session), tree, nq_tree_find (tree, &node), 1e9);
  wait_until (!is_busy (session));
}

static void
test_search_runs_ahead_to_a_chosen_node (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 8);
  g_autoptr (NqSearch) expected = new_search (&nq_method_backtrack, 8, NQ_FILL_ROWS);

  go_to_node (session, (NqNodeAddress){ 2, { 6, 3 } });
  assert_columns (get_board (session), "7 4 - - - - - -");

  nq_search_go_on (expected, get_step (session) - 1);
  nq_solve_mode_step_back (get_solve (session));
  wait_until (!is_busy (session));
  assert_same_moment (get_search (session), expected);
}

static void
test_distant_node_is_offered_as_a_start (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 30);

  go_to_node (session, (NqNodeAddress){ 1, { 20 } });
  g_assert_cmpuint (get_step (session), ==, 0);
  accept_offer (session, "Start From There");
  g_assert_true (nq_board_has_given (get_board (session), (NqSquare){ 0, 20 }));
}

static void
test_milestones_are_the_same_both_ways (void)
{
  static const guint steps[] = { 1, 4, 8, 10, 12 };
  g_autoptr (NqSession) session = open_session (NQ_MODE_SOLVE, 4);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      nq_solve_mode_go_to_next_milestone (get_solve (session));
      wait_until (!is_busy (session));
      g_assert_cmpuint (get_step (session), ==, steps[i]);
    }
  for (guint i = G_N_ELEMENTS (steps) - 1; i > 0; i--)
    {
      nq_solve_mode_go_to_previous_milestone (get_solve (session));
      wait_until (!is_busy (session));
      g_assert_cmpuint (get_step (session), ==, steps[i - 1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/watching/steps-already-taken-can-be-replayed",
                   test_steps_already_taken_can_be_replayed);
  g_test_add_func ("/watching/pause-holds-the-step-until-resumed",
                   test_pause_holds_the_step_until_resumed);
  g_test_add_func ("/watching/rewind-is-exact-after-a-billion-steps",
                   test_rewind_is_exact_after_a_billion_steps);
  g_test_add_func ("/watching/watch-why-works-for-every-method",
                   test_watch_why_works_for_every_method);
  g_test_add_func ("/watching/next-solution-reaches-all-92", test_next_solution_reaches_all_92);
  g_test_add_func ("/watching/finding-all-92-takes-15720-tries",
                   test_finding_all_92_takes_15720_tries);
  g_test_add_func ("/watching/search-runs-ahead-to-a-chosen-node",
                   test_search_runs_ahead_to_a_chosen_node);
  g_test_add_func ("/watching/distant-node-is-offered-as-a-start",
                   test_distant_node_is_offered_as_a_start);
  g_test_add_func ("/watching/milestones-are-the-same-both-ways",
                   test_milestones_are_the_same_both_ways);
  g_test_add_func ("/watching/steps-go-past-a-solution", test_steps_go_past_a_solution);
  g_test_add_func ("/watching/code-view-switches-to-zero-only-once",
                   test_code_view_switches_to_zero_only_once);

  return g_test_run ();
}
