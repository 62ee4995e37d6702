#pragma once

#include "nq-estimate.h"
#include "nq-search.h"

/**
 * NqNode:
 * @tally: of its subtree
 * @parent: an index, which is lower than its own. The root is at 0, and its own parent
 * @first_child: the index of that, with the others after it; 0 if they are not stored
 * @n_tries: those that find its children, once they are stored
 * @line: of its queen, and @place is how far along that she stands
 */
typedef struct
{
  NqTally tally;
  guint32 parent;
  guint32 first_child;
  guint8 n_children;
  guint8 n_tries;
  guint8 depth;
  guint8 line;
  guint8 place;
} NqNode;

/**
 * NqTree:
 * @n_levels: below the root; the depth of a solution
 * @nodes: (element-type NqNode)
 * @is_countable: it is small enough to have all of its nodes counted in the end
 * @counted: the nodes that have been, by depth
 *
 * The whole tree of a search, of which only the top and the parts in view are stored. Every stored
 * node has the size of its subtree, counted or estimated. A tree never changes once it is made, so
 * threads share it; nq_tree_refine() makes a better one from it.
 */
typedef struct
{
  NqSearchOptions options;
  guint n_levels;
  GArray *nodes;

  gboolean is_countable;
  double counted[NQ_MAX_BACKTRACK_SIZE + 1];
  NqLevelEstimate estimate;
  NqRandom random;
} NqTree;

NqTree *nq_tree_new_empty (NqSearchOptions options);
NqTree *nq_tree_ref (NqTree *self);
void nq_tree_unref (NqTree *self);

static inline NqNode *
nq_tree_get_node (const NqTree *self, guint index)
{
  return &g_array_index (self->nodes, NqNode, index);
}

gboolean nq_tree_is_exact (const NqTree *self);
double nq_tree_count_level (const NqTree *self, guint depth);
NqTally nq_tree_get_tally (const NqTree *self, guint index);

guint nq_tree_find (const NqTree *self, const NqNodeAddress *address);
NqNodeAddress nq_tree_get_address (const NqTree *self, guint index);
void nq_tree_get_board (const NqTree *self, guint index, NqNodeBoard *board);
NqBoard *nq_tree_dup_board (const NqTree *self, guint index);

gboolean nq_tree_find_step (const NqTree *self, guint index, double *step);
guint nq_tree_find_node_before (const NqTree *self, double step);
NqSearch *nq_tree_dup_search (const NqTree *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTree, nq_tree_unref)
