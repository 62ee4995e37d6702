#pragma once

#include "nq-job.h"
#include "nq-puzzle.h"

/* @puzzle is NULL if that size has none of that difficulty. */
typedef void (*NqPuzzleFunc) (gpointer owner, NqPuzzleId id, NqBoard *puzzle);

NqJob *nq_start_making_puzzle (NqPuzzleId id, NqPuzzleFunc made, gpointer owner);
