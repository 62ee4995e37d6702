/* Counts the nodes at each level of a search tree, exactly and without storing any. */

#include "nq-levels.h"

#include "nq-subtree-kernel.h"

/* A subtree with no more levels than this is counted between two reports of progress. */
#define LEVELS_PER_REPORT 14

typedef struct
{
  const NqMethod *method;
  NqProgress progress;
  NqLevelCounts *counts;
  guint64 n_left;
} Count;

gboolean
nq_method_counts_fast (const NqMethod *method, guint size)
{
  return method->count_levels != NULL && size <= NQ_MAX_SUBTREE_SIZE;
}

static gboolean
count_by_branching (Count *self, const NqNodeBoard *node, guint level)
{
  NqBranching branching = node->open_lines != 0 ? self->method->branch (node) : (NqBranching){ 0 };
  NqNodeBoard child;

  if (self->n_left-- == 0)
    return FALSE;

  self->counts->nodes[level]++;
  self->counts->leaves[level] += branching.placed == 0;
  self->counts->tries += nq_bits_count (branching.tried);
  self->counts->solutions += node->open_lines == 0 && !node->has_attack;

  for (guint64 left = branching.placed; left != 0; left &= left - 1)
    {
      nq_node_board_place (node, branching.line, nq_bits_first (left), &child);
      if (!count_by_branching (self, &child, level + 1))
        return FALSE;
    }

  return TRUE;
}

/**
 * nq_count_levels:
 * @counts: (out): of the subtree from @node
 *
 * Returns: %FALSE, as soon as that is clear, if it has more than about @most nodes
 */
gboolean
nq_count_levels (const NqMethod *method,
                 const NqNodeBoard *node,
                 guint64 most,
                 NqLevelCounts *counts)
{
  *counts = (NqLevelCounts){ 0 };

  if (node->open_lines != 0 && nq_method_counts_fast (method, node->size))
    return method->count_levels (node, most, counts);

  return count_by_branching (&(Count){ method, .counts = counts, .n_left = most }, node, 0);
}

static void
add_subtree (Count *self, const NqNodeBoard *node, guint n_copies)
{
  NqLevelCounts part;

  nq_count_levels (self->method, node, G_MAXUINT64, &part);
  for (guint level = 0; level <= nq_bits_count (node->open_lines); level++)
    {
      self->counts->nodes[node->depth + level] += n_copies * part.nodes[level];
      self->counts->leaves[node->depth + level] += n_copies * part.leaves[level];
    }
  self->counts->tries += n_copies * part.tries;
  self->counts->solutions += n_copies * part.solutions;
}

/* Adds @n_copies of the subtree. If @node is its own mirror image, so are its two halves. */
static gboolean
add_in_parts (Count *self, const NqNodeBoard *node, guint n_copies, gboolean is_symmetric)
{
  NqBranching branching;
  NqNodeBoard child;

  if (nq_bits_count (node->open_lines) <= LEVELS_PER_REPORT)
    {
      add_subtree (self, node, n_copies);
      return nq_progress_report (self->progress, 0, 0);
    }

  branching = self->method->branch (node);
  self->counts->nodes[node->depth] += n_copies;
  self->counts->leaves[node->depth] += branching.placed == 0 ? n_copies : 0;
  self->counts->tries += (guint64) n_copies * nq_bits_count (branching.tried);

  for (guint64 left = branching.placed; left != 0; left &= left - 1)
    {
      guint place = nq_bits_first (left);
      guint mirrored = node->size - 1 - place;

      if (is_symmetric && place > mirrored)
        break;

      nq_node_board_place (node, branching.line, place, &child);
      if (!add_in_parts (self, &child, is_symmetric && place < mirrored ? 2 * n_copies : n_copies,
                         is_symmetric && place == mirrored))
        return FALSE;
    }

  return TRUE;
}

/**
 * nq_count_whole_tree:
 * @options: of a tree search, whose starting queens do not attack each other
 * @counts: (out): fills in as it goes
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_count_whole_tree (NqSearchOptions options, NqProgress progress, NqLevelCounts *counts)
{
  NqNodeBoard root;

  *counts = (NqLevelCounts){ 0 };
  nq_node_board_init (&root, &options);

  return add_in_parts (&(Count){ options.method, progress, counts }, &root, 1,
                       options.start == NULL);
}
