#include "boards.h"
#include "nq-timeline.h"
#include "nq-tree.h"
#include "searches.h"

static NqSearch *
reach_node (const NqSearch *from, const NqNodeAddress *node)
{
  NqSearch *search = nq_search_copy (from);

  while (!nq_search_approach_node (&search, node))
    continue;

  return search;
}

/* More records than it has room for, over several billion steps. */
static void
test_long_run (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 64, NQ_FILL_ROWS);
  g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_search_get_options (search));
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_search_free);
  g_autoptr (GHashTable) checkpoints = g_hash_table_new (NULL, NULL);
  const guint64 stride = NQ_STEPS_PER_SLICE / 2 + 1;
  const guint n_records = 3 * NQ_MAX_CHECKPOINTS / 2;

  for (guint i = 0; i < n_records; i++)
    {
      nq_search_advance (search, stride);
      nq_timeline_record (timeline, search);
      if (i % 301 == 0)
        g_ptr_array_add (samples, nq_search_copy (search));
    }
  assert_same_moment (nq_timeline_get_furthest (timeline), search);

  for (guint i = 0; i <= n_records; i++)
    g_hash_table_add (checkpoints, (gpointer) nq_timeline_find_step (timeline, i * stride));
  g_assert_cmpuint (g_hash_table_size (checkpoints), <=, NQ_MAX_CHECKPOINTS);

  for (guint i = 0; i < samples->len; i++)
    {
      guint64 step = nq_search_count_steps (samples->pdata[i]);
      g_autoptr (NqSearch) replayed = nq_search_copy (nq_timeline_find_step (timeline, step));

      g_assert_cmpuint (step - nq_search_count_steps (replayed), <, 4 * stride);
      nq_search_advance (replayed, step - nq_search_count_steps (replayed));
      assert_same_moment (replayed, samples->pdata[i]);
    }
}

static void
test_whole_tree (void)
{
  g_autoptr (NqSearch) end = new_finished_search (&nq_method_backtrack, 4);
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 4, NQ_FILL_ROWS);
  g_autoptr (NqTree) tree = NULL;
  GString *text = g_string_new (NULL);

  nq_search_advance (search, 12);
  tree = nq_tree_new (search, end, NQ_MOST_LEAVES_IN_WHOLE_TREE);
  for (guint i = 1; i < tree->nodes->len; i++)
    {
      const NqNode *node = nq_tree_get_node (tree, i);

      g_string_append_printf (text, "%u,%u%c%s ", node->square.row + 1, node->square.column + 1,
                              "*x>?"[node->state], node -> dead_end ? "!" : "");
    }

  assert_new_string (g_string_free (text, FALSE), "1,1* 2,3x! 2,4* 3,2* 1,2> 2,4> 3,1> 4,3> ");
  g_assert_cmpuint (tree->n_slots, ==, 3);
}

static void
assert_nodes_lead_to_their_steps (const NqMethod *method,
                                  guint size,
                                  guint64 n_steps,
                                  gboolean whole)
{
  g_autoptr (NqSearch) search = new_search (method, size, NQ_FILL_COLUMNS);
  g_autoptr (NqTimeline) timeline = nq_timeline_new (nq_search_get_options (search));
  g_autoptr (NqTree) tree = NULL;
  g_autoptr (NqBoard) board = NULL;
  guint n_standing = 0;

  for (guint i = 0; i < 4; i++)
    {
      nq_search_advance (search, n_steps / 4);
      nq_timeline_record (timeline, search);
    }
  tree = nq_tree_new (search, search, NQ_MOST_LEAVES_IN_WHOLE_TREE);
  g_assert_cmpint (tree->whole, ==, whole);

  for (guint i = 1; i < tree->nodes->len; i++)
    {
      const NqNode *node = nq_tree_get_node (tree, i);
      NqNodeAddress address = nq_tree_get_address (tree, i);
      g_autoptr (NqSearch) there = NULL;
      NqStep step;

      n_standing += node->state == NQ_NODE_STANDING;
      if (node->state == NQ_NODE_UNTRIED)
        continue;

      there = reach_node (nq_timeline_find_node (timeline, &address), &address);
      step = nq_search_get_step (there);
      g_assert_true (step.kind == NQ_STEP_PLACE || step.kind == NQ_STEP_FAIL_BLOCKING);
      g_assert_true (nq_square_equal (step.square, node->square));
    }

  board = nq_search_dup_board (search);
  g_assert_cmpuint (n_standing, ==, nq_board_get_queens (board).length);
}

static void
test_nodes_lead_to_their_steps (void)
{
  assert_nodes_lead_to_their_steps (&nq_method_backtrack, 8, 1000, TRUE);
  assert_nodes_lead_to_their_steps (&nq_method_backtrack, 22, 10000000, FALSE);
  assert_nodes_lead_to_their_steps (&nq_method_fewest, 8, 1000, TRUE);
  assert_nodes_lead_to_their_steps (&nq_method_fewest, 42, 4000, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/timeline/long-run", test_long_run);
  g_test_add_func ("/tree/whole", test_whole_tree);
  g_test_add_func ("/tree/nodes-lead-to-their-steps", test_nodes_lead_to_their_steps);

  return g_test_run ();
}
