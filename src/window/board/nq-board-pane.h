#pragma once

#include <adwaita.h>

#include "nq-actions.h"

#define NQ_TYPE_BOARD_PANE (nq_board_pane_get_type ())

G_DECLARE_FINAL_TYPE (NqBoardPane, nq_board_pane, NQ, BOARD_PANE, AdwBin)

void nq_board_pane_add_actions (NqBoardPane *self, NqActions *actions);
void nq_board_pane_focus (NqBoardPane *self);
