/* Published figures, each indexed by the size of the board. */

#pragma once

#include <glib.h>

#define LARGEST_PUBLISHED_TOTAL 20
#define LARGEST_PUBLISHED_SEARCH 33

extern const guint64 published_totals[LARGEST_PUBLISHED_TOTAL + 1];
extern const guint64 published_distinct_totals[LARGEST_PUBLISHED_TOTAL + 1];

/* Of row-by-row backtracking, until its first solution or its end. */
extern const guint64 published_tries[LARGEST_PUBLISHED_SEARCH + 1];

/* The column of each row, from 1. NULL where there is no solution. */
extern const char *const published_first_solutions[LARGEST_PUBLISHED_SEARCH + 1];
