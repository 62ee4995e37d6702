#pragma once

#include "nq-game.h"

typedef struct
{
  NqGame *game;
  NqBoardGrid position;
} NqHistory;

NqHistory *nq_history_new (guint size);
NqHistory *nq_history_new_for_game (const NqGame *game);
void nq_history_free (NqHistory *self);

NqPuzzleId nq_history_get_puzzle (const NqHistory *self);
gboolean nq_history_is_helped (const NqHistory *self);
NqBoard *nq_history_dup_board (const NqHistory *self);
gboolean nq_history_can_undo (const NqHistory *self);
gboolean nq_history_can_redo (const NqHistory *self);

void nq_history_push (NqHistory *self, const NqBoard *board, NqPuzzleId puzzle, gboolean helped);
void nq_history_undo (NqHistory *self);
void nq_history_redo (NqHistory *self);
