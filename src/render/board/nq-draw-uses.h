#pragma once

#include "nq-canvas.h"

void nq_draw_use_shades (const NqCanvas *canvas, const guint64 *uses);
void nq_draw_use_figures (const NqCanvas *canvas, const guint64 *uses);
