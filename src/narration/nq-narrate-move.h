#pragma once

#include "nq-move.h"
#include "nq-narrate-step.h"

char *nq_narrate_turn (const NqSearch *search);
char *nq_narrate_slip (NqSlip slip, const NqSearch *search, const NqBoard *board, guint first);
char *nq_narrate_score (guint n_right, guint n_moves);
