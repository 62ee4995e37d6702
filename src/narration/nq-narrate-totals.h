#pragma once

#include "nq-number.h"
#include "nq-published.h"

/**
 * NqOriginOfTotal:
 * @NQ_TOTAL_FROM_COLOURS: N=28, as its two counters report it
 */
typedef enum
{
  NQ_TOTAL_FROM_HERE,
  NQ_TOTAL_FROM_OEIS,
  NQ_TOTAL_FROM_COLOURS,
  NQ_TOTAL_FROM_ESTIMATE,
} NqOriginOfTotal;

NqOriginOfTotal nq_totals_get_origin (const NqTotalsTable *table, guint size, NqSubset subset);
NqDigits
nq_totals_get_digits (const NqTotalsTable *table, guint size, NqSubset subset, guint most_digits);
char *nq_narrate_totals (const NqTotalsTable *table, guint size, const char *separator);
