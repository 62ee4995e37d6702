/* Every point of the comparison is a real run. */

#include "boards.h"
#include "nq-comparison.h"
#include "searches.h"

static void
test_points_are_runs (void)
{
  g_autofree NqComparison *comparison = g_new0 (NqComparison, 1);

  nq_comparison_change (comparison, (NqSearchOptions){ .size = 8, .seed = NQ_DEFAULT_SEED });
  g_assert_true (nq_comparison_fill (comparison, NULL, NQ_NO_PROGRESS));
  g_assert_cmpuint (comparison->chosen[0].stats.tries, ==, 876);

  for (guint size = NQ_SMALLEST_COMPARED_SIZE; size <= nq_comparison_get_largest_size (comparison);
       size++)
    for (guint i = 0; nq_methods[i] != NULL; i++)
      {
        g_autoptr (NqSearch) search = new_finished_search (nq_methods[i], size);

        g_assert_cmpint (comparison->runs[size][i].state, ==, NQ_RUN_FINISHED);
        g_assert_cmpuint (comparison->runs[size][i].stats.tries, ==,
                          nq_search_get_stats (search).tries);
      }
}

static void
test_limits (void)
{
  g_autofree NqComparison *comparison = g_new0 (NqComparison, 1);

  nq_comparison_change (comparison, (NqSearchOptions){ .size = 64, .seed = NQ_DEFAULT_SEED });
  g_assert_true (nq_comparison_fill (comparison, NULL, NQ_NO_PROGRESS));
  g_assert_cmpint (comparison->chosen[0].state, ==, NQ_RUN_CUT_SHORT);

  nq_comparison_change (comparison, (NqSearchOptions){ .size = 65, .seed = NQ_DEFAULT_SEED });
  g_assert_true (nq_comparison_fill (comparison, NULL, NQ_NO_PROGRESS));
  g_assert_cmpint (comparison->chosen[0].state, ==, NQ_RUN_TOO_LARGE);
}

static void
test_from_a_position (void)
{
  g_autofree NqComparison *comparison = g_new0 (NqComparison, 1);
  g_autoptr (NqBoard) board = board_from_pairs (8, "4,4 5,2");
  g_autoptr (NqBoard) start = nq_board_dup_position (board);

  nq_comparison_change (comparison, (NqSearchOptions){ NULL, 8, .seed = NQ_DEFAULT_SEED, start });
  g_assert_true (nq_comparison_fill (comparison, start, NQ_NO_PROGRESS));
  g_assert_cmpuint (comparison->chosen[0].stats.tries, ==, 190);
  g_assert_cmpuint (comparison->runs[8][0].stats.tries, ==, 876);
  for (guint i = 0; nq_methods[i] != NULL; i++)
    g_assert_cmpint (comparison->chosen[i].state, ==,
                     nq_methods[i]->takes_position ? NQ_RUN_FINISHED : NQ_RUN_EMPTY_ONLY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/comparison/points-are-runs", test_points_are_runs);
  g_test_add_func ("/comparison/limits", test_limits);
  g_test_add_func ("/comparison/from-a-position", test_from_a_position);

  return g_test_run ();
}
