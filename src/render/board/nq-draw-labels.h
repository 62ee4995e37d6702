#pragma once

#include "nq-canvas.h"

void nq_draw_labels (const NqCanvas *canvas);
