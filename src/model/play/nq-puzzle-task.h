#pragma once

#include "nq-job.h"
#include "nq-puzzle.h"

/**
 * NqPuzzleTask:
 * @puzzle: %NULL if the size has none of that difficulty
 * @has_other: in that case, whether it has puzzles of the difficulty @other
 *
 * Give it @id and @seeds. The seed of @id may move on.
 */
typedef struct
{
  NqPuzzleId id;
  NqSeeds seeds;

  NqBoard *puzzle;
  gboolean has_other;
  NqDifficulty other;
} NqPuzzleTask;

extern const NqTaskKind nq_puzzle_task;
