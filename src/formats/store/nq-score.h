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
 * The time and the hints that one puzzle took. Only the first attempt counts, since a second could
 * be from memory.
 */
typedef struct
{
  NqPuzzleId id;
  guint64 milliseconds;
  guint n_hints;
  NqEnding ending;
} NqScore;
