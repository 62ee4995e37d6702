#pragma once

#include "nq-board.h"
#include "nq-progress.h"

/**
 * NqDifficulty:
 * @NQ_DIFFICULTY_EASY: there is always a row or column with one safe square left
 * @NQ_DIFFICULTY_HARD: at some point there is not
 */
typedef enum
{
  NQ_DIFFICULTY_EASY,
  NQ_DIFFICULTY_HARD,
} NqDifficulty;

/**
 * NqPuzzleId:
 * @size: up to %NQ_MAX_PUZZLE_SIZE; 0 for no puzzle at all
 *
 * All that decides a puzzle, on every machine and in every release.
 */
typedef struct
{
  guint size;
  NqDifficulty difficulty;
  guint64 seed;
} NqPuzzleId;

NqBoard *nq_puzzle_new (NqPuzzleId id, NqProgress progress);
GPtrArray *nq_puzzle_new_series (NqPuzzleId first, guint count, GArray *ids, NqProgress progress);
