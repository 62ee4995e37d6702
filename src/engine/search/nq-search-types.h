#pragma once

#include "nq-squares.h"

typedef enum
{
  NQ_METHOD_BACKTRACK,
  NQ_METHOD_FEWEST,
  NQ_METHOD_MIN_CONFLICTS,
  NQ_METHOD_FORMULA,
} NqMethod;

#define NQ_N_METHODS 4
#define NQ_DEFAULT_SEED 1

/**
 * NqSearchOptions:
 * @fill: for the two tree searches; the others go by rows
 * @seed: for Min-Conflicts
 *
 * All that decides the steps of a search.
 */
typedef struct
{
  NqMethod method;
  guint size;
  NqFill fill;
  guint64 seed;
} NqSearchOptions;

/**
 * NqSearchState:
 * @NQ_SEARCH_EXHAUSTED: everything was tried, and no (further) solution exists
 */
typedef enum
{
  NQ_SEARCH_RUNNING,
  NQ_SEARCH_SOLVED,
  NQ_SEARCH_EXHAUSTED,
} NqSearchState;

/**
 * NqSearchStats:
 * @tries: squares looked at, with or without success
 * @placements: tries that placed a queen
 * @backtracks: queens taken back
 * @repairs: queens that were offered a better square
 * @restarts: times that repair was found to be stuck
 *
 * The work done so far.
 */
typedef struct
{
  guint64 tries;
  guint64 placements;
  guint64 backtracks;
  guint64 repairs;
  guint64 restarts;
} NqSearchStats;

static inline guint64
nq_search_stats_count_steps (NqSearchStats stats)
{
  return stats.tries + stats.backtracks + stats.repairs + stats.restarts;
}

/**
 * NqStepKind:
 * @NQ_STEP_NONE: the search has not begun
 * @NQ_STEP_PLACE: a try found a safe square
 * @NQ_STEP_PLACE_ATTACKED: the last try of a greedy row placed a queen, safe or not
 * @NQ_STEP_FAIL_ATTACKED: a try found its square attacked
 * @NQ_STEP_FAIL_STARVING: a try would have left another line without a safe square
 * @NQ_STEP_REPAIR: an attacked queen went to the best square of its row, or was on it
 * @NQ_STEP_RESTART: repair was stuck. The board is cleared, unless no solution exists
 */
typedef enum
{
  NQ_STEP_NONE,
  NQ_STEP_PLACE,
  NQ_STEP_PLACE_ATTACKED,
  NQ_STEP_FAIL_ATTACKED,
  NQ_STEP_FAIL_STARVING,
  NQ_STEP_TAKE_BACK,
  NQ_STEP_REPAIR,
  NQ_STEP_RESTART,
} NqStepKind;

/**
 * NqStep:
 * @square: the one tried, taken back from or moved to
 * @from: of a repair, where the queen stood
 * @blocked_line: the line that a try would starve, or whose dead end led to a take-back
 * @n_options: in Fewest Options First, the safe squares of the line being filled
 * @dead_end: the step leaves that line with nothing more to try
 *
 * What one step did. Lines are rows or columns, as the search fills them.
 */
typedef struct
{
  NqStepKind kind;
  NqSquare square;
  NqSquare from;
  guint blocked_line;
  guint n_options;
  gboolean dead_end;
} NqStep;

/**
 * NqConflictCount:
 * @n_pairs: of queens that attack each other after @step
 */
typedef struct
{
  guint64 step;
  guint n_pairs;
} NqConflictCount;

/* Of backtracking: a budget that takes a millisecond or so. Polling between two is free. */
#define NQ_STEPS_PER_SLICE (G_GUINT64_CONSTANT (1) << 21)
