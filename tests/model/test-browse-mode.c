#include "nq-browse-mode.h"
#include "published.h"
#include "reference.h"
#include "sessions.h"

static NqBrowseMode *
get_browse (NqSession *session)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (session, NQ_MODE_BROWSE));
}

static void
expect_solution (NqSession *session, GPtrArray *solutions, guint number)
{
  g_autofree char *sentence = g_strdup_printf ("Solution %u of %u.", number, solutions->len);

  wait_for_sentence (session, sentence);
  assert_same_queens (get_board (session), g_ptr_array_index (solutions, number - 1));
}

static void
test_there_and_back (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (8);
  NqSession *session = open_session (NQ_MODE_BROWSE, 8);
  NqBrowseMode *browse = get_browse (session);

  for (guint number = 1; number < 92; number++)
    {
      expect_solution (session, solutions, number);
      nq_browse_mode_go (browse, NQ_BROWSE_NEXT);
    }
  expect_solution (session, solutions, 92);
  g_assert_false (nq_browse_mode_can_go (browse, NQ_BROWSE_NEXT));

  nq_browse_mode_go (browse, NQ_BROWSE_FIRST);
  expect_solution (session, solutions, 1);
  g_assert_false (nq_browse_mode_can_go (browse, NQ_BROWSE_PREVIOUS));

  nq_browse_mode_go (browse, NQ_BROWSE_LAST);
  for (guint number = 92; number > 1; number--)
    {
      expect_solution (session, solutions, number);
      nq_browse_mode_go (browse, NQ_BROWSE_PREVIOUS);
    }
  expect_solution (session, solutions, 1);
  g_assert_false (nq_browse_mode_can_go (browse, NQ_BROWSE_FIRST));

  g_assert_finalize_object (session);
}

/* The main loop does not run between these moves, as when a key is held down. */
static void
test_quick_steps_add_up (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (6);
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 6);

  for (guint i = 0; i < 3; i++)
    nq_browse_mode_go (get_browse (session), NQ_BROWSE_NEXT);
  nq_browse_mode_go (get_browse (session), NQ_BROWSE_PREVIOUS);
  wait_for_workers ();
  expect_solution (session, solutions, 3);

  for (guint i = 0; i < 9; i++)
    nq_browse_mode_go (get_browse (session), NQ_BROWSE_NEXT);
  expect_solution (session, solutions, 4);
  g_assert_false (nq_browse_mode_can_go (get_browse (session), NQ_BROWSE_NEXT));
}

static void
test_smallest (void)
{
  static const char *const sentences[] = {
    "Solution 1 of 1.",
    "No solution exists on the 2×2 board.",
    "No solution exists on the 3×3 board.",
  };

  for (guint size = 1; size <= G_N_ELEMENTS (sentences); size++)
    {
      g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, size);

      wait_for_sentence (session, sentences[size - 1]);
      for (NqBrowseMove move = NQ_BROWSE_FIRST; move <= NQ_BROWSE_LAST; move++)
        g_assert_false (nq_browse_mode_can_go (get_browse (session), move));
    }
}

static void
test_moves_never_wait_for_the_total (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 23);
  NqBrowseMode *browse = get_browse (session);

  wait_for_sentence (session, "Solution 1. The total has not been counted.");
  assert_columns (get_board (session), published_first_solutions[23]);

  nq_browse_mode_count (browse);
  nq_browse_mode_go (browse, NQ_BROWSE_LAST);
  wait_for_sentence (session, "The last solution. Counting the total…");
  nq_browse_mode_go (browse, NQ_BROWSE_PREVIOUS);
  wait_for_sentence (session, "Solution 2 from the end. Counting the total…");
  wait_until (nq_browse_mode_get_total (browse).fraction > 0);

  nq_mode_stop (NQ_MODE (browse));
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==,
                   "Solution 2 from the end. The total has not been counted.");
  g_assert_true (nq_browse_mode_can_count (browse));
}

static void
test_resize_in_a_count (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 16);

  g_assert_true (is_busy (session));
  nq_session_set_size (session, 4);
  wait_for_sentence (session, "Solution 1 of 2.");
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==, "Solution 1 of 2.");
  assert_columns (get_board (session), "2 4 1 3");
}

static void
test_totals_and_place_are_kept (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 10);

  nq_browse_mode_go (get_browse (session), NQ_BROWSE_LAST);
  wait_for_sentence (session, "Solution 724 of 724.");
  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  nq_session_set_mode_id (session, NQ_MODE_BROWSE);
  g_assert_cmpstr (get_sentence (session), ==, "Solution 724 of 724.");

  nq_session_set_size (session, 11);
  nq_session_set_size (session, 10);
  g_assert_cmpuint (nq_browse_mode_get_total (get_browse (session)).value, ==, 724);
}

static void
test_stop_before_any_solution (void)
{
  NqSession *session = open_session (NQ_MODE_BROWSE, 32);
  NqBrowseMode *browse = get_browse (session);

  nq_mode_stop (NQ_MODE (browse));
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==, "Stopped before a solution was found.");
  g_assert_false (nq_browse_mode_can_go (browse, NQ_BROWSE_NEXT) ||
                  nq_browse_mode_can_count (browse));

  nq_browse_mode_go (browse, NQ_BROWSE_FIRST);
  g_assert_finalize_object (session);
  wait_for_workers ();
}

/* Whatever the order of moves, sizes and stops, the number shown is that of the board shown. */
static void
test_at_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 5);
  g_autoptr (GPtrArray) solutions = reference_list_solutions (5);
  NqBrowseMode *browse = get_browse (session);
  guint n_checked = 0;

  for (guint i = 0; i < 3000; i++)
    {
      int choice = g_rand_int_range (random, 0, 60);
      NqBrowseMove move = choice < 10 ? (NqBrowseMove) (choice % 4)
                                      : (NqBrowseMove) (NQ_BROWSE_PREVIOUS + choice % 2);
      NqRank rank;

      if (choice == 0)
        {
          nq_session_set_size (session, (guint) g_rand_int_range (random, 1, 9));
          g_ptr_array_unref (solutions);
          solutions = reference_list_solutions (nq_session_get_size (session));
        }
      else if (choice == 1)
        nq_mode_stop (NQ_MODE (browse));
      else if (choice > 30)
        run_main_loop_briefly ();
      else if (nq_browse_mode_can_go (browse, move))
        nq_browse_mode_go (browse, move);

      rank = nq_browse_mode_get_rank (browse);
      if (rank.index == 0)
        continue;

      g_assert_cmpuint (rank.index, <=, solutions->len);
      assert_same_queens (get_board (session),
                          g_ptr_array_index (solutions, rank.direction == NQ_DIRECTION_FORWARD
                                                            ? rank.index - 1
                                                            : solutions->len - rank.index));
      n_checked++;
    }

  g_assert_cmpuint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/browse/there-and-back", test_there_and_back);
  g_test_add_func ("/browse/quick-steps-add-up", test_quick_steps_add_up);
  g_test_add_func ("/browse/smallest", test_smallest);
  g_test_add_func ("/browse/moves-never-wait-for-the-total", test_moves_never_wait_for_the_total);
  g_test_add_func ("/browse/resize-in-a-count", test_resize_in_a_count);
  g_test_add_func ("/browse/totals-and-place-are-kept", test_totals_and_place_are_kept);
  g_test_add_func ("/browse/stop-before-any-solution", test_stop_before_any_solution);
  g_test_add_func ("/browse/at-random", test_at_random);

  return g_test_run ();
}
