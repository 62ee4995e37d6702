#pragma once

#include <glib.h>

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
 * @tries: squares looked at, safe or not
 * @placements: tries that found a safe square
 * @backtracks: queens taken back
 *
 * The work done so far. A step is one try or one backtrack.
 */
typedef struct
{
  guint64 tries;
  guint64 placements;
  guint64 backtracks;
} NqSearchStats;

/* A budget that takes a millisecond or so: long enough that polling between budgets is free. */
#define NQ_STEPS_PER_SLICE (G_GUINT64_CONSTANT (1) << 21)
