/* The marks that explain the last step of a search: some go under the queens, some over them. */

#pragma once

#include "nq-canvas.h"
#include "nq-search.h"

void nq_draw_step_under (const NqCanvas *canvas, const NqSearch *search, const NqBoard *board);
void nq_draw_step_over (const NqCanvas *canvas, const NqSearch *search, const NqBoard *board);
