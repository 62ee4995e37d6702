/* Search trees that are refined to the end, without a job. */

#pragma once

#include "nq-tree-refine.h"

#define TREE_WIDTH 1000

/* Takes @tree, and returns it with all that @view needs. */
static inline NqTree *
refine_tree (NqTree *tree, NqTreeView *view)
{
  for (gboolean is_done = FALSE; !is_done;)
    {
      g_autoptr (NqTree) old = tree;

      tree = nq_tree_refine (old, &(NqTreeRequest){ *view, TREE_WIDTH }, NQ_NO_PROGRESS, &is_done);
      nq_tree_view_change_tree (view, old, tree);
    }

  return tree;
}

static inline NqTree *
new_whole_tree (NqSearchOptions options)
{
  return refine_tree (nq_tree_new (options), &NQ_WHOLE_TREE);
}
