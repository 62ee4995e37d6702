#pragma once

#include "nq-board.h"
#include "nq-job.h"

/**
 * NqWaysTask:
 * @board: owned; of a size up to %NQ_MAX_BROWSE_SIZE
 * @exact: else there are at least @count
 *
 * Give it @board. It reports a rising number while it counts.
 */
typedef struct
{
  NqBoard *board;

  guint64 count;
  gboolean exact;
} NqWaysTask;

extern const NqTaskKind nq_ways_task;
