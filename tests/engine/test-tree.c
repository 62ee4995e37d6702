/* The whole search tree: its counts, its estimates, the steps of its nodes, and views of it. */

#include "boards.h"
#include "cases.h"
#include "nq-levels.h"
#include "searches.h"
#include "trees.h"

/* OEIS A319284 */
static const double levels_of_16[] = { 1,         16,        210,       2236,      19688,
                                       141812,    838816,    3998456,   15324708,  46358876,
                                       108478966, 193892860, 260303408, 253897632, 171158018,
                                       72002088,  14772512 };

static char *
describe_levels (NqSearchOptions options)
{
  GString *text = g_string_new (NULL);
  NqLevelCounts counts;

  g_assert_true (nq_count_whole_tree (options, NQ_NO_PROGRESS, &counts));
  for (guint depth = 0; depth <= nq_search_options_count_levels (options); depth++)
    g_string_append_printf (text, "%s%" G_GUINT64_FORMAT, depth > 0 ? " " : "",
                            counts.nodes[depth]);

  return g_string_free (text, FALSE);
}

static void
test_levels_match_known_counts (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("searches.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      g_autoptr (NqBoard) position = board_from_text (row[0]);
      g_autoptr (NqSearch) search = new_search_from (&nq_method_backtrack, position, NQ_FILL_ROWS);

      assert_new_string (describe_levels (nq_search_get_options (search)), row[7]);
    }
}

/* From N=15 only half of the tree is counted. */
static void
test_mirrored_halves_give_published_levels (void)
{
  NqLevelCounts counts;

  nq_count_whole_tree ((NqSearchOptions){ &nq_method_backtrack, 15 }, NQ_NO_PROGRESS, &counts);
  g_assert_cmpuint (counts.nodes[15], ==, 2279184);

  nq_count_whole_tree ((NqSearchOptions){ &nq_method_backtrack, 16 }, NQ_NO_PROGRESS, &counts);
  for (guint depth = 0; depth <= 16; depth++)
    g_assert_cmpfloat ((double) counts.nodes[depth], ==, levels_of_16[depth]);
}

static void
assert_tree_is_that_of (NqSearch *search)
{
  g_autoptr (NqTree) tree = new_whole_tree (nq_search_get_options (search));
  NqTally tally = nq_tree_get_tally (tree, 0);
  double n_nodes = 0;

  while (nq_search_can_go_on (search))
    nq_search_go_on (search, G_MAXUINT32);

  g_assert_true (nq_tree_is_exact (tree));
  g_assert_cmpfloat (tally.nodes, ==, (double) nq_search_get_stats (search).placements + 1);
  g_assert_cmpfloat (tally.solutions, ==, (double) nq_search_get_stats (search).solutions);
  g_assert_cmpfloat (nq_tally_count_steps (&tally), ==, (double) nq_search_count_steps (search));

  for (guint depth = 0; depth <= tree->n_levels; depth++)
    n_nodes += nq_tree_count_level (tree, depth);
  g_assert_cmpfloat (n_nodes, ==, tally.nodes);
}

/* The larger sizes begin as estimates, which counts then replace. */
static void
test_counts_are_those_of_the_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 104; i++)
    {
      const NqMethod *method = i / 13 % 2 == 0 ? &nq_method_backtrack : &nq_method_fewest;
      guint size = 1 + i % 13;
      g_autoptr (NqBoard) position =
          board_with_marks (random, size, size > 3 ? i / 26 % 3 : 0, size > 3 ? i / 26 * 2 : 0);
      g_autoptr (NqSearch) search = new_search_from (method, position, i % 2);

      if (!nq_search_starts_attacked (search))
        assert_tree_is_that_of (search);
    }
}

static void
assert_jumps_equal_replays (const NqMethod *method, const NqBoard *position, NqFill fill)
{
  g_autoptr (NqSearch) first = new_search_from (method, position, fill);
  g_autoptr (NqTree) tree = new_whole_tree (nq_search_get_options (first));

  for (guint i = 1; i < tree->nodes->len; i += 1 + tree->nodes->len / 60)
    {
      g_autoptr (NqSearch) jumped = nq_tree_dup_search (tree, i);
      g_autoptr (NqSearch) replayed = nq_search_copy (first);
      g_autoptr (NqBoard) shown = nq_tree_dup_board (tree, i);
      g_autoptr (NqBoard) board = NULL;
      double step;

      g_assert_true (nq_tree_find_step (tree, i, &step));
      nq_search_go_on (replayed, (guint64) step);
      board = nq_search_dup_board (replayed);
      assert_same_queens (shown, board);
      g_assert_cmpint (nq_search_get_step (replayed).kind, ==, NQ_STEP_PLACE);
      assert_same_moment (jumped, replayed);

      nq_search_go_on (jumped, 777);
      nq_search_go_on (replayed, 777);
      assert_same_moment (jumped, replayed);
      g_assert_cmpuint (nq_search_get_stats (jumped).solutions, ==,
                        nq_search_get_stats (replayed).solutions);
    }
}

static void
test_jumps_equal_replays (void)
{
  g_autoptr (NqBoard) small = board_from_text ("{\"n\":5,\"queens\":[[3,3]],\"blocked\":[[1,2]]}");
  g_autoptr (NqBoard) empty = nq_board_new (9, NQ_NO_SQUARES);
  g_autoptr (NqBoard) position =
      board_from_text ("{\"n\":10,\"queens\":[[1,5],[10,3]],\"blocked\":[[5,1]]}");

  for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
    {
      assert_jumps_equal_replays (&nq_method_backtrack, empty, fill);
      assert_jumps_equal_replays (&nq_method_backtrack, position, fill);
      assert_jumps_equal_replays (&nq_method_fewest, empty, fill);
      assert_jumps_equal_replays (&nq_method_fewest, position, fill);
      assert_jumps_equal_replays (&nq_method_brute_force, small, fill);
    }
}

/* A full board is a leaf of it, and need be no solution. */
static void
test_brute_force_has_every_board_as_a_leaf (void)
{
  g_autoptr (NqTree) tree = new_whole_tree ((NqSearchOptions){ &nq_method_brute_force, 10 });

  g_assert_true (nq_tree_is_exact (tree));
  g_assert_cmpfloat (nq_tree_get_tally (tree, 0).leaves, ==, 1e10);
  g_assert_cmpfloat (nq_tree_get_tally (tree, 0).solutions, ==, 724);
}

static void
test_estimate_is_near (void)
{
  NqLevelEstimate estimate = { 0 };

  nq_level_estimate_add_walks (&estimate, (NqSearchOptions){ &nq_method_backtrack, 16 }, 50000,
                               &(NqRandom){ SEED });
  for (guint depth = 0; depth <= 16; depth++)
    g_assert_cmpfloat_with_epsilon (estimate.nodes[depth] / levels_of_16[depth], 1, 0.15);
}

/* Hardly a plain walk reaches a solution here. Q(27) is published. */
static void
test_estimate_reaches_the_last_level (void)
{
  NqLevelEstimate estimate = { 0 };

  nq_level_estimate_add_walks (&estimate, (NqSearchOptions){ &nq_method_backtrack, 27 }, 50000,
                               &(NqRandom){ SEED });
  g_assert_cmpfloat_with_epsilon (estimate.nodes[27] / 234907967154122528.0, 1, 0.25);
}

static void
assert_view_is_covered (const NqTreeView *view, const NqTree *tree)
{
  g_autoptr (GArray) bars = nq_tree_view_list_bars (view, tree, TREE_WIDTH);
  double covered = 0;

  for (guint i = 0; i < bars->len; i++)
    {
      NqBar bar = g_array_index (bars, NqBar, i);

      if (!bar.is_open)
        covered += CLAMP (bar.right, 0, TREE_WIDTH) - CLAMP (bar.left, 0, TREE_WIDTH);
    }

  g_assert_cmpfloat_with_epsilon (covered, TREE_WIDTH, 1);
}

/* This tree has some 10⁶⁹ leaves, which no double can tell apart. */
static void
test_zooms_to_single_nodes (void)
{
  g_autoptr (NqTree) tree = new_whole_tree ((NqSearchOptions){ &nq_method_backtrack, 64 });
  NqTreeView view = NQ_WHOLE_TREE;

  g_assert_false (nq_tree_is_exact (tree));
  g_assert_null (nq_tree_dup_search (tree, 2));

  for (guint i = 0; nq_tree_view_count_leaves (&view, tree) > 1.01 * NQ_FEWEST_LEAVES_IN_VIEW; i++)
    {
      g_assert_cmpuint (i, <, 100);
      nq_tree_view_zoom (&view, tree, 1000, 0.37);
      tree = refine_tree (tree, &view);
      assert_view_is_covered (&view, tree);
      g_assert_cmpuint (tree->nodes->len * sizeof (NqNode), <, 8000000);
    }
  g_assert_cmpuint (view.anchor.depth, >, 40);

  nq_tree_view_pan (&view, tree, 3);
  tree = refine_tree (tree, &view);
  assert_view_is_covered (&view, tree);

  for (guint i = 0; i < 100; i++)
    nq_tree_view_zoom (&view, tree, 0.001, 0.9);
  g_assert_true (nq_tree_view_is_whole (&view));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tree/levels-match-known-counts", test_levels_match_known_counts);
  g_test_add_func ("/tree/mirrored-halves-give-published-levels",
                   test_mirrored_halves_give_published_levels);
  g_test_add_func ("/tree/counts-are-those-of-the-search", test_counts_are_those_of_the_search);
  g_test_add_func ("/tree/jumps-equal-replays", test_jumps_equal_replays);
  g_test_add_func ("/tree/estimate-is-near", test_estimate_is_near);
  g_test_add_func ("/tree/estimate-reaches-the-last-level", test_estimate_reaches_the_last_level);
  g_test_add_func ("/tree/zooms-to-single-nodes", test_zooms_to_single_nodes);
  g_test_add_func ("/tree/brute-force-has-every-board-as-a-leaf",
                   test_brute_force_has_every_board_as_a_leaf);

  return g_test_run ();
}
