#pragma once

#include "nq-board.h"
#include "nq-limits.h"

/**
 * NqUses:
 *
 * For each row and column, how many solutions have a queen there.
 */
typedef struct
{
  guint64 of_square[NQ_MAX_BROWSE_SIZE][NQ_MAX_BROWSE_SIZE];
} NqUses;
