/* Backtracking, step by step against the textbook's search and its published figures. */

#include "boards.h"
#include "nq-limits.h"
#include "published.h"
#include "reference.h"
#include "searches.h"

static void
assert_same_search (const NqSearch *search, const ReferenceSearch *reference)
{
  g_autoptr (NqBoard) board = nq_search_dup_board (search);
  g_autoptr (NqBoard) expected = reference_dup_board (reference);
  NqSearchStats stats = nq_search_get_stats (search);

  g_assert_cmpint (nq_search_get_state (search), ==, reference->state);
  g_assert_cmpuint (stats.tries, ==, reference->stats.tries);
  g_assert_cmpuint (stats.placements, ==, reference->stats.placements);
  g_assert_cmpuint (stats.backtracks, ==, reference->stats.backtracks);
  assert_same_queens (board, expected);
}

static void
advance_both (NqSearch *search, ReferenceSearch *reference, guint budget)
{
  nq_search_advance (search, budget);
  for (; budget > 0 && reference->state == NQ_SEARCH_RUNNING; budget--)
    reference_step (reference);

  assert_same_search (search, reference);
}

static void
test_tries_and_solutions_are_as_published (void)
{
  for (guint size = 1; size <= LARGEST_PUBLISHED_SEARCH; size++)
    {
      g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, size, NQ_FILL_ROWS);
      NqSearchState state = nq_search_advance (search, G_MAXUINT64);
      g_autoptr (NqBoard) board = nq_search_dup_board (search);
      const char *solution = published_first_solutions[size];

      g_assert_cmpuint (nq_search_get_stats (search).tries, ==, published_tries[size]);
      g_assert_cmpint (state, ==, solution != NULL ? NQ_SEARCH_SOLVED : NQ_SEARCH_EXHAUSTED);
      if (solution != NULL)
        assert_columns (board, solution);
    }
}

static void
test_every_step_matches_the_textbook (void)
{
  for (guint size = 1; size <= 12; size++)
    {
      g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, size, NQ_FILL_ROWS);
      ReferenceSearch reference = { .size = size };

      while (reference.state == NQ_SEARCH_RUNNING)
        advance_both (search, &reference, 1);

      advance_both (search, &reference, 1000);
    }
}

/* Small budgets take the careful path and large ones the fast; both must land on the same step. */
static void
test_short_budgets_match_the_textbook (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 1; size <= NQ_MAX_BACKTRACK_SIZE; size++)
    {
      g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, size, NQ_FILL_ROWS);
      ReferenceSearch reference = { .size = size };

      for (guint i = 0; i < 40; i++)
        advance_both (search, &reference,
                      (guint) g_rand_int_range (random, 0, (gint32) (8 * size * size + 8)));
    }
}

/* Budgets that whole subtrees fit into, and that end inside others. */
static void
test_long_budgets_match_the_textbook (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 16; size <= 34; size++)
    {
      g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, size, NQ_FILL_ROWS);
      ReferenceSearch reference = { .size = size };

      for (guint i = 0; i < 20; i++)
        advance_both (search, &reference, (guint) g_rand_int_range (random, 0, 100000));
    }
}

static void
test_filling_columns_transposes_the_board (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 8, NQ_FILL_COLUMNS);
  g_autoptr (NqBoard) partial = NULL;
  g_autoptr (NqBoard) solution = NULL;

  nq_search_advance (search, 4);
  partial = nq_search_dup_board (search);
  assert_columns (partial, "1 - 2 - - - - -");

  nq_search_advance (search, G_MAXUINT64);
  solution = nq_search_dup_board (search);
  assert_columns (solution, "1 7 5 8 2 4 6 3");
  g_assert_cmpuint (nq_search_get_stats (search).tries, ==, 876);
}

static void
test_copy_goes_on_by_itself (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 10, NQ_FILL_ROWS);
  g_autoptr (NqSearch) copy = NULL;
  ReferenceSearch reference = { .size = 10 };

  advance_both (search, &reference, 300);
  copy = nq_search_copy (search);
  nq_search_advance (search, G_MAXUINT64);
  advance_both (copy, &reference, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/search/tries-and-solutions-are-as-published",
                   test_tries_and_solutions_are_as_published);
  g_test_add_func ("/search/every-step-matches-the-textbook", test_every_step_matches_the_textbook);
  g_test_add_func ("/search/short-budgets-match-the-textbook",
                   test_short_budgets_match_the_textbook);
  g_test_add_func ("/search/long-budgets-match-the-textbook", test_long_budgets_match_the_textbook);
  g_test_add_func ("/search/filling-columns-transposes-the-board",
                   test_filling_columns_transposes_the_board);
  g_test_add_func ("/search/copy-goes-on-by-itself", test_copy_goes_on_by_itself);

  return g_test_run ();
}
