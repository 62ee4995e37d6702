/* Every point of the comparison is a real run. */

#include "boards.h"
#include "nq-comparison.h"
#include "searches.h"

/* Places in nq_compared. */
enum
{
  BRUTE_FORCE,
  BACKTRACK,
  FEWEST,
  HILL_CLIMB,
  SIDEWAYS,
};

static gboolean
is_waiting_cb (double fraction, guint64 n_found, gpointer comparison)
{
  return ((NqComparison *) comparison)->runs[5][NQ_N_COMPARED - 1].state == NQ_RUN_WAITING;
}

/* Only the chosen size and the two smallest, which is quicker. */
static NqComparison *
compare (NqSearchOptions options)
{
  NqComparison *comparison = g_new0 (NqComparison, 1);

  nq_comparison_change (comparison, options);
  nq_comparison_fill (comparison, options.start, (NqProgress){ is_waiting_cb, comparison });

  return comparison;
}

static void
test_points_are_runs (void)
{
  g_autofree NqComparison *comparison = compare ((NqSearchOptions){ .size = 8 });

  g_assert_cmpuint (comparison->chosen[BACKTRACK].stats.tries, ==, 876);
  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      NqMethodRun run = comparison->runs[5][i];
      g_autoptr (NqSearch) search = nq_search_new ((NqSearchOptions){
          nq_compared[i].method, 5, .seed = run.seed, .sideways = nq_compared[i].sideways });

      g_assert_cmpint (nq_search_advance (search, G_MAXUINT64), ==, NQ_SEARCH_SOLVED);
      g_assert_cmpint (run.state, ==, NQ_RUN_FINISHED);
      g_assert_cmpuint (run.stats.tries, ==, nq_search_get_stats (search).tries);
    }
}

/* Russell and Norvig's figures for eight queens. */
static void
test_hill_climbing_succeeds_as_often_as_published (void)
{
  g_autofree NqComparison *comparison = compare ((NqSearchOptions){ .size = 8 });
  NqMethodRun plain = comparison->chosen[HILL_CLIMB];
  NqMethodRun sideways = comparison->chosen[SIDEWAYS];

  g_assert_cmpfloat_with_epsilon (100.0 * plain.n_solved_at_once / plain.n_seeds, 14, 0.5);
  g_assert_cmpfloat_with_epsilon (100.0 * sideways.n_solved_at_once / sideways.n_seeds, 94, 0.5);
  g_assert_cmpuint (plain.fewest_tries, <, plain.stats.tries);
  g_assert_cmpuint (plain.stats.tries, <, plain.most_tries);
}

static void
test_every_method_is_compared (void)
{
  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    {
      guint n_rows = 0;

      for (guint i = 0; i < NQ_N_COMPARED; i++)
        n_rows += nq_compared[i].method == *method && nq_compared[i].sideways == 0;
      g_assert_cmpuint (n_rows, ==, 1);
    }
}

static void
test_marks_runs_cut_short_or_too_large (void)
{
  g_autofree NqComparison *largest = compare ((NqSearchOptions){ .size = 64 });
  g_autofree NqComparison *beyond = compare ((NqSearchOptions){ .size = 65 });

  g_assert_cmpint (largest->chosen[BACKTRACK].state, ==, NQ_RUN_CUT_SHORT);
  g_assert_cmpint (beyond->chosen[BACKTRACK].state, ==, NQ_RUN_TOO_LARGE);
}

static void
test_only_the_chosen_size_starts_from_the_position (void)
{
  g_autoptr (NqBoard) board = board_from_pairs (8, "4,4 5,2");
  g_autoptr (NqBoard) start = nq_board_dup_position (board);
  g_autofree NqComparison *comparison = compare ((NqSearchOptions){ .size = 8, .start = start });

  g_assert_cmpuint (comparison->chosen[BACKTRACK].stats.tries, ==, 190);
  g_assert_cmpuint (comparison->runs[4][BACKTRACK].stats.tries, ==, 26);
  for (guint i = 0; i < NQ_N_COMPARED; i++)
    g_assert_cmpint (comparison->chosen[i].state, ==,
                     nq_compared[i].method->takes_position ? NQ_RUN_FINISHED : NQ_RUN_EMPTY_ONLY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/comparison/points-are-runs", test_points_are_runs);
  g_test_add_func ("/comparison/marks-runs-cut-short-or-too-large",
                   test_marks_runs_cut_short_or_too_large);
  g_test_add_func ("/comparison/only-the-chosen-size-starts-from-the-position",
                   test_only_the_chosen_size_starts_from_the_position);
  g_test_add_func ("/comparison/hill-climbing-succeeds-as-often-as-published",
                   test_hill_climbing_succeeds_as_often_as_published);
  g_test_add_func ("/comparison/every-method-is-compared", test_every_method_is_compared);

  return g_test_run ();
}
