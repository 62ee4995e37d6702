/* NqSolutionList is all that is known of one selection's solutions, in lexicographic order. Other
 * pins make another list. It has a cache of those near the view, and its figures: its total, the
 * uses of each square, and the number of families. It counts, one after
 * another, those that are quick or were asked for.
 */

#include "nq-solution-list.h"

#include "nq-cores.h"
#include "nq-published.h"

static NqSelection
get_selection (const NqSolutionList *self, NqFigure figure)
{
  return figure == NQ_FIGURE_FAMILIES ? (NqSelection){ self->selection.pins, TRUE }
                                      : self->selection;
}

static gboolean
is_missing (const NqSolutionList *self, NqFigure figure)
{
  if (!nq_selection_is_countable (get_selection (self, figure)))
    return FALSE;
  if (figure == NQ_FIGURE_USES)
    return self->with_uses && self->uses == NULL;
  if (figure == NQ_FIGURE_TOTAL)
    return self->total.state != NQ_TOTAL_COUNTED;

  return self->n_families.state != NQ_TOTAL_COUNTED && nq_board_is_empty (self->selection.pins);
}

static NqTotal
recall (NqCounter *counter, NqSelection selection)
{
  NqTotal total = nq_get_published_total (selection);

  if (nq_counter_recall (counter, selection, &total.value))
    total.state = NQ_TOTAL_COUNTED;

  return total;
}

static void count_from (NqSolutionList *self, NqFigure first);

static void
answered_cb (gpointer owner, const NqAnswer *answer)
{
  NqSolutionList *self = owner;

  if (answer->uses != NULL)
    self->uses = g_array_ref (answer->uses);
  else if (answer->declined)
    self->seconds[self->figure] = answer->seconds;
  else if (answer->complete)
    *(self->figure == NQ_FIGURE_TOTAL ? &self->total : &self->n_families) =
        (NqTotal){ NQ_TOTAL_COUNTED, answer->number };

  if (answer->complete)
    count_from (self, self->figure + 1);

  self->changed (self->owner);
}

static void
count_from (NqSolutionList *self, NqFigure first)
{
  NqQuestion question = { .most_seconds = NQ_FEW_SECONDS };

  for (self->figure = first; self->figure < NQ_N_FIGURES && !is_missing (self, self->figure);)
    self->figure++;

  self->unlimited &= self->figure < NQ_FIGURE_FAMILIES;
  if (self->figure == NQ_N_FIGURES)
    return;

  question.kind = self->figure == NQ_FIGURE_USES ? NQ_ASK_USES : NQ_ASK_TOTAL;
  question.selection = get_selection (self, self->figure);
  if (self->unlimited)
    question.most_seconds = G_MAXDOUBLE;

  nq_query_ask (&self->query, self->counter, question, answered_cb, self);
}

/**
 * nq_solution_list_new:
 * @counter: outlives the list
 * @changed: is called when a job has news of the totals or the cache
 *
 * Returns: (transfer full): a list with the totals that are published or were counted before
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
    .changed = changed,
    .owner = owner,
    .cache = nq_solution_cache_new (counter, selection, changed, owner),
  };
  self->total = recall (counter, selection);
  self->n_families = recall (counter, get_selection (self, NQ_FIGURE_FAMILIES));
  self->image_numbers = nq_image_numbers_new (self->cache);

  return self;
}

void
nq_solution_list_free (NqSolutionList *self)
{
  nq_query_end (&self->query);
  g_clear_pointer (&self->uses, g_array_unref);
  nq_image_numbers_free (self->image_numbers);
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
  NqTotal total = self->total;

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
  nq_query_end (&self->query);
  self->unlimited = FALSE;
  nq_query_end (&self->cache->query);
}

/**
 * nq_solution_list_is_empty:
 *
 * Returns: whether it is known to have no solution
 */
gboolean
nq_solution_list_is_empty (const NqSolutionList *self)
{
  NqTotal total = self->total;

  return total.state == NQ_TOTAL_COUNTED && total.value == 0;
}

/**
 * nq_solution_list_resume:
 *
 * Counts what is missing and quick. A total that is being counted goes on.
 */
void
nq_solution_list_resume (NqSolutionList *self, gboolean with_uses)
{
  self->with_uses = with_uses;
  if (nq_query_is_open (&self->query) && self->figure == NQ_FIGURE_TOTAL)
    return;

  nq_query_end (&self->query);
  self->unlimited = FALSE;
  count_from (self, NQ_FIGURE_TOTAL);
}

/**
 * nq_solution_list_count_all:
 *
 * Counts what is missing, however long that takes.
 */
void
nq_solution_list_count_all (NqSolutionList *self)
{
  self->unlimited = TRUE;
  count_from (self, NQ_FIGURE_TOTAL);
}

/**
 * nq_solution_list_learn_total:
 *
 * Takes a total that has come to light otherwise, by reaching the end of the list.
 */
void
nq_solution_list_learn_total (NqSolutionList *self, guint64 total)
{
  self->total = (NqTotal){ NQ_TOTAL_COUNTED, total };
  if (nq_query_is_open (&self->query) && self->figure == NQ_FIGURE_TOTAL)
    {
      nq_query_end (&self->query);
      count_from (self, NQ_FIGURE_USES);
    }
}

gboolean
nq_solution_list_can_count_all (const NqSolutionList *self)
{
  return !self->unlimited &&
         (is_missing (self, NQ_FIGURE_TOTAL) || is_missing (self, NQ_FIGURE_USES));
}

/**
 * nq_solution_list_estimate_counting:
 *
 * Returns: the seconds that nq_solution_list_count_all() might take here, or 0 if not yet known
 */
double
nq_solution_list_estimate_counting (const NqSolutionList *self)
{
  double seconds = 0;

  for (NqFigure figure = 0; figure < NQ_FIGURE_FAMILIES; figure++)
    seconds += is_missing (self, figure) ? self->seconds[figure] : 0;

  return seconds / nq_count_usable_processors ();
}

/**
 * nq_solution_list_get_uses:
 *
 * Returns: (nullable): for each square, row by row, how many solutions have a queen on it
 */
const guint64 *
nq_solution_list_get_uses (const NqSolutionList *self)
{
  return self->with_uses && self->uses != NULL ? &g_array_index (self->uses, guint64, 0) : NULL;
}
