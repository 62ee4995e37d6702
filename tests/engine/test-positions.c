/* Searches from starting queens and crosses, against a table and a plain recursion. */

#include "boards.h"
#include "cases.h"
#include "nq-attacks.h"
#include "reference.h"
#include "searches.h"

#define N_POSITIONS 300

static guint64
to_number (const char *text)
{
  return g_ascii_strtoull (text, NULL, 10);
}

static void
finish (NqSearch *search)
{
  while (nq_search_can_go_on (search))
    nq_search_go_on (search, G_MAXUINT32);
}

static void
test_backtracking_gives_the_known_figures (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("searches.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (NqBoard) position = board_from_text (row[0]);
      g_autoptr (NqSearch) search = new_search_from (&nq_method_backtrack, position, NQ_FILL_ROWS);
      NqSearchState state = nq_search_advance (search, G_MAXUINT64);
      g_autoptr (NqBoard) board = nq_search_dup_board (search);

      g_assert_cmpint (state, ==, row[1][0] == '-' ? NQ_SEARCH_EXHAUSTED : NQ_SEARCH_SOLVED);
      if (state == NQ_SEARCH_SOLVED)
        assert_columns (board, row[1]);
      g_assert_cmpuint (nq_search_get_stats (search).tries, ==, to_number (row[2]));
      g_assert_cmpuint (nq_search_get_stats (search).placements, ==, to_number (row[3]));
      g_assert_cmpuint (nq_search_get_stats (search).backtracks, ==, to_number (row[4]));

      finish (search);
      g_assert_cmpuint (nq_search_get_stats (search).tries, ==, to_number (row[5]));
      g_assert_cmpuint (nq_search_get_stats (search).solutions, ==, to_number (row[6]));
    }
}

static NqBoard *
pick_position (GRand *random)
{
  guint size = (guint) g_rand_int_range (random, 4, 10);

  return board_with_marks (random, size, (guint) g_rand_int_range (random, 0, 4),
                           (guint) g_rand_int_range (random, 0, 8));
}

static void
assert_finds_all (const NqMethod *method, const NqBoard *position, NqFill fill, guint n_solutions)
{
  g_autoptr (NqSearch) search = new_search_from (method, position, fill);
  guint n_found = 0;

  while (nq_search_advance (search, G_MAXUINT64) == NQ_SEARCH_SOLVED)
    {
      g_autoptr (NqBoard) board = nq_search_dup_board (search);

      g_assert_true (nq_board_is_solution (board) && reference_fits (board, position));
      n_found++;
      if (!nq_search_can_go_on (search))
        break;
      nq_search_go_on (search, 1);
    }

  g_assert_cmpuint (n_found, ==, n_solutions);
}

static void
test_tree_searches_find_all (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (NqBoard) position = pick_position (random);
      g_autoptr (GPtrArray) solutions = reference_select (position, FALSE);

      assert_finds_all (&nq_method_backtrack, position, i % 2, solutions->len);
      assert_finds_all (&nq_method_fewest, position, i % 2, solutions->len);
    }
}

/* A large budget goes through the kernels, and a single step does not. */
static void
test_any_budget_gives_the_same_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      const NqMethod *methods[] = { &nq_method_backtrack, &nq_method_fewest,
                                    &nq_method_min_conflicts };
      g_autoptr (NqBoard) position = board_with_marks (random, 8 + i % 17, i % 4, i % 11);
      g_autoptr (NqSearch) leaps = new_search_from (methods[i % 3], position, i % 2);
      g_autoptr (NqSearch) walks = nq_search_copy (leaps);

      for (guint round = 0; round < 5 && nq_search_can_go_on (leaps); round++)
        {
          nq_search_go_on (leaps, (guint64) g_rand_int_range (random, 1, 5000));
          while (nq_search_count_steps (walks) < nq_search_count_steps (leaps))
            nq_search_go_on (walks, 1);
          assert_same_moment (leaps, walks);
          g_assert_cmpuint (nq_search_get_stats (leaps).placements, ==,
                            nq_search_get_stats (walks).placements);
        }
    }
}

/* It may give up, but must never deny a solution that exists. */
static void
test_local_search_keeps_the_position (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_solved = 0;

  for (guint i = 0; i < N_POSITIONS; i++)
    {
      g_autoptr (NqBoard) position = pick_position (random);
      g_autoptr (GPtrArray) solutions = reference_select (position, FALSE);
      g_autoptr (NqSearch) search =
          new_search_from (&nq_method_min_conflicts, position, NQ_FILL_ROWS);
      NqSearchState state = nq_search_advance (search, G_MAXUINT64);
      g_autoptr (NqBoard) board = nq_search_dup_board (search);

      if (state == NQ_SEARCH_SOLVED)
        g_assert_true (nq_board_is_solution (board) && reference_fits (board, position));
      if (state == NQ_SEARCH_EXHAUSTED)
        g_assert_cmpuint (solutions->len, ==, 0);
      n_solved += state == NQ_SEARCH_SOLVED;
    }

  g_assert_cmpuint (n_solved, >, N_POSITIONS / 5);
}

static void
test_attacked_start_ends_without_a_step (void)
{
  g_autoptr (NqBoard) position = board_from_pairs (8, "1,1 3,3");

  for (guint i = 0; nq_methods[i] != NULL; i++)
    if (nq_methods[i]->takes_position)
      {
        g_autoptr (NqSearch) search = new_search_from (nq_methods[i], position, NQ_FILL_ROWS);

        g_assert_true (nq_search_starts_attacked (search));
        g_assert_cmpint (nq_search_advance (search, 1), ==, NQ_SEARCH_EXHAUSTED);
        g_assert_cmpuint (nq_search_count_steps (search), ==, 0);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/positions/backtracking-gives-the-known-figures",
                   test_backtracking_gives_the_known_figures);
  g_test_add_func ("/positions/tree-searches-find-all", test_tree_searches_find_all);
  g_test_add_func ("/positions/any-budget-gives-the-same-steps",
                   test_any_budget_gives_the_same_steps);
  g_test_add_func ("/positions/local-search-keeps-the-position",
                   test_local_search_keeps_the_position);
  g_test_add_func ("/positions/attacked-start-ends-without-a-step",
                   test_attacked_start_ends_without_a_step);

  return g_test_run ();
}
