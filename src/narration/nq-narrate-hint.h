#pragma once

#include "nq-hint.h"

/**
 * NqHintLevel:
 * @NQ_HINT_WHERE: only the line to look at
 * @NQ_HINT_WHY: the move, with its whole reason
 *
 * How much of a hint is told.
 */
typedef enum
{
  NQ_HINT_WHERE,
  NQ_HINT_WHY,
} NqHintLevel;

char *nq_narrate_hint (const NqHint *hint, NqHintLevel level, const NqBoard *board);
char *nq_narrate_outlook (NqOutlook outlook);
char *nq_narrate_blocked_line (const NqBoard *board);
