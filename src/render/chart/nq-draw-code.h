#pragma once

#include "nq-canvas.h"
#include "nq-code-layout.h"

void nq_draw_code (const NqSurface *surface, NqPoint corner, const NqCodeLayout *layout);
