/* Every method in the table: it finds solutions, and its steps say what really happened. */

#include "boards.h"
#include "cases.h"
#include "nq-attacks.h"
#include "reference.h"
#include "searches.h"

static guint
count_attackers (const NqBoard *board, NqSquare square)
{
  NqSquares queens = nq_board_get_queens (board);
  guint count = 0;

  for (guint i = 0; i < queens.length; i++)
    count += queens.items[i].row != square.row && reference_attacks (queens.items[i], square);

  return count;
}

static guint
count_pairs (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  guint twice = 0;

  for (guint i = 0; i < queens.length; i++)
    twice += count_attackers (board, queens.items[i]);

  return twice / 2;
}

static void
assert_right_ending (const NqSearch *search, guint size)
{
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  gboolean solvable = size != 2 && size != 3;

  g_assert_cmpint (nq_search_get_state (search), ==,
                   solvable ? NQ_SEARCH_SOLVED : NQ_SEARCH_EXHAUSTED);
  g_assert_cmpint (nq_board_is_solution (board), ==, solvable);
  if (solvable)
    g_assert_cmpuint (count_pairs (board), ==, 0);
}

static guint
get_largest_quick_size (const NqMethod *method)
{
  if (method == &nq_method_brute_force)
    return 8;

  return method == &nq_method_backtrack ? 25 : MIN (method->max_size, 300);
}

static void
test_each_solves_every_size (void)
{
  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    for (guint size = 1; size <= get_largest_quick_size (*method); size++)
      {
        g_autoptr (NqSearch) search = new_finished_search (*method, size);

        assert_right_ending (search, size);
      }
}

static void
test_min_conflicts_ends_for_every_seed (void)
{
  for (guint size = 1; size <= 20; size++)
    for (guint64 seed = 0; seed < 100; seed++)
      {
        g_autoptr (NqSearch) search =
            nq_search_new ((NqSearchOptions){ &nq_method_min_conflicts, size, .seed = seed });

        nq_search_advance (search, G_MAXUINT64);
        assert_right_ending (search, size);
      }
}

/* Slides and homework name a seed, and must show the same run in every release. */
static void
test_seed_is_stable (void)
{
  g_autoptr (NqSearch) search = new_finished_search (&nq_method_min_conflicts, 12);
  g_autoptr (NqBoard) board = nq_search_dup_board (search);

  assert_columns (board, "2 4 9 11 3 10 7 5 12 1 6 8");
}

static void
test_any_budget_gives_the_same_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    for (guint size = 1; size <= MIN ((*method)->max_size, 40); size++)
      {
        g_autoptr (NqSearch) stepped = new_search (*method, size, size % 2);
        g_autoptr (NqSearch) leaping = nq_search_copy (stepped);

        for (guint leap = 0; leap < 20; leap++)
          {
            guint budget = (guint) g_rand_int_range (random, 0, 60);
            NqSearch *copy = nq_search_copy (leaping);

            nq_search_free (leaping);
            leaping = copy;
            nq_search_advance (leaping, budget);
            while (budget-- > 0)
              nq_search_advance (stepped, 1);
            assert_same_moment (leaping, stepped);
          }
      }
}

static guint
count_safe_squares (const NqBoard *board, guint row)
{
  guint count = 0;

  for (guint column = 0; column < nq_board_get_size (board); column++)
    count += count_attackers (board, (NqSquare){ row, column }) == 0;

  return count;
}

static gboolean
is_row_empty (const NqBoard *board, guint row)
{
  NqSquares queens = nq_board_get_queens (board);

  return nq_squares_count_before (queens, (NqSquare){ row, 0 }) ==
         nq_squares_count_before (queens, (NqSquare){ row + 1, 0 });
}

static void
assert_true_step (const NqMethod *method, NqStep step, const NqBoard *before, const NqBoard *after)
{
  guint size = nq_board_get_size (before);
  g_autoptr (NqBoard) toggled = nq_board_toggle_queen (before, step.square);
  gboolean tried = step.kind == NQ_STEP_PLACE || step.kind == NQ_STEP_FAIL_BLOCKING;

  if (!nq_step_has_square (step))
    return;

  if (step.kind == NQ_STEP_REPAIR)
    {
      g_autofree guint32 *counts = nq_board_count_attackers_along_row (after, step.square.row);

      g_assert_true (nq_board_has_queen (before, step.from) &&
                     nq_board_has_queen (after, step.square));
      g_assert_cmpuint (counts[step.from.column], >, 0);
      for (guint column = 0; column < size; column++)
        {
          g_assert_cmpuint (counts[column], ==,
                            count_attackers (before, (NqSquare){ step.square.row, column }));
          g_assert_cmpuint (counts[column], >=, counts[step.square.column]);
        }
      return;
    }

  if (!method->tests_full_boards)
    g_assert_cmpint (count_attackers (before, step.square) > 0, ==,
                     step.kind == NQ_STEP_FAIL_ATTACKED || step.kind == NQ_STEP_PLACE_ATTACKED);
  g_assert_cmpint (nq_board_has_queen (before, step.square), ==, step.kind == NQ_STEP_TAKE_BACK);
  assert_same_queens (
      after,
      step.kind == NQ_STEP_FAIL_ATTACKED || step.kind == NQ_STEP_FAIL_BLOCKING ? before : toggled);

  if (step.kind == NQ_STEP_FAIL_BLOCKING)
    g_assert_cmpuint (count_safe_squares (toggled, step.blocked_line), ==, 0);

  if (step.reason != NQ_REASON_FEWEST_OPTIONS || !tried)
    return;

  g_assert_cmpuint (step.n_options, ==, count_safe_squares (before, step.square.row));
  for (guint row = 0; row < size; row++)
    if (is_row_empty (before, row))
      g_assert_cmpuint (count_safe_squares (before, row), >=, step.n_options);
}

/* What a step says of itself is what the sentences and the marks rest on. */
static void
test_steps_tell_the_truth (void)
{
  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    for (guint size = 1; size <= MIN ((*method)->max_size, nq_method_repairs (*method) ? 140 : 20);
         size += 1 + size / 20 * 20)
      {
        g_autoptr (NqSearch) search = new_search (*method, size, NQ_FILL_ROWS);
        g_autoptr (NqBoard) before = nq_search_dup_board (search);

        for (guint64 i = 1; i <= 1000 && nq_search_get_state (search) == NQ_SEARCH_RUNNING; i++)
          {
            g_autoptr (NqBoard) after = NULL;
            g_autoptr (GArray) history = NULL;

            nq_search_advance (search, 1);
            after = nq_search_dup_board (search);
            g_assert_cmpuint (nq_search_count_steps (search), ==, i);
            assert_true_step (*method, nq_search_get_step (search), before, after);

            history = nq_search_dup_conflict_history (search);
            if (nq_search_get_step (search).kind == NQ_STEP_REPAIR)
              g_assert_cmpuint (g_array_index (history, NqConflictCount, history->len - 1).n_pairs,
                                ==, count_pairs (after));
            nq_board_replace (&before, after);
          }
      }
}

static void
test_brute_force_counts_boards (void)
{
  g_autoptr (NqSearch) four = new_finished_search (&nq_method_brute_force, 4);
  g_autoptr (NqSearch) eight = new_finished_search (&nq_method_brute_force, 8);
  g_autoptr (NqBoard) board = board_from_text ("{\"n\":5,\"queens\":[[3,3]],\"blocked\":[[1,2]]}");
  g_autoptr (NqSearch) from = new_search_from (&nq_method_brute_force, board, NQ_FILL_COLUMNS);
  guint64 n_full = 0;

  g_assert_cmpuint (nq_search_get_stats (four).boards, ==, 115);
  g_assert_cmpuint (nq_search_get_stats (eight).boards, ==, 1299852);
  nq_search_go_on (four, 1000);
  g_assert_cmpuint (nq_search_get_stats (four).boards, ==, 256);
  g_assert_cmpuint (nq_search_get_stats (four).solutions, ==, 2);

  while (nq_search_can_go_on (from))
    {
      g_autoptr (NqBoard) now = NULL;

      nq_search_go_on (from, 1);
      now = nq_search_dup_board (from);
      n_full += nq_board_get_queens (now).length == 5;
      g_assert_cmpuint (nq_search_get_stats (from).boards, ==, n_full);
      g_assert_cmpint (nq_search_get_state (from) == NQ_SEARCH_SOLVED, ==,
                       nq_board_is_solution (now));
    }
  g_assert_cmpuint (n_full, ==, 500);
  g_assert_cmpuint (nq_search_get_stats (from).solutions, ==, 1);
}

static guint
find_fewest_pairs_after_a_move (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  guint fewest = G_MAXUINT;

  for (guint row = 0; row < queens.length; row++)
    for (guint column = 0; column < queens.length; column++)
      if (column != queens.items[row].column && !nq_board_has_given (board, queens.items[row]) &&
          !nq_board_has_cross (board, (NqSquare){ row, column }))
        fewest = MIN (fewest, count_pairs (board) - count_attackers (board, queens.items[row]) +
                                  count_attackers (board, (NqSquare){ row, column }));

  return fewest;
}

static void
test_hill_climbing_makes_the_best_move (void)
{
  g_autoptr (NqBoard) position =
      board_from_text ("{\"n\":8,\"queens\":[[4,4]],\"blocked\":[[1,2]]}");
  g_autoptr (NqBoard) start = nq_board_dup_position (position);

  for (guint seed = 0; seed < 60; seed++)
    {
      guint sideways = seed % 3;
      g_autoptr (NqSearch) search = nq_search_new ((NqSearchOptions){
          &nq_method_hill_climb, 8, .seed = seed, seed % 2 == 0 ? start : NULL, sideways });
      guint n_level = 0;

      for (nq_search_advance (search, 1); nq_search_can_go_on (search);)
        {
          g_autoptr (NqBoard) before = nq_search_dup_board (search);
          g_autoptr (NqBoard) after = NULL;
          guint best = find_fewest_pairs_after_a_move (before);

          nq_search_advance (search, 1);
          after = nq_search_dup_board (search);
          n_level = best == count_pairs (before) ? n_level + 1 : 0;
          if (best <= count_pairs (before) && n_level <= sideways)
            {
              g_assert_cmpint (nq_search_get_step (search).kind, ==, NQ_STEP_REPAIR);
              g_assert_cmpuint (count_pairs (after), ==, best);
              continue;
            }

          g_assert_cmpint (nq_search_get_step (search).kind, ==, NQ_STEP_RESTART);
          nq_search_advance (search, 1);
          n_level = 0;
        }
      assert_right_ending (search, 8);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/methods/each-solves-every-size", test_each_solves_every_size);
  g_test_add_func ("/methods/min-conflicts-ends-for-every-seed",
                   test_min_conflicts_ends_for_every_seed);
  g_test_add_func ("/methods/seed-is-stable", test_seed_is_stable);
  g_test_add_func ("/methods/any-budget-gives-the-same-steps",
                   test_any_budget_gives_the_same_steps);
  g_test_add_func ("/methods/steps-tell-the-truth", test_steps_tell_the_truth);
  g_test_add_func ("/methods/brute-force-counts-boards", test_brute_force_counts_boards);
  g_test_add_func ("/methods/hill-climbing-makes-the-best-move",
                   test_hill_climbing_makes_the_best_move);

  return g_test_run ();
}
