#pragma once

#include "nq-canvas.h"

void nq_draw_squares (const NqCanvas *canvas);
