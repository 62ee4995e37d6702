#pragma once

#include "nq-board.h"
#include "nq-progress.h"

/**
 * NqDifficulty:
 * @NQ_DIFFICULTY_EASY: finished by the first #NqRule
 * @NQ_DIFFICULTY_HARD: one completion, which that rule alone does not find. A new puzzle is beyond
 *   all three rules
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

/**
 * NqSeeds:
 * @NQ_SEEDS_ALL: for a seed or an id that the user gave. Every seed counts
 * @NQ_SEEDS_CHOSEN: for new puzzles. A seed whose hard puzzle the rules finish is passed over
 */
typedef enum
{
  NQ_SEEDS_ALL,
  NQ_SEEDS_CHOSEN,
} NqSeeds;

/* On a smaller board the rules finish every puzzle. */
#define NQ_SMALLEST_HARD_SIZE 9

static inline gboolean
nq_puzzle_id_equal (NqPuzzleId a, NqPuzzleId b)
{
  return a.size == b.size && a.difficulty == b.difficulty && a.seed == b.seed;
}

NqBoard *nq_puzzle_new (NqPuzzleId id, NqProgress progress);
NqBoard *nq_puzzle_find (NqPuzzleId *id, NqSeeds seeds, NqProgress progress);
GPtrArray *nq_puzzle_new_series (NqPuzzleId first,
                                 NqSeeds seeds,
                                 guint count,
                                 GArray *ids,
                                 NqProgress progress);
gboolean nq_find_nearest_difficulty (guint size, NqDifficulty *difficulty);

NqPuzzleId nq_get_daily_puzzle (const GDate *date);
gboolean nq_is_daily_puzzle (NqPuzzleId id, const GDate *date);
