#pragma once

#include "nq-canvas.h"

void nq_draw_density (const NqCanvas *canvas, NqSquares queens);
