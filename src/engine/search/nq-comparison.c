/* Runs every method at one size and at a range of small ones, to set their work side by side. */

#include "nq-comparison.h"

/* Of a tree search, which may not end in a lifetime. A slice is a millisecond or so. */
#define MOST_SLICES 256

#define FEWEST_SIZES 13

/**
 * nq_comparison_change:
 *
 * Keeps the runs that are still valid.
 */
void
nq_comparison_change (NqComparison *self, guint size, guint64 seed)
{
  if (self->seed != seed)
    memset (self, 0, sizeof *self);
  if (self->size != size)
    memset (self->chosen, 0, sizeof self->chosen);

  self->size = size;
  self->seed = seed;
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

  if (options.size > options.method->max_size)
    run->state = NQ_RUN_TOO_LARGE;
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

  *run = (NqMethodRun){ nq_search_get_state (search) == NQ_SEARCH_RUNNING ? NQ_RUN_CUT_SHORT
                                                                          : NQ_RUN_FINISHED,
                        nq_search_get_stats (search) };

  return TRUE;
}

static gboolean
make_runs (const NqComparison *self,
           NqMethodRun runs[NQ_MOST_METHODS],
           guint size,
           NqProgress progress)
{
  for (guint i = 0; nq_methods[i] != NULL; i++)
    if (!make_run (&runs[i], (NqSearchOptions){ nq_methods[i], size, .seed = self->seed },
                   progress))
      return FALSE;

  return TRUE;
}

/**
 * nq_comparison_fill:
 * @progress: may look at @self, which fills in as it goes
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_comparison_fill (NqComparison *self, NqProgress progress)
{
  gboolean going = make_runs (self, self->chosen, self->size, progress);

  for (guint size = NQ_SMALLEST_COMPARED_SIZE;
       going && size <= nq_comparison_get_largest_size (self); size++)
    going = make_runs (self, self->runs[size], size, progress);

  return going;
}
