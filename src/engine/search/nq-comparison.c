/* Runs every method at one size and at a range of small ones, to set their work side by side. */

#include "nq-comparison.h"

/* Of a tree search, which may not end in a lifetime. A slice is a millisecond or so. */
#define MOST_SLICES 256

#define FEWEST_SIZES 13

/**
 * nq_comparison_change:
 * @options: their method does not matter
 *
 * Keeps the runs that are sure to be still valid.
 */
void
nq_comparison_change (NqComparison *self, NqSearchOptions options)
{
  if (self->seed != options.seed)
    memset (self, 0, sizeof *self);
  if (self->size != options.size || self->has_start || options.start != NULL)
    memset (self->chosen, 0, sizeof self->chosen);

  self->size = options.size;
  self->seed = options.seed;
  self->fill = options.fill;
  self->has_start = options.start != NULL;
}

guint
nq_comparison_get_largest_size (const NqComparison *self)
{
  return CLAMP ((self->size + 7) / 4 * 4, NQ_SMALLEST_COMPARED_SIZE + FEWEST_SIZES - 1,
                NQ_LARGEST_COMPARED_SIZE);
}

static gboolean
make_run (NqMethodRun *run, NqSearchOptions options, NqProgress progress)
{
  g_autoptr (NqSearch) search = NULL;
  NqSearchState state;

  if (options.size > options.method->max_size)
    run->state = NQ_RUN_TOO_LARGE;
  else if (options.start != NULL && !options.method->takes_position)
    run->state = NQ_RUN_EMPTY_ONLY;
  if (run->state != NQ_RUN_WAITING)
    return TRUE;

  search = nq_search_new (options);
  for (guint n_slices = 0; nq_search_get_state (search) == NQ_SEARCH_RUNNING &&
                           (n_slices < MOST_SLICES || !nq_method_has_tree (options.method));
       n_slices++)
    {
      if (!nq_progress_report (progress, 0, 0))
        return FALSE;
      nq_search_advance (search, nq_search_get_slice (search));
    }

  state = nq_search_get_state (search);
  run->state = state == NQ_SEARCH_SOLVED || state == NQ_SEARCH_EXHAUSTED ? NQ_RUN_FINISHED
                                                                         : NQ_RUN_CUT_SHORT;
  run->stats = nq_search_get_stats (search);

  return TRUE;
}

static gboolean
make_runs (NqMethodRun runs[NQ_MOST_METHODS], NqSearchOptions options, NqProgress progress)
{
  for (guint i = 0; nq_methods[i] != NULL; i++)
    {
      options.method = nq_methods[i];
      if (!make_run (&runs[i], options, progress))
        return FALSE;
    }

  return TRUE;
}

/**
 * nq_comparison_fill:
 * @start: (nullable): the position that @self was last changed for
 * @progress: may look at @self, which fills in as it goes
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_comparison_fill (NqComparison *self, NqBoard *start, NqProgress progress)
{
  NqSearchOptions options = { NULL, self->size, self->fill, self->seed, start };
  gboolean going = make_runs (self->chosen, options, progress);

  options.start = NULL;
  for (options.size = NQ_SMALLEST_COMPARED_SIZE;
       going && options.size <= nq_comparison_get_largest_size (self); options.size++)
    going = make_runs (self->runs[options.size], options, progress);

  return going;
}
