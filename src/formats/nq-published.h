#pragma once

#include "nq-selection.h"

/* This total is not in the OEIS yet, and has its own source. */
#define NQ_LARGEST_PUBLISHED_SIZE 28

/**
 * NqTotalsTable:
 * @of: by size and subset
 *
 * The totals of the empty boards.
 */
typedef struct
{
  NqTotal of[NQ_MAX_BROWSE_SIZE + 1][NQ_N_SUBSETS];
} NqTotalsTable;

NqTotal nq_get_known_total (guint size, NqSubset subset);
gboolean nq_is_total_of_some_size (guint64 number);
NqTotal nq_get_published_total (NqSelection selection);
double nq_estimate_total (guint size, NqSubset subset);
