/* The plain values that go into a search and come out of it. */

#pragma once

#include "nq-board.h"
#include "nq-limits.h"

/* In nq-method.h. */
typedef struct _NqMethod NqMethod;

#define NQ_DEFAULT_SEED 1

/**
 * NqSearchOptions:
 * @fill: for a method with a tree; the others go by rows
 * @seed: for a method that takes one
 * @start: (nullable): the position to start from, as nq_board_dup_position() gives it. Borrowed
 * @sideways: for a method that takes it, how many moves in a row may leave as many attacks
 *
 * All that decides the steps of a search.
 */
typedef struct
{
  const NqMethod *method;
  guint size;
  NqFill fill;
  guint64 seed;
  NqBoard *start;
  guint sideways;
} NqSearchOptions;

/* How many queens the search has to place. */
static inline guint
nq_search_options_count_levels (NqSearchOptions options)
{
  return options.start != NULL ? nq_board_count_queens_to_go (options.start) : options.size;
}

/**
 * NqSearchState:
 * @NQ_SEARCH_EXHAUSTED: everything was tried, and no (further) solution exists
 * @NQ_SEARCH_GIVEN_UP: local search has had its share of steps, which proves nothing
 */
typedef enum
{
  NQ_SEARCH_RUNNING,
  NQ_SEARCH_SOLVED,
  NQ_SEARCH_EXHAUSTED,
  NQ_SEARCH_GIVEN_UP,
} NqSearchState;

/**
 * NqSearchStats:
 * @tries: squares looked at, with or without success
 * @placements: tries that placed a queen
 * @backtracks: queens taken back
 * @repairs: queens that were offered a better square
 * @restarts: times that repair was found to be stuck
 * @solutions: those that it has come to
 * @boards: full ones that brute force has tested
 * @tries_within_steps: of @tries, those that took no step of their own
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
  guint64 solutions;
  guint64 boards;
  guint64 tries_within_steps;
} NqSearchStats;

static inline guint64
nq_search_stats_count_steps (NqSearchStats stats)
{
  return stats.tries - stats.tries_within_steps + stats.backtracks + stats.repairs + stats.restarts;
}

/**
 * NqStepKind:
 * @NQ_STEP_NONE: the search has not begun
 * @NQ_STEP_PLACE: a try found a safe square
 * @NQ_STEP_PLACE_ATTACKED: the last try of a greedy row placed a queen, safe or not
 * @NQ_STEP_FAIL_ATTACKED: a try found its square attacked
 * @NQ_STEP_FAIL_CROSSED: a try found its square crossed out
 * @NQ_STEP_FAIL_BLOCKING: a try would have left another line without a safe square
 * @NQ_STEP_REPAIR: an attacked queen went to the best square of its row, or was on it
 * @NQ_STEP_RESTART: repair was stuck, and the next step starts afresh unless the search ends
 * @NQ_STEP_SCATTER: each open row got a queen on a random square
 */
typedef enum
{
  NQ_STEP_NONE,
  NQ_STEP_PLACE,
  NQ_STEP_PLACE_ATTACKED,
  NQ_STEP_FAIL_ATTACKED,
  NQ_STEP_FAIL_CROSSED,
  NQ_STEP_FAIL_BLOCKING,
  NQ_STEP_TAKE_BACK,
  NQ_STEP_REPAIR,
  NQ_STEP_RESTART,
  NQ_STEP_SCATTER,
} NqStepKind;

/**
 * NqStepReason:
 * @NQ_REASON_SAFE: it is the first safe square that was tried
 * @NQ_REASON_FEWEST_OPTIONS: and its line has the fewest safe squares
 * @NQ_REASON_FORMULA: the even columns come first and then the odd ones
 * @NQ_REASON_NEXT: it is the next square, safe or not
 */
typedef enum
{
  NQ_REASON_SAFE,
  NQ_REASON_FEWEST_OPTIONS,
  NQ_REASON_FORMULA,
  NQ_REASON_NEXT,
} NqStepReason;

/**
 * NqRuledOut:
 * @NQ_RULED_OUT_PASSED: those that come before the step's square on its line
 *
 * Which attacked squares the search knows of at a step. The board shows them with dots.
 */
typedef enum
{
  NQ_RULED_OUT_NONE,
  NQ_RULED_OUT_PASSED,
  NQ_RULED_OUT_ALL,
} NqRuledOut;

/**
 * NqStep:
 * @square: the one tried, taken back from or moved to
 * @from: of a repair, where the queen stood
 * @blocked_line: the line that a try would leave no safe square, or whose dead end led to a
 * take-back; the size, for a take-back from a full board
 * @n_options: with %NQ_REASON_FEWEST_OPTIONS, the safe squares of the line being filled
 * @dead_end: the step leaves that line with nothing more to try
 * @fails_test: it makes or leaves a full board that is no solution
 * @reason: why a queen was placed there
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
  gboolean fails_test;
  NqStepReason reason;
  NqRuledOut ruled_out;
} NqStep;

/* Whether it is about one square. */
static inline gboolean
nq_step_has_square (NqStep step)
{
  return step.kind != NQ_STEP_NONE && step.kind != NQ_STEP_RESTART && step.kind != NQ_STEP_SCATTER;
}

/**
 * NqStepFilter:
 * @NQ_STEPS_MILESTONES: placements and dead ends
 *
 * The steps that are worth stopping at.
 */
typedef enum
{
  NQ_STEPS_ALL,
  NQ_STEPS_MILESTONES,
  NQ_STEPS_PLACEMENTS,
  NQ_STEPS_DEAD_ENDS,
} NqStepFilter;

/**
 * NqConflictCount:
 * @n_pairs: of queens that attack each other after @step
 */
typedef struct
{
  guint64 step;
  guint n_pairs;
} NqConflictCount;

/**
 * NqPathLevel:
 * @line: the row or column that is filled at this depth
 * @place: where along it the queen stands; at the open level, where tries go on
 * @options: its safe squares, given the queens of the levels above. For brute force, all that are
 *   not crossed out
 */
typedef struct
{
  guint line;
  guint place;
  guint64 options;
} NqPathLevel;

/**
 * NqPath:
 * @depth: how many queens it has placed. The level at that index is the open one, unless the board
 *   is full
 *
 * Where a tree search is in its tree.
 */
typedef struct
{
  guint depth;
  NqPathLevel levels[NQ_MAX_BACKTRACK_SIZE + 1];
} NqPath;

/**
 * NqNodeAddress:
 * @places: the choice at each level, from the root down
 *
 * A node of a search tree: one placement. The root has depth 0.
 */
typedef struct
{
  guint depth;
  guint8 places[NQ_MAX_BACKTRACK_SIZE];
} NqNodeAddress;

/**
 * NqNodeState:
 * @NQ_NODE_HERE: the root, or a queen that stands
 *
 * Where a node is, as seen from one step of the search.
 */
typedef enum
{
  NQ_NODE_BEHIND,
  NQ_NODE_HERE,
  NQ_NODE_AHEAD,
} NqNodeState;

/**
 * NqLevelCounts:
 * @nodes: by depth, from that of the subtree's own root as 0; so are @leaves
 *
 * What counting a subtree finds.
 */
typedef struct
{
  guint64 nodes[NQ_MAX_BACKTRACK_SIZE + 1];
  guint64 leaves[NQ_MAX_BACKTRACK_SIZE + 1];
  guint64 tries;
  guint64 solutions;
} NqLevelCounts;

/* A budget that takes backtracking a millisecond or so. */
#define NQ_STEPS_PER_SLICE (G_GUINT64_CONSTANT (1) << 21)
