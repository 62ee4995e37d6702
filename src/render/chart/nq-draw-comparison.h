#pragma once

#include "nq-canvas.h"
#include "nq-comparison.h"

gboolean nq_comparison_find_run (const NqComparison *comparison,
                                 cairo_rectangle_t area,
                                 NqPoint point,
                                 guint *method,
                                 guint *size);
void nq_draw_comparison (const NqSurface *surface,
                         cairo_rectangle_t area,
                         const NqComparison *comparison);
