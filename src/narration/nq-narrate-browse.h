/* Sentences about a place among all solutions. Each function returns a new string. */

#pragma once

#include "nq-listing.h"

/**
 * NqRank:
 * @index: counted from 1; 0 for no solution at all
 * @direction: %NQ_DIRECTION_BACKWARD if @index counts from the last solution
 *
 * A solution's place in the list. The last can be reached before the total is
 * known, and is then numbered from the end.
 */
typedef struct
{
  guint64 index;
  NqDirection direction;
} NqRank;

/**
 * NqTotalState:
 * @NQ_TOTAL_UNCOUNTED: not counted, but it could be
 * @NQ_TOTAL_UNCOUNTABLE: the size is past %NQ_MAX_COUNT_SIZE
 */
typedef enum
{
  NQ_TOTAL_UNCOUNTED,
  NQ_TOTAL_UNCOUNTABLE,
  NQ_TOTAL_COUNTING,
  NQ_TOTAL_KNOWN,
} NqTotalState;

/**
 * NqTotal:
 * @value: once known
 * @fraction: how far the count is, while it runs
 */
typedef struct
{
  NqTotalState state;
  guint64 value;
  double fraction;
} NqTotal;

char *nq_narrate_rank (NqRank rank, NqTotal total);
char *nq_narrate_seek (gboolean running);
