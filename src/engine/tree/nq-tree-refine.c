/* Grows a stored tree towards what a view needs, in pieces of a millisecond or so.
 *
 * A node that is wide enough in the view gets its children. Each of those is counted if it is
 * small, and else estimated, by more walks the wider it is. A parent is always the sum of its
 * children, so estimates give way to counts from below. Where the whole tree is small enough, the
 * same is done to every estimate, in view or not, until none is left.
 */

#include "nq-tree-refine.h"

#include "nq-levels.h"

/* A subtree up to this size is counted in one piece, by a kernel or without one. */
#define FAST_PIECE (1 << 18)
#define SLOW_PIECE (1 << 15)

/* A tree of so many pieces is counted in seconds. */
#define MOST_PIECES 10000

#define FIRST_WALKS 4
#define WALKS_PER_PIECE 64
#define WALKS_PER_PIXEL 32
#define LEAST_WALKS 32
#define WALKS_FOR_LEVELS 16384

/* A tree that stores more nodes drops those that it can find again quickly. */
#define MOST_STORED 65536

typedef struct
{
  NqTree *tree;
  NqProgress progress;
  gboolean is_stopped;
  gboolean has_changed;
} Refinement;

static guint64
get_piece (const NqTree *tree)
{
  if (tree->options.method->tests_full_boards)
    return G_MAXINT64;

  return nq_method_counts_fast (tree->options.method, tree->options.size) ? FAST_PIECE : SLOW_PIECE;
}

static gboolean
try_to_count (NqTree *tree, const NqNodeBoard *board, gboolean is_first_count, NqTally *tally)
{
  double leaves[NQ_MAX_BACKTRACK_SIZE + 1] = { 0 };
  NqLevelCounts counts;

  if (!nq_count_levels (tree->options.method, board, 2 * get_piece (tree), &counts))
    return FALSE;

  *tally = (NqTally){
    .solutions = (double) counts.solutions,
    .tries = (double) counts.tries,
  };

  for (guint depth = board->depth; depth <= tree->n_levels; depth++)
    {
      double n_nodes = (double) counts.nodes[depth - board->depth];

      leaves[depth] = (double) counts.leaves[depth - board->depth];
      tally->nodes += n_nodes;
      tally->leaves += leaves[depth];
      if (n_nodes > 0)
        tally->reach = (guint16) depth;
      if (is_first_count)
        tree->counted[depth] += n_nodes;
    }
  nq_tally_pick_sample (tally, leaves, &tree->random);

  return TRUE;
}

/* @node has all but its tally and its number of children. */
static void
add_node (NqTree *tree, NqNode node, const NqNodeBoard *board, gboolean parent_is_estimate)
{
  const NqMethod *method = tree->options.method;

  if (board->open_lines != 0)
    node.n_children = (guint8) nq_bits_count (method->branch (board).placed);

  if (parent_is_estimate || !try_to_count (tree, board, FALSE, &node.tally))
    {
      nq_tally_add_walks (&node.tally, method, board, FIRST_WALKS, &tree->random);
      if (parent_is_estimate && node.tally.nodes <= (double) get_piece (tree))
        try_to_count (tree, board, TRUE, &node.tally);
    }

  g_array_append_val (tree->nodes, node);
}

static void
end_piece (Refinement *self)
{
  self->has_changed = TRUE;
  self->is_stopped = !nq_progress_report (self->progress, 0, 0);
}

static gboolean
lacks_children (const NqNode *node)
{
  return node->first_child == 0 && node->n_children > 0;
}

static void
add_children (Refinement *self, guint index)
{
  NqTree *tree = self->tree;
  gboolean is_estimate = nq_tally_is_estimate (&nq_tree_get_node (tree, index)->tally);
  NqBranching branching;
  NqNodeBoard board;
  NqNodeBoard child;

  nq_tree_get_board (tree, index, &board);
  branching = tree->options.method->branch (&board);
  nq_tree_get_node (tree, index)->first_child = tree->nodes->len;
  nq_tree_get_node (tree, index)->n_tries = (guint8) nq_bits_count (branching.tried);
  if (is_estimate)
    tree->counted[board.depth]++;

  for (guint64 left = branching.placed; left != 0; left &= left - 1)
    {
      NqNode node = { .parent = index,
                      .depth = (guint8) (board.depth + 1),
                      .line = (guint8) branching.line,
                      .place = (guint8) nq_bits_first (left) };

      nq_node_board_place (&board, node.line, node.place, &child);
      add_node (tree, node, &child, is_estimate);
    }

  end_piece (self);
}

static void
add_walks (Refinement *self, guint index)
{
  NqTally *tally = &nq_tree_get_node (self->tree, index)->tally;
  NqNodeBoard board;

  nq_tree_get_board (self->tree, index, &board);
  nq_tally_add_walks (tally, self->tree->options.method, &board,
                      MIN (3 * tally->n_walks, 4 * WALKS_PER_PIECE), &self->tree->random);
  end_piece (self);
}

/* Children come after their parents, so one pass backwards will do. */
static void
add_up (NqTree *tree)
{
  for (guint index = tree->nodes->len; index-- > 0;)
    {
      NqNode *node = nq_tree_get_node (tree, index);
      NqTally sum = { .nodes = 1, .tries = node->n_tries, .sample = node->tally.sample };

      if (node->first_child == 0)
        continue;

      for (guint i = 0; i < node->n_children; i++)
        {
          const NqTally *child = &nq_tree_get_node (tree, node->first_child + i)->tally;

          sum.nodes += child->nodes;
          sum.leaves += child->leaves;
          sum.solutions += child->solutions;
          sum.tries += child->tries;
          sum.n_walks = MAX (sum.n_walks, child->n_walks);
          sum.reach = MAX (sum.reach, child->reach);
        }
      node->tally = sum;
    }
}

static void
store_path (Refinement *self, const NqNodeAddress *address)
{
  while (!self->is_stopped)
    {
      guint index = nq_tree_find (self->tree, address);

      if (!lacks_children (nq_tree_get_node (self->tree, index)))
        return;
      add_children (self, index);
    }
}

static void
refine_view (Refinement *self, const NqTreeRequest *request)
{
  g_autoptr (GArray) bars = nq_tree_view_list_bars (&request->view, self->tree, request->width);

  for (guint i = 0; i < bars->len && !self->is_stopped; i++)
    {
      const NqBar *bar = &g_array_index (bars, NqBar, i);
      const NqNode *node = nq_tree_get_node (self->tree, bar->node);
      double width = bar->right - bar->left;

      if (!lacks_children (node))
        continue;

      if (nq_node_has_room_for_children (node, width))
        add_children (self, bar->node);
      else if (nq_tally_is_estimate (&node->tally) &&
               node->tally.n_walks < MAX (LEAST_WALKS, WALKS_PER_PIXEL * width))
        add_walks (self, bar->node);
    }
}

static void
count_the_rest (Refinement *self)
{
  for (guint index = 0; index < self->tree->nodes->len && !self->is_stopped; index++)
    {
      const NqNode *node = nq_tree_get_node (self->tree, index);

      if (lacks_children (node) && nq_tally_is_estimate (&node->tally))
        add_children (self, index);
    }
}

static void
refine_levels (Refinement *self)
{
  NqTree *tree = self->tree;

  while (tree->estimate.n_walks < WALKS_FOR_LEVELS && !self->is_stopped)
    {
      nq_level_estimate_add_walks (&tree->estimate, tree->options, WALKS_PER_PIECE, &tree->random);
      end_piece (self);
    }
}

static void
keep_path (const NqTree *tree, const NqNodeAddress *address, gboolean *keeps_children)
{
  for (guint index = nq_tree_find (tree, address); index > 0;
       index = nq_tree_get_node (tree, index)->parent)
    keeps_children[index] = TRUE;
}

/* Returns, for each node, whether its children stay. While a tree is being counted, a node that is
 * still an estimate keeps them, or some nodes would be counted twice. */
static gboolean *
choose_nodes_to_keep (const NqTree *tree, const NqTreeRequest *request)
{
  g_autoptr (GArray) bars = nq_tree_view_list_bars (&request->view, tree, request->width);
  gboolean *keeps_children = g_new0 (gboolean, tree->nodes->len);

  for (guint index = 0; tree->is_countable && index < tree->nodes->len; index++)
    {
      const NqTally *tally = &nq_tree_get_node (tree, index)->tally;

      keeps_children[index] =
          nq_tally_is_estimate (tally) || tally->nodes > (double) get_piece (tree);
    }

  for (guint i = 0; i < bars->len; i++)
    keeps_children[g_array_index (bars, NqBar, i).node] |= g_array_index (bars, NqBar, i).is_open;

  keeps_children[0] = TRUE;
  keep_path (tree, &request->view.anchor, keeps_children);
  for (gsize i = 0; i < G_N_ELEMENTS (request->nodes); i++)
    keep_path (tree, &request->nodes[i], keeps_children);

  return keeps_children;
}

static void
copy_kept_nodes (NqTree *copy, const NqTree *tree, const NqTreeRequest *request)
{
  g_autofree gboolean *keeps_children = choose_nodes_to_keep (tree, request);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_vals (copy->nodes, nq_tree_get_node (tree, 0), 1);
  g_array_append_vals (origins, &(guint){ 0 }, 1);

  for (guint index = 0; index < copy->nodes->len; index++)
    {
      guint origin = g_array_index (origins, guint, index);
      const NqNode *node = nq_tree_get_node (tree, origin);
      gboolean keeps = node->first_child != 0 && keeps_children[origin];

      nq_tree_get_node (copy, index)->first_child = keeps ? copy->nodes->len : 0;
      for (guint i = node->first_child; keeps && i < node->first_child + node->n_children; i++)
        {
          NqNode child = *nq_tree_get_node (tree, i);

          child.parent = index;
          g_array_append_val (copy->nodes, child);
          g_array_append_val (origins, i);
        }
    }
}

static NqTree *
copy_tree (const NqTree *tree, const NqTreeRequest *request)
{
  NqTree *copy = nq_tree_new_empty (tree->options);
  GArray *nodes = copy->nodes;

  *copy = *tree;
  copy->nodes = nodes;
  if (tree->nodes->len > MOST_STORED)
    copy_kept_nodes (copy, tree, request);
  else
    g_array_append_vals (copy->nodes, tree->nodes->data, tree->nodes->len);

  return copy;
}

/**
 * nq_tree_new:
 * @options: of a tree search, whose starting queens do not attack each other
 *
 * Returns: (transfer full): its tree, with only the root stored. That takes a few milliseconds
 */
NqTree *
nq_tree_new (NqSearchOptions options)
{
  NqTree *self = nq_tree_new_empty (options);
  NqNodeBoard root;

  nq_node_board_init (&root, &options);
  add_node (self, (NqNode){ 0 }, &root, TRUE);
  nq_level_estimate_add_walks (&self->estimate, options, 2 * WALKS_PER_PIECE, &self->random);
  self->is_countable =
      !nq_tally_is_estimate (&nq_tree_get_node (self, 0)->tally) ||
      nq_level_estimate_count_nodes (&self->estimate) <= (double) get_piece (self) * MOST_PIECES;

  return self;
}

/**
 * nq_tree_refine:
 * @progress: may stop it at any time, and the work so far is kept
 * @is_done: (out) (optional): whether @request is fully met
 *
 * Returns: (transfer full): a new tree, with more of what @request asks for. The view comes first
 */
NqTree *
nq_tree_refine (const NqTree *tree,
                const NqTreeRequest *request,
                NqProgress progress,
                gboolean *is_done)
{
  Refinement self = { copy_tree (tree, request), progress, .has_changed = TRUE };

  for (gsize i = 0; i < G_N_ELEMENTS (request->nodes); i++)
    store_path (&self, &request->nodes[i]);
  add_up (self.tree);

  while (self.has_changed && !self.is_stopped)
    {
      self.has_changed = FALSE;
      refine_view (&self, request);
      if (!self.has_changed && !request->view_only)
        (self.tree->is_countable ? count_the_rest : refine_levels) (&self);
      add_up (self.tree);
    }

  if (is_done != NULL)
    *is_done = !self.is_stopped;

  return self.tree;
}
