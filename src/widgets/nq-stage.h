#pragma once

#include <adwaita.h>

#include "nq-board-view.h"

#define NQ_TYPE_STAGE (nq_stage_get_type ())

/**
 * NqStage:
 *
 * The board with its sentence under it, shared by all modes. Past a mode's limit
 * it says so in their place, and offers the largest size that the mode takes.
 */
G_DECLARE_FINAL_TYPE (NqStage, nq_stage, NQ, STAGE, AdwBin)

void nq_stage_show (NqStage *self, NqMode *mode, gboolean findable);
void nq_stage_focus (NqStage *self);
NqBoardView *nq_stage_get_board_view (NqStage *self);
