#pragma once

#include "nq-canvas.h"
#include "nq-published.h"

void nq_draw_totals (const NqSurface *surface,
                     cairo_rectangle_t area,
                     double font_size,
                     const NqTotalsTable *table,
                     guint chosen_size);
