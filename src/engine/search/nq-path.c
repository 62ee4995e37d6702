/* Compares the place of a tree search with a node of its tree. */

#include "nq-path.h"

/**
 * nq_path_has_reached:
 *
 * A tree search tries the places of each line in rising order, so it meets the
 * nodes in lexicographic order, and its path alone tells which it has met.
 *
 * Returns: whether the search has made the try that @node stands for
 */
gboolean
nq_path_has_reached (const NqPath *self, const NqNodeAddress *node)
{
  for (guint level = 0; level < node->depth; level++)
    if (level == self->depth || self->levels[level].place != node->places[level])
      return self->levels[level].place > node->places[level];

  return TRUE;
}
