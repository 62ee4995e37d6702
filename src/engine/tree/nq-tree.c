/* What can be asked of a stored search tree. The sizes of the subtrees to the left of a node add up
 * to the work that the search has done when it gets there, so it need not be run to find that out.
 */

#include "nq-tree.h"

/**
 * nq_tree_new_empty:
 *
 * Returns: (transfer full): one without even a root, for nq-tree-refine.c to fill
 */
NqTree *
nq_tree_new_empty (NqSearchOptions options)
{
  NqTree *self = g_atomic_rc_box_new0 (NqTree);

  self->options = options;
  self->n_levels = nq_search_options_count_levels (options);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (NqNode));
  self->random = (NqRandom){ NQ_DEFAULT_SEED };
  if (options.start != NULL)
    nq_board_ref (options.start);

  return self;
}

NqTree *
nq_tree_ref (NqTree *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
tree_clear (gpointer data)
{
  NqTree *self = data;

  g_clear_pointer (&self->options.start, nq_board_unref);
  g_array_unref (self->nodes);
}

void
nq_tree_unref (NqTree *self)
{
  g_atomic_rc_box_release_full (self, tree_clear);
}

gboolean
nq_tree_is_exact (const NqTree *self)
{
  return self->is_countable && !nq_tally_is_estimate (&nq_tree_get_node (self, 0)->tally);
}

/**
 * nq_tree_count_level:
 *
 * Returns: the nodes at @depth, which is an estimate unless nq_tree_is_exact()
 */
double
nq_tree_count_level (const NqTree *self, guint depth)
{
  return nq_tree_is_exact (self) ? self->counted[depth] : self->estimate.nodes[depth];
}

/**
 * nq_tree_get_tally:
 *
 * Returns: the size of a subtree. That of the root agrees with nq_tree_count_level()
 */
NqTally
nq_tree_get_tally (const NqTree *self, guint index)
{
  NqTally tally = nq_tree_get_node (self, index)->tally;

  if (index > 0 || nq_tree_is_exact (self))
    return tally;

  tally.nodes = nq_level_estimate_count_nodes (&self->estimate);
  tally.solutions = self->estimate.nodes[self->n_levels];
  tally.tries = self->estimate.tries;
  tally.n_walks = self->estimate.n_walks;

  return tally;
}

static gboolean
find_child (const NqTree *self, guint *index, guint place)
{
  const NqNode *node = nq_tree_get_node (self, *index);

  for (guint i = 0; node->first_child != 0 && i < node->n_children; i++)
    if (nq_tree_get_node (self, node->first_child + i)->place == place)
      {
        *index = node->first_child + i;
        return TRUE;
      }

  return FALSE;
}

/**
 * nq_tree_find:
 *
 * Returns: the index of the node at @address, or of its deepest ancestor that is stored
 */
guint
nq_tree_find (const NqTree *self, const NqNodeAddress *address)
{
  guint index = 0;

  for (guint depth = 0; depth < address->depth; depth++)
    if (!find_child (self, &index, address->places[depth]))
      break;

  return index;
}

NqNodeAddress
nq_tree_get_address (const NqTree *self, guint index)
{
  NqNodeAddress address = { nq_tree_get_node (self, index)->depth };

  for (; index > 0; index = nq_tree_get_node (self, index)->parent)
    address.places[nq_tree_get_node (self, index)->depth - 1] =
        nq_tree_get_node (self, index)->place;

  return address;
}

void
nq_tree_get_board (const NqTree *self, guint index, NqNodeBoard *board)
{
  nq_node_board_init (board, &self->options);
  for (; index > 0; index = nq_tree_get_node (self, index)->parent)
    nq_node_board_place (board, nq_tree_get_node (self, index)->line,
                         nq_tree_get_node (self, index)->place, board);
}

NqBoard *
nq_tree_dup_board (const NqTree *self, guint index)
{
  NqSquare squares[NQ_MAX_BACKTRACK_SIZE];
  NqSquares queens = { squares, 0 };

  for (; index > 0; index = nq_tree_get_node (self, index)->parent)
    squares[queens.length++] =
        nq_square_on_line (self->options.fill, nq_tree_get_node (self, index)->line,
                           nq_tree_get_node (self, index)->place);

  if (self->options.start != NULL)
    return nq_board_add_queens (self->options.start, queens);

  return nq_board_new (self->options.size, queens);
}

/* Adds up the subtrees that the search has left when it places a node, and the tries on the path.
 */
static NqTally
tally_work_before (const NqTree *self, guint index)
{
  NqNodeAddress address = nq_tree_get_address (self, index);
  NqTally work = { 0 };
  NqNodeBoard board;
  guint at = 0;

  nq_node_board_init (&board, &self->options);
  for (guint depth = 0; depth < address.depth; depth++)
    {
      NqBranching branching = self->options.method->branch (&board);
      guint place = address.places[depth];

      for (at = nq_tree_get_node (self, at)->first_child;
           nq_tree_get_node (self, at)->place != place; at++)
        {
          const NqTally *left = &nq_tree_get_node (self, at)->tally;

          work.nodes += left->nodes;
          work.solutions += left->solutions;
          work.tries += left->tries;
          work.n_walks = MAX (work.n_walks, left->n_walks);
        }

      work.tries += nq_bits_count (branching.tried & nq_bits_below (place + 1));
      nq_node_board_place (&board, branching.line, place, &board);
    }

  return work;
}

/**
 * nq_tree_find_step:
 * @step: (out): the one at which the search places that node
 *
 * Returns: whether it is exact
 */
gboolean
nq_tree_find_step (const NqTree *self, guint index, double *step)
{
  NqTally work = tally_work_before (self, index);

  *step = work.tries + work.nodes;

  return !nq_tally_is_estimate (&work);
}

/**
 * nq_tree_find_node_before:
 *
 * Returns: the last stored node that the search places by @step, give or take the tries on its path
 */
guint
nq_tree_find_node_before (const NqTree *self, double step)
{
  guint index = 0;

  while (nq_tree_get_node (self, index)->first_child != 0)
    {
      const NqNode *parent = nq_tree_get_node (self, index);
      guint last = parent->first_child + parent->n_children - 1;

      for (index = parent->first_child; index < last; index++)
        {
          double n_steps = nq_tally_count_steps (&nq_tree_get_node (self, index)->tally) + 1;

          if (step < n_steps)
            break;
          step -= n_steps;
        }
    }

  return index;
}

/**
 * nq_tree_dup_search:
 *
 * Returns: (transfer full) (nullable): the search as it has just placed that node; %NULL if a part
 *   of the tree before it is only estimated
 */
NqSearch *
nq_tree_dup_search (const NqTree *self, guint index)
{
  NqNodeAddress address = nq_tree_get_address (self, index);
  NqTally work = tally_work_before (self, index);

  if (nq_tally_is_estimate (&work))
    return NULL;

  return nq_search_new_at_node (self->options, &address,
                                (NqSearchStats){
                                    .tries = (guint64) work.tries,
                                    .placements = (guint64) work.nodes + address.depth,
                                    .backtracks = (guint64) work.nodes,
                                    .solutions = (guint64) work.solutions,
                                });
}
