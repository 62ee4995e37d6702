#pragma once

#include "nq-board.h"
#include "nq-progress.h"

/**
 * NqDifficulty:
 * @NQ_DIFFICULTY_EASY: finished by the first #NqRule
 * @NQ_DIFFICULTY_HARD: one completion, which that rule alone does not find
 * @NQ_DIFFICULTY_MEDIUM: needs the second rule, and no other
 * @NQ_DIFFICULTY_TRICKY: needs the third
 *
 * The values go into the check character of an id, so their order stays.
 */
typedef enum
{
  NQ_DIFFICULTY_EASY,
  NQ_DIFFICULTY_HARD,
  NQ_DIFFICULTY_MEDIUM,
  NQ_DIFFICULTY_TRICKY,
} NqDifficulty;

#define NQ_N_DIFFICULTIES 4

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
gboolean nq_find_nearest_difficulty (guint size, NqDifficulty *difficulty);
