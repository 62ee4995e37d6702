/* Tests moving about in a search tree while jobs fill it in. */

#include "nq-tree-explorer.h"
#include "searches.h"
#include "waiting.h"

static void
count_cb (gpointer n_changes)
{
  ++*(guint *) n_changes;
}

static void
explore (NqTreeExplorer *explorer, const NqSearch *search, guint *n_changes)
{
  *explorer = (NqTreeExplorer){ count_cb, n_changes, .view = NQ_WHOLE_TREE };
  nq_tree_explorer_set_width (explorer, 500);
  nq_tree_explorer_set_search (explorer, search);
  wait_until (explorer->job == NULL);
}

static void
test_steps_keep_the_tree (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 13, NQ_FILL_ROWS);
  NqTreeExplorer explorer;
  guint n_changes = 0;

  explore (&explorer, search, &n_changes);
  g_assert_true (nq_tree_is_exact (explorer.tree));
  g_assert_cmpfloat (nq_tree_count_level (explorer.tree, 13), ==, 73712);

  n_changes = 0;
  for (guint i = 0; i < 100; i++)
    {
      nq_search_go_on (search, 1000);
      g_assert_true (nq_tree_explorer_set_search (&explorer, search));
    }
  wait_for_workers ();
  g_assert_cmpuint (n_changes, ==, 0);

  nq_tree_explorer_clear (&explorer);
}

static void
test_cursor_walks_to_a_leaf (void)
{
  g_autoptr (NqSearch) search = new_search (&nq_method_backtrack, 40, NQ_FILL_ROWS);
  NqTreeExplorer explorer;
  guint n_changes = 0;
  guint index;
  double at;

  explore (&explorer, search, &n_changes);
  g_assert_cmpfloat (explorer.steps_per_second, >, 0);
  g_assert_false (nq_tree_explorer_move_cursor (&explorer, NQ_TO_PARENT, FALSE));
  g_assert_false (nq_tree_explorer_move_cursor (&explorer, NQ_TO_CHILD, TRUE));

  while (nq_tree_explorer_move_cursor (&explorer, NQ_TO_CHILD, FALSE))
    nq_tree_explorer_move_cursor (&explorer, NQ_TO_NEXT, FALSE);
  wait_until (explorer.job == NULL);

  g_assert_true (nq_tree_explorer_find_cursor (&explorer, &index));
  g_assert_cmpuint (nq_tree_get_node (explorer.tree, index)->n_children, ==, 0);
  g_assert_true (nq_tree_view_locate (&explorer.view, explorer.tree, index, &at));
  g_assert_cmpfloat (nq_tree_view_count_leaves (&explorer.view, explorer.tree), <, 100);

  nq_tree_explorer_show_whole (&explorer);
  nq_tree_explorer_clear (&explorer);
  wait_for_workers ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tree-explorer/steps-keep-the-tree", test_steps_keep_the_tree);
  g_test_add_func ("/tree-explorer/cursor-walks-to-a-leaf", test_cursor_walks_to_a_leaf);

  return g_test_run ();
}
