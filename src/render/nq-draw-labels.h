#pragma once

#include <pango/pangocairo.h>

#include "nq-board-layout.h"
#include "nq-palette.h"

void nq_draw_labels (cairo_t *cr,
                     const NqBoardLayout *layout,
                     const NqPalette *palette,
                     PangoContext *context);
