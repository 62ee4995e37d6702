/* The table of methods. The window's choices and the command line's --method are made from it. */

#include "nq-method.h"

/* Beyond this, backtracking takes from seconds to centuries. */
#define LARGEST_SIZE_FOR_BACKTRACKING 30

const NqMethod *const nq_methods[] = {
  &nq_method_brute_force,
  &nq_method_backtrack,
  &nq_method_fewest,
  &nq_method_hill_climb,
  &nq_method_min_conflicts,
  &nq_method_formula,
  NULL,
};

const NqMethod *
nq_method_find (const char *id)
{
  const NqMethod *const *method = nq_methods;

  while (*method != NULL && g_strcmp0 ((*method)->id, id) != 0)
    method++;

  return *method;
}

/**
 * nq_method_choose:
 * @start: (nullable): the starting position
 *
 * Returns: the method for someone who has named none: backtracking as long as that is quick. From
 *   a position it may be quick at any size that it takes; see nq_search_is_quick()
 */
const NqMethod *
nq_method_choose (guint size, const NqBoard *start)
{
  guint largest = start != NULL ? NQ_MAX_BACKTRACK_SIZE : LARGEST_SIZE_FOR_BACKTRACKING;

  return size <= largest ? &nq_method_backtrack : &nq_method_min_conflicts;
}
