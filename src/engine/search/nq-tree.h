#pragma once

#include "nq-search.h"

/* A tree with more leaves is not legible as a whole. */
#define NQ_MOST_LEAVES_IN_WHOLE_TREE 44

/* Of the path's neighbours, so many are kept on each side. */
#define NQ_MOST_NEIGHBOURS 4

/**
 * NqNodeState:
 * @NQ_NODE_STANDING: the root, or a queen that is on the board
 * @NQ_NODE_ABANDONED: tried and given up
 * @NQ_NODE_AHEAD: tried at a later step, which has been reached before
 * @NQ_NODE_UNTRIED: a safe square that the search has never come to
 */
typedef enum
{
  NQ_NODE_STANDING,
  NQ_NODE_ABANDONED,
  NQ_NODE_AHEAD,
  NQ_NODE_UNTRIED,
} NqNodeState;

/**
 * NqNode:
 * @parent: its index, which is lower; the root is at 0 and its own parent
 * @place: along the line that is filled at this depth
 * @slot: its position from side to side, in units of the gap between neighbours
 * @dead_end: it was abandoned with no child, and is no solution
 * @solves: it completes a solution
 */
typedef struct
{
  guint parent;
  guint depth;
  guint place;
  NqSquare square;
  double slot;
  NqNodeState state;
  gboolean dead_end;
  gboolean solves;
} NqNode;

/**
 * NqTree:
 * @nodes: (element-type NqNode)
 * @n_slots: the slots run from 0 to one less
 * @n_levels: the most that this search can have, with the root's
 * @names_lines: the method chooses its lines, so the picture names them
 * @hides_future: the picture leaves out the nodes that are still to come
 * @first_number: what rows and columns are counted from
 * @whole: else it has only the current path and its neighbours
 *
 * What is shown of a search tree. A node is one try of a safe square.
 */
typedef struct
{
  GArray *nodes;
  guint n_slots;
  guint n_levels;
  NqFill fill;
  gboolean names_lines;
  gboolean hides_future;
  guint first_number;
  gboolean whole;
} NqTree;

NqTree *nq_tree_new (const NqSearch *search, const NqSearch *furthest, guint most_leaves);
void nq_tree_free (NqTree *self);

guint nq_tree_find_end_of_path (const NqTree *self);
NqNodeAddress nq_tree_get_address (const NqTree *self, guint index);

static inline NqNode *
nq_tree_get_node (const NqTree *self, guint index)
{
  return &g_array_index (self->nodes, NqNode, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTree, nq_tree_free)
