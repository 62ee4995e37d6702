#pragma once

#include "nq-progress.h"
#include "nq-search.h"

#define NQ_MOST_METHODS 8
#define NQ_SMALLEST_COMPARED_SIZE 4
#define NQ_LARGEST_COMPARED_SIZE 32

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

typedef struct
{
  NqRunState state;
  NqSearchStats stats;
} NqMethodRun;

/**
 * NqComparison:
 * @chosen: the runs at @size, in the order of nq_methods
 * @has_start: those are from a position
 * @runs: the same on empty boards, by size, from %NQ_SMALLEST_COMPARED_SIZE to
 * nq_comparison_get_largest_size()
 *
 * The work that each method does for its first solution. Begin with it zeroed.
 */
typedef struct
{
  guint size;
  guint64 seed;
  NqFill fill;
  gboolean has_start;
  NqMethodRun chosen[NQ_MOST_METHODS];
  NqMethodRun runs[NQ_LARGEST_COMPARED_SIZE + 1][NQ_MOST_METHODS];
} NqComparison;

void nq_comparison_change (NqComparison *self, NqSearchOptions options);
guint nq_comparison_get_largest_size (const NqComparison *self);
gboolean nq_comparison_fill (NqComparison *self, NqBoard *start, NqProgress progress);
