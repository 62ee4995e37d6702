#pragma once

#include "nq-canvas.h"
#include "nq-narrate-hint.h"

void nq_draw_hint (const NqCanvas *canvas, const NqHint *hint, NqHintLevel level);
void nq_draw_celebration (const NqCanvas *canvas, const NqBoard *board, double progress);
