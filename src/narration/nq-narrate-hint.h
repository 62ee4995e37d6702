#pragma once

#include "nq-hint.h"
#include "nq-puzzle.h"

/**
 * NqHintLevel:
 *
 * How much of a hint is told.
 */
typedef enum
{
  NQ_HINT_OUTLOOK,
  NQ_HINT_LINE,
  NQ_HINT_SQUARE,
} NqHintLevel;

char *nq_narrate_hint (const NqHint *hint, NqHintLevel level, const NqBoard *board);
char *nq_narrate_outlook (NqOutlook outlook);
char *nq_narrate_check (const NqAttacks *attacks);

const char *nq_name_puzzle (NqDifficulty difficulty);
const char *nq_name_new_puzzle (NqDifficulty difficulty);
const char *nq_narrate_nearest_difficulty (NqDifficulty difficulty);
char *nq_narrate_new_puzzle (const NqBoard *puzzle);
char *nq_narrate_no_puzzle (NqPuzzleId id);
