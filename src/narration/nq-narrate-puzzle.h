#pragma once

#include "nq-score.h"

const char *nq_name_difficulty (NqDifficulty difficulty);
const char *nq_name_puzzle (NqDifficulty difficulty);
const char *nq_name_new_puzzle (NqDifficulty difficulty);
char *nq_narrate_new_puzzle (const NqBoard *puzzle);
char *nq_narrate_no_puzzle (NqPuzzleId id);
char *nq_narrate_missing_level (NqPuzzleId id);

char *nq_narrate_clock (guint64 milliseconds);
char *nq_narrate_time_and_hints (const NqScore *score);
char *nq_narrate_win (const NqScore *score, const NqScore *best);
