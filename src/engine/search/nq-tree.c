/* No tree is stored while a search runs. A legible one is small, and is made by replaying the
 * search from its start. The path and its neighbours follow from the search's state.
 */

#include "nq-tree.h"

#include "nq-bits.h"

static guint
add_node (NqTree *self, guint parent, NqSquare square, NqFill fill)
{
  NqNode node = {
    .parent = parent,
    .depth = nq_tree_get_node (self, parent)->depth + 1,
    .place = nq_square_get_place (square, fill),
    .square = square,
  };

  g_array_append_val (self->nodes, node);

  return self->nodes->len - 1;
}

static void
keep_only_root (NqTree *self)
{
  g_array_set_size (self->nodes, 0);
  g_array_set_size (self->nodes, 1);
}

/* Gives each leaf the next slot, and each other node that of its first leaf, to be centred later.
 */
static gboolean
replay (NqTree *self, const NqSearch *until, guint most_leaves)
{
  NqSearchOptions options = nq_search_get_options (until);
  g_autoptr (NqSearch) search = nq_search_new (options);
  guint current = 0;

  keep_only_root (self);
  self->n_slots = 1;

  for (guint64 left = nq_search_count_steps (until); left > 0; left--)
    {
      NqStep step;
      guint added;

      nq_search_go_on (search, 1);
      step = nq_search_get_step (search);
      if (step.kind == NQ_STEP_TAKE_BACK)
        current = nq_tree_get_node (self, current)->parent;
      if (step.kind != NQ_STEP_PLACE && step.kind != NQ_STEP_FAIL_BLOCKING)
        continue;

      added = add_node (self, current, step.square, options.fill);
      if (added != current + 1 && ++self->n_slots > most_leaves)
        return FALSE;

      nq_tree_get_node (self, added)->slot = self->n_slots - 1;
      nq_tree_get_node (self, added)->solves = nq_search_get_state (search) == NQ_SEARCH_SOLVED;
      if (step.kind == NQ_STEP_PLACE)
        current = added;
    }

  return TRUE;
}

/* A node's first child follows it directly, so going backwards meets its last child first. */
static void
centre_parents (NqTree *self)
{
  g_autofree guint *last_child = g_new0 (guint, self->nodes->len);

  for (guint i = self->nodes->len; i-- > 0;)
    {
      NqNode *node = nq_tree_get_node (self, i);

      if (last_child[i] != 0)
        node->slot = (node[1].slot + nq_tree_get_node (self, last_child[i])->slot) / 2;

      node->dead_end = last_child[i] == 0 && !node->solves;
      last_child[node->parent] = MAX (last_child[node->parent], i);
    }
}

/* Returns the index of the node at the level's own place, which the open level may lack. */
static guint
add_level (NqTree *self, guint parent, const NqPathLevel *level, gboolean open, NqFill fill)
{
  guint n_before = nq_bits_count (level->options & nq_bits_below (level->place));
  guint chosen = parent;
  int offset = -(int) n_before;

  /* With no queen to centre on, the options are centred as a group where they fit. */
  if (open && nq_bits_count (level->options) <= self->n_slots)
    offset = -(int) nq_bits_count (level->options) / 2;

  for (guint64 left = level->options; left != 0; left &= left - 1, offset++)
    if (ABS (offset) <= NQ_MOST_NEIGHBOURS)
      {
        NqSquare square = nq_square_on_line (fill, level->line, nq_bits_first (left));
        guint added = add_node (self, parent, square, fill);

        nq_tree_get_node (self, added)->slot = NQ_MOST_NEIGHBOURS + offset;
        if (offset == 0)
          chosen = added;
      }

  return chosen;
}

static void
trace_path (NqTree *self, const NqPath *path, NqSearchOptions options)
{
  guint parent = 0;

  keep_only_root (self);
  self->n_slots = 2 * NQ_MOST_NEIGHBOURS + 1;
  nq_tree_get_node (self, 0)->slot = NQ_MOST_NEIGHBOURS;

  for (guint depth = 0; depth <= path->depth && depth < options.size; depth++)
    parent = add_level (self, parent, &path->levels[depth], depth == path->depth, options.fill);
}

static void
assign_states (NqTree *self, const NqPath *path, const NqPath *furthest)
{
  for (guint i = 1; i < self->nodes->len; i++)
    {
      NqNode *node = nq_tree_get_node (self, i);
      NqNodeAddress address = nq_tree_get_address (self, i);

      if (!nq_path_has_reached (path, &address))
        node->state = nq_path_has_reached (furthest, &address) ? NQ_NODE_AHEAD : NQ_NODE_UNTRIED;
      else if (nq_tree_get_node (self, node->parent)->state != NQ_NODE_STANDING ||
               node->depth > path->depth || path->levels[node->depth - 1].place != node->place)
        node->state = NQ_NODE_ABANDONED;
    }

  for (guint i = 0; i < self->nodes->len; i++)
    nq_tree_get_node (self, i)->dead_end &= nq_tree_get_node (self, i)->state == NQ_NODE_ABANDONED;
}

/**
 * nq_tree_new:
 * @search: a tree search, at the step that is shown
 * @furthest: the same search, at that step or later
 *
 * Prefers the tree of @furthest, which stays still while the user steps through it.
 *
 * Returns: (transfer full): as much of the tree as is legible
 */
NqTree *
nq_tree_new (const NqSearch *search, const NqSearch *furthest, guint most_leaves)
{
  NqTree *self = g_new0 (NqTree, 1);
  NqSearchOptions options = nq_search_get_options (search);
  NqPath path;
  NqPath furthest_path;

  nq_search_get_path (search, &path);
  nq_search_get_path (furthest, &furthest_path);

  self->nodes = g_array_new (FALSE, TRUE, sizeof (NqNode));
  self->n_levels = options.size + 1;
  self->whole = replay (self, furthest, most_leaves) || replay (self, search, most_leaves);
  self->fill = options.fill;
  self->names_lines = options.method->chooses_lines;
  self->first_number = 1;
  if (self->whole)
    centre_parents (self);
  else
    trace_path (self, &path, options);
  assign_states (self, &path, &furthest_path);

  return self;
}

void
nq_tree_free (NqTree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

guint
nq_tree_find_end_of_path (const NqTree *self)
{
  guint index = self->nodes->len - 1;

  while (nq_tree_get_node (self, index)->state != NQ_NODE_STANDING)
    index--;

  return index;
}

NqNodeAddress
nq_tree_get_address (const NqTree *self, guint index)
{
  const NqNode *node = nq_tree_get_node (self, index);
  NqNodeAddress address = { .depth = node->depth };

  for (; node->depth > 0; node = nq_tree_get_node (self, node->parent))
    address.places[node->depth - 1] = (guint8) node->place;

  return address;
}
