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

NqStanding nq_history_get_standing (const NqHistory *self);
NqBoard *nq_history_dup_board (const NqHistory *self);
NqBoard *nq_history_dup_board_before_trial (const NqHistory *self);
GArray *nq_history_list_trial_queens (const NqHistory *self, const NqBoard *before);
gboolean nq_history_can_undo (const NqHistory *self);
gboolean nq_history_can_redo (const NqHistory *self);

void nq_history_push (NqHistory *self, const NqBoard *board, NqStanding standing);
void nq_history_undo (NqHistory *self);
void nq_history_redo (NqHistory *self);
