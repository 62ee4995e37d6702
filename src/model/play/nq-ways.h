#pragma once

#include "nq-board.h"
#include "nq-job.h"

/**
 * NqWays:
 * @exact: else there are at least so many
 *
 * The number of ways to finish a position.
 */
typedef struct
{
  guint64 count;
  gboolean exact;
} NqWays;

typedef void (*NqWaysFunc) (gpointer owner, NqWays ways);

NqJob *nq_start_counting_ways (NqBoard *board, NqWaysFunc counted, gpointer owner);
