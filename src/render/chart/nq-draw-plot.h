#pragma once

#include "nq-canvas.h"

gboolean
nq_plot_find_step (const GArray *history, cairo_rectangle_t area, NqPoint point, guint64 *step);

void nq_draw_plot (const NqSurface *surface,
                   cairo_rectangle_t area,
                   const GArray *history,
                   guint64 step);
