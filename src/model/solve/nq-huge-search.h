#pragma once

#include "nq-attacks.h"
#include "nq-job.h"
#include "nq-search.h"

/**
 * NqHugeSearchTask:
 * @history: (nullable): as nq_search_dup_conflict_history() gives it
 * @attacks: (nullable): the last board, checked; %NULL until the search has ended
 *
 * Give it @options. Its posts are copies of the task as it stands.
 */
typedef struct
{
  NqSearchOptions options;

  NqSearchStats stats;
  GArray *history;
  NqAttacks *attacks;
} NqHugeSearchTask;

extern const NqTaskKind nq_huge_search_task;
