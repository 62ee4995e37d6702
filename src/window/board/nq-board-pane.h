#pragma once

#include <adwaita.h>

#include "nq-board-view.h"

#define NQ_TYPE_BOARD_PANE (nq_board_pane_get_type ())

/**
 * NqBoardPane:
 *
 * The board with its sentence under it, shared by all modes. Past a mode's limit
 * it says so in their place, and offers the largest size that the mode takes.
 */
G_DECLARE_FINAL_TYPE (NqBoardPane, nq_board_pane, NQ, BOARD_PANE, AdwBin)

void nq_board_pane_show (NqBoardPane *self, NqMode *mode, gboolean findable);
void nq_board_pane_focus (NqBoardPane *self);
NqBoardView *nq_board_pane_get_board_view (NqBoardPane *self);
