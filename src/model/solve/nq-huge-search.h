#pragma once

#include "nq-attacks.h"
#include "nq-job.h"
#include "nq-search.h"

/**
 * NqHugeReport:
 * @attacks: (nullable): the last board, checked; %NULL until the search has ended
 * @history: (nullable): as nq_search_dup_conflict_history() gives it
 *
 * What the main loop hears of a search whose board is too large to post more than once.
 */
typedef struct
{
  NqSearchStats stats;
  NqAttacks *attacks;
  GArray *history;
} NqHugeReport;

typedef void (*NqHugeReportFunc) (gpointer owner, const NqHugeReport *report);

NqJob *nq_start_huge_search (NqSearchOptions options, NqHugeReportFunc reported, gpointer owner);
