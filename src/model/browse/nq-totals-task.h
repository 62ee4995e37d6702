#pragma once

#include "nq-counter.h"
#include "nq-job.h"
#include "nq-published.h"

/**
 * NqTotalsTask:
 * @counter: a reference, which the task takes
 *
 * Counts the totals that are quick. It posts its table as that grows.
 */
typedef struct
{
  NqCounter *counter;
  NqTotalsTable table;
} NqTotalsTask;

extern const NqTaskKind nq_totals_task;

NqTotalsTable nq_recall_totals (NqCounter *counter);
