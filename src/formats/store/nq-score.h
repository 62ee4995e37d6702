#pragma once

#include "nq-puzzle.h"

/**
 * NqEnding:
 * @NQ_ENDING_NONE: its clock may still run
 * @NQ_ENDING_VOID: the program finished it, or it was begun without a clock, so it cannot be a best
 */
typedef enum
{
  NQ_ENDING_NONE,
  NQ_ENDING_VOID,
  NQ_ENDING_SOLVED,
} NqEnding;

/**
 * NqScore:
 *
 * What one puzzle has taken, until it first ended. To solve it again from memory changes nothing.
 */
typedef struct
{
  NqPuzzleId id;
  guint64 milliseconds;
  guint n_hints;
  NqEnding ending;
} NqScore;
