#pragma once

#include "nq-job.h"
#include "nq-puzzle.h"

/**
 * NqPuzzleTask:
 * @puzzle: (nullable): %NULL if the size of @id has none of that difficulty
 */
typedef struct
{
  NqPuzzleId id;

  NqBoard *puzzle;
} NqPuzzleTask;

extern const NqTaskKind nq_puzzle_task;
