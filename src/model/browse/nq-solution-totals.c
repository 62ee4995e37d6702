/* NqSolutionTotals has the figures about a selection as a whole: its total, the total with
 * Distinct switched the other way, and the uses of each square. It counts, one after another,
 * those that are quick or were asked for.
 */

#include "nq-solution-totals.h"

#include "nq-published.h"

static NqSelection
get_selection (const NqSolutionTotals *self, NqFigure figure)
{
  return (NqSelection){ self->selection.pins,
                        self->selection.distinct != (figure == NQ_FIGURE_OTHER_TOTAL) };
}

static gboolean
is_missing (const NqSolutionTotals *self, NqFigure figure)
{
  NqSelection selection = get_selection (self, figure);

  if (!nq_selection_is_countable (selection))
    return FALSE;

  if (figure == NQ_FIGURE_USES)
    return self->with_uses && self->uses == NULL;

  return self->known[selection.distinct].state != NQ_TOTAL_COUNTED &&
         (figure == NQ_FIGURE_TOTAL || nq_board_is_empty (selection.pins));
}

static void count_from (NqSolutionTotals *self, NqFigure first);

static void
answered_cb (gpointer owner, const NqAnswer *answer)
{
  NqSolutionTotals *self = owner;

  if (answer->uses != NULL)
    self->uses = g_array_ref (answer->uses);
  else if (answer->complete && !answer->declined)
    self->known[get_selection (self, self->figure).distinct] =
        (NqTotal){ NQ_TOTAL_COUNTED, answer->number };

  if (answer->complete)
    count_from (self, self->figure + 1);

  self->changed (self->owner);
}

static void
count_from (NqSolutionTotals *self, NqFigure first)
{
  NqQuestion question = { .most_seconds = NQ_FEW_SECONDS };

  for (self->figure = first; self->figure < NQ_N_FIGURES && !is_missing (self, self->figure);)
    self->figure++;

  self->unlimited &= self->figure < NQ_FIGURE_OTHER_TOTAL;
  if (self->figure == NQ_N_FIGURES)
    return;

  question.kind = self->figure == NQ_FIGURE_USES ? NQ_ASK_USES : NQ_ASK_TOTAL;
  question.selection = get_selection (self, self->figure);
  if (self->unlimited)
    question.most_seconds = G_MAXDOUBLE;

  nq_query_ask (&self->query, self->counter, question, answered_cb, self);
}

/**
 * nq_solution_totals_new:
 * @counter: outlives the totals, as does @selection
 *
 * Returns: (transfer full): totals that know what is published or was counted before
 */
NqSolutionTotals *
nq_solution_totals_new (NqCounter *counter,
                        NqSelection selection,
                        NqChangedFunc changed,
                        gpointer owner)
{
  NqSolutionTotals *self = g_new0 (NqSolutionTotals, 1);

  *self = (NqSolutionTotals){
    .counter = counter, .selection = selection, .changed = changed, .owner = owner
  };

  for (gsize distinct = 0; distinct < G_N_ELEMENTS (self->known); distinct++)
    {
      NqSelection each = { selection.pins, distinct == 1 };
      NqTotal *total = &self->known[distinct];

      *total = nq_get_published_total (each);
      if (nq_counter_recall (counter, each, &total->value))
        total->state = NQ_TOTAL_COUNTED;
    }

  return self;
}

void
nq_solution_totals_free (NqSolutionTotals *self)
{
  nq_query_end (&self->query);
  g_clear_pointer (&self->uses, g_array_unref);
  g_free (self);
}

/**
 * nq_solution_totals_resume:
 *
 * Counts what is missing and quick. A total that is being counted goes on.
 */
void
nq_solution_totals_resume (NqSolutionTotals *self, gboolean with_uses)
{
  self->with_uses = with_uses;
  if (nq_query_is_open (&self->query) && self->figure == NQ_FIGURE_TOTAL)
    return;

  nq_solution_totals_stop (self);
  count_from (self, NQ_FIGURE_TOTAL);
}

/**
 * nq_solution_totals_count_all:
 *
 * Counts what is missing, however long that takes.
 */
void
nq_solution_totals_count_all (NqSolutionTotals *self)
{
  self->unlimited = TRUE;
  count_from (self, NQ_FIGURE_TOTAL);
}

void
nq_solution_totals_stop (NqSolutionTotals *self)
{
  nq_query_end (&self->query);
  self->unlimited = FALSE;
}

/**
 * nq_solution_totals_learn_total:
 *
 * Takes a total that has come to light otherwise, by reaching the end of the list.
 */
void
nq_solution_totals_learn_total (NqSolutionTotals *self, guint64 total)
{
  self->known[self->selection.distinct] = (NqTotal){ NQ_TOTAL_COUNTED, total };
  if (nq_query_is_open (&self->query) && self->figure == NQ_FIGURE_TOTAL)
    {
      nq_query_end (&self->query);
      count_from (self, NQ_FIGURE_USES);
    }
}

gboolean
nq_solution_totals_can_count_all (const NqSolutionTotals *self)
{
  return !self->unlimited &&
         (is_missing (self, NQ_FIGURE_TOTAL) || is_missing (self, NQ_FIGURE_USES));
}

/**
 * nq_solution_totals_get_uses:
 *
 * Returns: (nullable): for each square, row by row, how many solutions have a queen on it
 */
const guint64 *
nq_solution_totals_get_uses (const NqSolutionTotals *self)
{
  return self->with_uses && self->uses != NULL ? &g_array_index (self->uses, guint64, 0) : NULL;
}
