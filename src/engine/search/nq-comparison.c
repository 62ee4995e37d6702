/* Runs every method at one size and at a range of small ones, to set their work side by side. */

#include "nq-comparison.h"

/* Of a tree search, which may not end in a lifetime. A slice is a millisecond or so. */
#define MOST_SLICES 256

/* At the chosen size, for a share whose standard error is a third of a per cent at N=8. */
#define MOST_SEEDS 10000
#define MOST_SEEDS_IN_PLOT 500

/* Fewer seeds are run where they take more than this on average. */
#define TRIES_PER_SEED 2000

#define FEWEST_SIZES 13

const NqCompared nq_compared[NQ_N_COMPARED] = {
  { &nq_method_brute_force },
  { &nq_method_backtrack },
  { &nq_method_fewest },
  { &nq_method_hill_climb },
  { &nq_method_hill_climb, NQ_USUAL_SIDEWAYS },
  { &nq_method_min_conflicts },
  { &nq_method_formula },
};

/**
 * nq_comparison_change:
 * @options: their method and their seed do not matter
 *
 * Keeps the runs that are sure to be still valid.
 */
void
nq_comparison_change (NqComparison *self, NqSearchOptions options)
{
  if (self->size != options.size || self->has_start || options.start != NULL)
    memset (self->chosen, 0, sizeof self->chosen);

  self->size = options.size;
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
run_once (NqMethodRun *run, NqSearchOptions options, NqProgress progress)
{
  g_autoptr (NqSearch) search = nq_search_new (options);
  NqSearchState state;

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

static int
compare_tries (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const NqMethodRun *) a)->stats.tries;
  guint64 second = ((const NqMethodRun *) b)->stats.tries;

  return (first > second) - (first < second);
}

static gboolean
run_seeds (NqMethodRun *median, NqSearchOptions options, guint most_seeds, NqProgress progress)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (NqMethodRun));
  guint n_solved_at_once = 0;
  guint64 work = 0;

  while (runs->len < most_seeds && work < (guint64) most_seeds * TRIES_PER_SEED)
    {
      NqMethodRun run = { .seed = runs->len + 1 };

      options.seed = run.seed;
      if (!run_once (&run, options, progress))
        return FALSE;

      g_array_append_val (runs, run);
      n_solved_at_once += run.stats.solutions > 0 && run.stats.restarts == 0;

      /* A run that finds no solution is charged extra, since it has cost far more than its tries.
       */
      work += run.stats.solutions > 0 ? run.stats.tries : (guint64) 100 * TRIES_PER_SEED;
    }

  g_array_sort (runs, compare_tries);
  *median = g_array_index (runs, NqMethodRun, runs->len / 2);
  median->n_seeds = runs->len;
  median->n_solved_at_once = n_solved_at_once;
  median->fewest_tries = g_array_index (runs, NqMethodRun, 0).stats.tries;
  median->most_tries = g_array_index (runs, NqMethodRun, runs->len - 1).stats.tries;

  return TRUE;
}

static gboolean
make_run (NqMethodRun *run, NqSearchOptions options, guint most_seeds, NqProgress progress)
{
  if (options.size > options.method->max_size)
    run->state = NQ_RUN_TOO_LARGE;
  else if (options.start != NULL && !options.method->takes_position)
    run->state = NQ_RUN_EMPTY_ONLY;
  if (run->state != NQ_RUN_WAITING)
    return TRUE;

  return options.method->takes_seed ? run_seeds (run, options, most_seeds, progress)
                                    : run_once (run, options, progress);
}

static gboolean
make_runs (NqMethodRun runs[NQ_N_COMPARED],
           NqSearchOptions options,
           guint most_seeds,
           NqProgress progress)
{
  for (guint i = 0; i < NQ_N_COMPARED; i++)
    {
      options.method = nq_compared[i].method;
      options.sideways = nq_compared[i].sideways;
      if (!make_run (&runs[i], options, most_seeds, progress))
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
  NqSearchOptions options = { .size = self->size, .fill = self->fill, .start = start };
  gboolean going = make_runs (self->chosen, options, MOST_SEEDS, progress);

  if (going && start == NULL && self->size <= NQ_LARGEST_COMPARED_SIZE)
    memcpy (self->runs[self->size], self->chosen, sizeof self->chosen);

  options.start = NULL;
  for (options.size = NQ_SMALLEST_COMPARED_SIZE;
       going && options.size <= nq_comparison_get_largest_size (self); options.size++)
    going = make_runs (self->runs[options.size], options, MOST_SEEDS_IN_PLOT, progress);

  return going;
}
