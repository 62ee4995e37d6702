/* Tests Browse without a window: moving through the solutions, pins, families and the cache. */

#include "nq-browse-mode.h"
#include "published.h"
#include "reference.h"
#include "sessions.h"

#define PUBLISHED "The published total is 24233937684440."

typedef struct
{
  void (*go) (NqBrowseMode *mode);
  const char *enabled_by;
} Move;

enum
{
  FIRST,
  PREVIOUS,
  NEXT,
  LAST,
  ANY
};

static const Move moves[] = {
  [FIRST] = { nq_browse_mode_go_to_first, "can-go-first" },
  [PREVIOUS] = { nq_browse_mode_go_to_previous, "can-go-back" },
  [NEXT] = { nq_browse_mode_go_to_next, "can-go-on" },
  [LAST] = { nq_browse_mode_go_to_last, "can-go-last" },
  [ANY] = { nq_browse_mode_go_to_any, "can-move" },
};

static NqBrowseMode *
get_browse (NqSession *session)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (session, NQ_MODE_BROWSE));
}

static const NqSolutionList *
get_list (NqSession *session)
{
  return nq_browse_mode_get_list (get_browse (session));
}

static void
expect_solution (NqSession *session, GPtrArray *solutions, guint number)
{
  g_autofree char *sentence = g_strdup_printf ("* %u of %u.*", number, solutions->len);

  wait_until (g_pattern_match_simple (sentence, get_sentence (session)));
  assert_same_queens (get_board (session), g_ptr_array_index (solutions, number - 1));
}

static void
test_steps_through_all_92_both_ways (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (8);
  NqSession *session = open_session (NQ_MODE_BROWSE, 8);
  NqBrowseMode *browse = get_browse (session);

  for (guint number = 1; number < 92; number++)
    {
      expect_solution (session, solutions, number);
      nq_browse_mode_go_to_next (browse);
    }
  expect_solution (session, solutions, 92);
  g_assert_false (get_boolean (browse, "can-go-on"));

  nq_browse_mode_go_to_first (browse);
  expect_solution (session, solutions, 1);
  g_assert_false (get_boolean (browse, "can-go-back"));

  nq_browse_mode_go_to_last (browse);
  for (guint number = 92; number > 1; number--)
    {
      expect_solution (session, solutions, number);
      nq_browse_mode_go_to_previous (browse);
    }
  expect_solution (session, solutions, 1);
  g_assert_false (get_boolean (browse, "can-go-first"));

  g_assert_finalize_object (session);
}

/* The main loop does not run between these moves, as when a key is held down. */
static void
test_quick_steps_add_up (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (6);
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 6);

  for (guint i = 0; i < 3; i++)
    nq_browse_mode_go_to_next (get_browse (session));
  nq_browse_mode_go_to_previous (get_browse (session));
  wait_for_workers ();
  expect_solution (session, solutions, 3);

  for (guint i = 0; i < 9; i++)
    nq_browse_mode_go_to_next (get_browse (session));
  expect_solution (session, solutions, 4);
  g_assert_false (get_boolean (get_browse (session), "can-go-on"));
}

static void
test_smallest_boards_allow_no_moves (void)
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
      for (guint move = FIRST; move <= LAST; move++)
        g_assert_false (get_boolean (get_browse (session), moves[move].enabled_by));
    }
}

static void
test_moves_never_wait_for_the_total (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 23);
  NqBrowseMode *browse = get_browse (session);

  wait_for_sentence (session, "Solution 1. " PUBLISHED);
  assert_columns (get_board (session), published_first_solutions[23]);

  nq_browse_mode_count (browse);
  nq_browse_mode_go_to_last (browse);
  wait_for_sentence (session, "The last solution. " PUBLISHED);
  nq_browse_mode_go_to_previous (browse);
  wait_for_sentence (session, "Solution 2 from the end. " PUBLISHED);
  wait_until (get_boolean (browse, "slow"));

  nq_mode_stop (NQ_MODE (browse));
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==, "Solution 2 from the end. " PUBLISHED);
  g_assert_true (get_boolean (browse, "can-count"));
}

static void
test_resizing_drops_a_running_count (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 16);

  g_assert_true (is_busy (session));
  nq_session_set_size (session, 4);
  wait_for_sentence (session, "Solution 1 of 2. A quarter turn leaves it the same.");
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==,
                   "Solution 1 of 2. A quarter turn leaves it the same.");
  assert_columns (get_board (session), "2 4 1 3");
}

static void
test_totals_and_place_are_kept (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 10);

  nq_browse_mode_go_to_last (get_browse (session));
  wait_for_sentence (session, "Solution 724 of 724.");
  nq_session_set_mode_id (session, NQ_MODE_PLAY);
  nq_session_set_mode_id (session, NQ_MODE_BROWSE);
  g_assert_cmpstr (get_sentence (session), ==, "Solution 724 of 724.");

  nq_session_set_size (session, 11);
  nq_session_set_size (session, 10);
  g_assert_cmpuint (get_list (session)->total.value, ==, 724);
  wait_for_sentence (session, "Solution 724 of 724.");
}

static void
test_early_stop_says_nothing_was_found (void)
{
  NqSession *session = open_session (NQ_MODE_BROWSE, 32);
  NqBrowseMode *browse = get_browse (session);

  nq_mode_stop (NQ_MODE (browse));
  wait_for_workers ();
  g_assert_cmpstr (get_sentence (session), ==, "Stopped before a solution was found.");
  g_assert_false (get_boolean (browse, "can-go-on") || get_boolean (browse, "can-count"));

  nq_browse_mode_go_to_first (browse);
  g_assert_finalize_object (session);
  wait_for_workers ();
}

static void
touch (NqSession *session, guint row, guint column, NqPiece piece)
{
  nq_mode_activate_square (nq_session_get_current_mode (session), (NqSquare){ row - 1, column - 1 },
                           piece);
}

static void
test_pins_narrow_the_solutions (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 8);
  NqBrowseMode *browse = get_browse (session);

  g_object_set (browse, "subset", NQ_SUBSET_DISTINCT, "shade-by-use", TRUE, NULL);
  wait_for_sentence (session, "Family 1 of 12.");

  /* Nauck's puzzle: b4 and d5. */
  touch (session, 5, 2, NQ_PIECE_QUEEN);
  touch (session, 4, 4, NQ_PIECE_QUEEN);
  wait_until (!is_busy (session));
  g_assert_false (get_list (session)->selection.distinct ||
                  nq_browse_mode_get_subset (browse) != NQ_SUBSET_ALL);
  g_assert_cmpuint (get_list (session)->total.value, ==, 2);
  g_assert_cmpuint (nq_mode_get_scene (NQ_MODE (browse)).uses[3 * 8 + 3], ==, 2);
  g_assert_cmpuint (nq_board_get_givens (get_board (session)).length, ==, 2);

  touch (session, 1, 1, NQ_PIECE_QUEEN);
  wait_for_sentence (session, "No solution keeps these queens and avoids these crosses.");

  nq_browse_mode_clear_pins (browse);
  wait_until (!is_busy (session));
  g_assert_cmpuint (nq_mode_get_scene (NQ_MODE (browse)).uses[3], ==, 18);
}

static void
test_family_and_images_follow_the_solution (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 8);
  NqBrowseMode *browse = get_browse (session);

  nq_browse_mode_go_to_number (browse, 7);
  wait_until (!is_busy (session));
  g_assert_cmpuint (nq_browse_mode_get_cursor (browse)->family, ==, 5);

  nq_browse_mode_go_to_image (browse, NQ_SYMMETRY_MIRROR);
  wait_for_sentence (session, "Solution 86 of 92.");

  g_object_set (browse, "subset", NQ_SUBSET_DISTINCT, NULL);
  wait_for_sentence (session, "Family 5 of 12.");
  nq_browse_mode_go_to_image (browse, NQ_SYMMETRY_MIRROR);
  g_assert_cmpstr (get_sentence (session), ==,
                   "Family 5 of 12. Shown here: Mirrored Left to Right.");

  nq_browse_mode_go_to_number (browse, 13);
  g_assert_cmpstr (get_sentence (session), ==, "There is no solution 13; the last is number 12.");
}

static void
test_find_numbers_a_board_from_play (void)
{
  g_autoptr (NqSession) session = nq_session_new ();
  g_autoptr (NqBoard) board = board_from_columns ("6 3 7 4 1 8 2 5");

  nq_session_open_in_play (session, board, g_strdup (""));
  nq_session_find_in_browse (session);
  wait_for_sentence (session, "Solution 75 of 92.");
}

static void
test_random_solution_comes_without_a_count (void)
{
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 30);

  nq_browse_mode_go_to_any (get_browse (session));
  wait_for_sentence (session,
                     "A solution whose number is not known. The total is estimated at 3.4×10²⁰.");
  g_assert_true (nq_board_is_solution (get_board (session)));
}

static gboolean
has_all (const NqSolutionCache *cache, NqSlots slots)
{
  return nq_solution_cache_get_solution (cache, slots.first) != NULL &&
         nq_solution_cache_get_solution (cache, slots.end - 1) != NULL;
}

static void
test_cache_is_right_and_bounded (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (11);
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 11);
  const NqSolutionCache *cache = get_list (session)->cache;
  static const gint64 starts[] = { 0,    200,  400,  600,  800,  1000, 1200,
                                   1400, 1600, 1800, 2665, 2500, 100,  0 };

  expect_solution (session, solutions, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      NqSlots slots = { starts[i], starts[i] + 15 };
      guint n_held = 0;

      nq_browse_mode_look_at (get_browse (session), slots);
      wait_until (has_all (cache, slots));
      for (guint slot = 0; slot < solutions->len; slot++)
        if (nq_solution_cache_get_solution (cache, slot) != NULL)
          {
            g_assert_true (nq_board_equal_queens (nq_solution_cache_get_solution (cache, slot),
                                                  solutions->pdata[slot]));
            n_held++;
          }
      g_assert_cmpuint (n_held, <=, NQ_SOLUTION_CACHE_CAPACITY);
    }
}

static void
act_at_random (NqSession *session, GRand *random)
{
  NqBrowseMode *browse = get_browse (session);
  gint32 size = (gint32) nq_session_get_size (session);
  int choice = g_rand_int_range (random, 0, 80);
  Move move = moves[choice < 20 ? choice % 5 : PREVIOUS + choice % 2];
  gint64 slot = g_rand_int_range (random, -30, 100);

  if (choice == 0)
    nq_session_set_size (session, (guint) g_rand_int_range (random, 1, 10));
  else if (choice == 1)
    nq_mode_stop (NQ_MODE (browse));
  else if (choice == 2)
    g_object_set (browse, "subset", g_rand_boolean (random) ? NQ_SUBSET_DISTINCT : NQ_SUBSET_ALL,
                  "shade-by-use", g_rand_boolean (random), NULL);
  else if (choice == 3)
    touch (session, (guint) g_rand_int_range (random, 1, size + 1),
           (guint) g_rand_int_range (random, 1, size + 1), slot % 2 == 0);
  else if (choice == 4 && get_boolean (browse, "can-move"))
    nq_browse_mode_go_to_number (browse, (guint64) slot + 31);
  else if (choice < 8)
    nq_browse_mode_look_at (browse, (NqSlots){ slot, slot + 12 });
  else if (choice > 40)
    run_main_loop_briefly ();
  else if (get_boolean (browse, move.enabled_by))
    move.go (browse);
}

/* Whatever the order of moves, pins, sizes and stops, the number shown is that of the board shown.
 */
static void
test_number_fits_board_after_random_actions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqSession) session = open_session (NQ_MODE_BROWSE, 5);
  guint n_checked = 0;

  for (guint i = 0; i < 6000; i++)
    {
      g_autoptr (GPtrArray) solutions = NULL;
      const NqBrowseCursor *cursor;
      NqSelection selection;
      NqTotal total;
      gint64 index;

      act_at_random (session, random);
      cursor = nq_browse_mode_get_cursor (get_browse (session));
      selection = get_list (session)->selection;
      total = get_list (session)->total;
      solutions = reference_select (selection.pins, selection.distinct);
      if (total.state == NQ_TOTAL_COUNTED)
        g_assert_cmpuint (total.value, ==, solutions->len);
      if (cursor->solution == NULL || cursor->rank.origin == NQ_ORIGIN_UNKNOWN)
        continue;

      index = cursor->rank.slot + (cursor->rank.origin == NQ_ORIGIN_END ? solutions->len : 0);
      g_assert_cmpuint ((guint64) index, <, solutions->len);
      g_assert_true (
          nq_board_equal_queens (get_board (session), g_ptr_array_index (solutions, index)));
      n_checked++;
    }

  g_assert_cmpuint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/browse/steps-through-all-92-both-ways", test_steps_through_all_92_both_ways);
  g_test_add_func ("/browse/quick-steps-add-up", test_quick_steps_add_up);
  g_test_add_func ("/browse/smallest-boards-allow-no-moves", test_smallest_boards_allow_no_moves);
  g_test_add_func ("/browse/moves-never-wait-for-the-total", test_moves_never_wait_for_the_total);
  g_test_add_func ("/browse/resizing-drops-a-running-count", test_resizing_drops_a_running_count);
  g_test_add_func ("/browse/totals-and-place-are-kept", test_totals_and_place_are_kept);
  g_test_add_func ("/browse/early-stop-says-nothing-was-found",
                   test_early_stop_says_nothing_was_found);
  g_test_add_func ("/browse/pins-narrow-the-solutions", test_pins_narrow_the_solutions);
  g_test_add_func ("/browse/family-and-images-follow-the-solution",
                   test_family_and_images_follow_the_solution);
  g_test_add_func ("/browse/find-numbers-a-board-from-play", test_find_numbers_a_board_from_play);
  g_test_add_func ("/browse/random-solution-comes-without-a-count",
                   test_random_solution_comes_without_a_count);
  g_test_add_func ("/browse/cache-is-right-and-bounded", test_cache_is_right_and_bounded);
  g_test_add_func ("/browse/number-fits-board-after-random-actions",
                   test_number_fits_board_after_random_actions);

  return g_test_run ();
}
