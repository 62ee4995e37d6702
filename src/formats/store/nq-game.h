#pragma once

#include "nq-board-grid.h"
#include "nq-puzzle.h"

/**
 * NqStanding:
 * @puzzle: the one whose givens the board has, if any
 * @helped: the board has queens that were pasted, or added by the program
 * @trial: the player is supposing, and has yet to keep these moves or take them back
 *
 * What holds of a game after a turn, besides its board.
 */
typedef struct
{
  NqPuzzleId puzzle;
  gboolean helped;
  gboolean trial;
} NqStanding;

/**
 * NqTurn:
 *
 * What one move changed. A turn never changes, so copies of a game share it.
 */
typedef struct
{
  NqStanding standing;
  guint n_toggles;
  NqToggle toggles[];
} NqTurn;

NqTurn *nq_turn_new (NqStanding standing, const GArray *toggles);

/**
 * NqGame:
 * @turns: (element-type NqTurn): the first one sets up the position that Undo ends at
 * @index: the last turn that has not been undone
 */
typedef struct
{
  guint size;
  guint index;
  GPtrArray *turns;
} NqGame;

NqGame *nq_game_new (guint size);
NqGame *nq_game_copy (const NqGame *self);
gboolean nq_game_equal (const NqGame *a, const NqGame *b);
void nq_game_free (NqGame *self);
