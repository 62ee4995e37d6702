#pragma once

#include "nq-progress.h"
#include "nq-search.h"

#define NQ_SMALLEST_COMPARED_SIZE 4
#define NQ_LARGEST_COMPARED_SIZE 32

/* As in Russell and Norvig's figures. */
#define NQ_USUAL_SIDEWAYS 100

/* One row of a comparison. */
typedef struct
{
  const NqMethod *method;
  guint sideways;
} NqCompared;

#define NQ_N_COMPARED 7
extern const NqCompared nq_compared[NQ_N_COMPARED];

/**
 * NqRunState:
 * @NQ_RUN_CUT_SHORT: its budget ended it, so it takes more than its figures say
 * @NQ_RUN_TOO_LARGE: the method does not take the size
 * @NQ_RUN_EMPTY_ONLY: it does not take a position
 */
typedef enum
{
  NQ_RUN_WAITING,
  NQ_RUN_FINISHED,
  NQ_RUN_CUT_SHORT,
  NQ_RUN_TOO_LARGE,
  NQ_RUN_EMPTY_ONLY,
} NqRunState;

/**
 * NqMethodRun:
 * @n_seeds: for a method that takes a seed, how many were run, from 1 up. The first three fields
 *   are then of the run with the median tries
 * @n_solved_at_once: of those, the ones that needed no fresh start
 */
typedef struct
{
  NqRunState state;
  NqSearchStats stats;
  guint seed;
  guint n_seeds;
  guint n_solved_at_once;
  guint64 fewest_tries;
  guint64 most_tries;
} NqMethodRun;

static inline gboolean
nq_method_run_has_figures (const NqMethodRun *self)
{
  return self->state == NQ_RUN_FINISHED || self->state == NQ_RUN_CUT_SHORT;
}

/**
 * NqComparison:
 * @chosen: the runs at @size, in the order of nq_compared
 * @has_start: those are from a position
 * @runs: the same on empty boards, by size, from %NQ_SMALLEST_COMPARED_SIZE to
 * nq_comparison_get_largest_size()
 *
 * The work that each method does for its first solution. Begin with it zeroed.
 */
typedef struct
{
  guint size;
  NqFill fill;
  gboolean has_start;
  NqMethodRun chosen[NQ_N_COMPARED];
  NqMethodRun runs[NQ_LARGEST_COMPARED_SIZE + 1][NQ_N_COMPARED];
} NqComparison;

void nq_comparison_change (NqComparison *self, NqSearchOptions options);
guint nq_comparison_get_largest_size (const NqComparison *self);
gboolean nq_comparison_fill (NqComparison *self, NqBoard *start, NqProgress progress);
