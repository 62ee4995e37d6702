/* NqSolutionList is all that is known of one selection's solutions, in lexicographic order: their
 * totals, and a cache of those near the view. Other pins make another list.
 */

#include "nq-solution-list.h"

/**
 * nq_solution_list_new:
 * @counter: outlives the list
 * @changed: is called when a job has news of the totals or the cache
 */
NqSolutionList *
nq_solution_list_new (NqCounter *counter,
                      NqSelection selection,
                      NqChangedFunc changed,
                      gpointer owner)
{
  NqSolutionList *self = g_new0 (NqSolutionList, 1);

  nq_board_ref (selection.pins);
  *self = (NqSolutionList){
    .counter = counter,
    .selection = selection,
    .jumps_are_quick = nq_selection_estimate_numbering (selection) <= NQ_FEW_SECONDS,
    .totals = nq_solution_totals_new (counter, selection, changed, owner),
    .cache = nq_solution_cache_new (counter, selection, changed, owner),
  };

  return self;
}

void
nq_solution_list_free (NqSolutionList *self)
{
  nq_solution_totals_free (self->totals);
  nq_solution_cache_free (self->cache);
  nq_board_unref (self->selection.pins);
  nq_board_replace (&self->last_added, NULL);
  g_free (self);
}

/**
 * nq_solution_list_add:
 *
 * Takes a solution that was found elsewhere, from which the cache finds its neighbours.
 * The same one again is ignored, so that it does not pull the cache back from the view.
 */
void
nq_solution_list_add (NqSolutionList *self, NqBoard *solution, NqRank rank)
{
  NqTotal total = nq_solution_list_get_total (self);

  if (solution != self->last_added || rank.origin != self->last_rank.origin ||
      rank.slot != self->last_rank.slot)
    nq_solution_cache_add (self->cache, solution, rank);
  nq_board_replace (&self->last_added, solution);
  self->last_rank = rank;

  if (rank.origin == NQ_ORIGIN_FIRST && total.state == NQ_TOTAL_COUNTED && self->jumps_are_quick)
    nq_solution_cache_allow_jumps (self->cache, total.value);
}

void
nq_solution_list_stop (NqSolutionList *self)
{
  nq_solution_totals_stop (self->totals);
  nq_solution_cache_stop (self->cache);
}

NqTotal
nq_solution_list_get_total (const NqSolutionList *self)
{
  return self->totals->known[self->selection.distinct];
}

/**
 * nq_solution_list_is_empty:
 *
 * Returns: whether it is known to have no solution
 */
gboolean
nq_solution_list_is_empty (const NqSolutionList *self)
{
  NqTotal total = nq_solution_list_get_total (self);

  return total.state == NQ_TOTAL_COUNTED && total.value == 0;
}
