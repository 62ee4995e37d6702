#pragma once

#include "nq-limits.h"
#include "nq-search-types.h"

/**
 * NqBacktrackRow:
 * @free_columns: the columns with no queen above this row
 * @falling: the squares attacked from the upper left
 * @rising: the squares attacked from the upper right
 * @safe: the safe squares, from this row's queen or its next try onwards
 *
 * One row as masks, with bit 0 for the leftmost column.
 */
typedef struct
{
  guint64 free_columns;
  guint64 falling;
  guint64 rising;
  guint64 safe;
} NqBacktrackRow;

/**
 * NqBacktrack:
 * @depth: how many rows have their queen
 * @next_column: the next square to try, in the row below those
 *
 * Textbook backtracking: one queen per row, columns left to right, take back at
 * a dead end. A plain value, copied by assignment.
 */
typedef struct
{
  NqSearchState state;
  guint size;
  guint depth;
  guint next_column;
  guint64 backtracks;
  NqBacktrackRow rows[NQ_MAX_BACKTRACK_SIZE + 1];
} NqBacktrack;

void nq_backtrack_init (NqBacktrack *self, guint size);
NqSearchState nq_backtrack_advance (NqBacktrack *self, guint64 budget);

NqSearchStats nq_backtrack_get_stats (const NqBacktrack *self);
