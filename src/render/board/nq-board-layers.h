/* The layers that nq_draw_board() puts on top of one another. Each has a file nq-draw-….c. */

#pragma once

#include "nq-canvas.h"
#include "nq-move.h"
#include "nq-narrate-hint.h"

void nq_draw_squares (const NqCanvas *canvas);
void nq_draw_use_shades (const NqCanvas *canvas, const guint64 *uses);
void nq_draw_use_figures (const NqCanvas *canvas, const guint64 *uses);
void nq_draw_use_count (const NqCanvas *canvas, const guint64 *uses, NqSquare square);
void nq_draw_labels (const NqCanvas *canvas);
void nq_draw_density (const NqCanvas *canvas, NqSquares queens);
void
nq_draw_hint (const NqCanvas *canvas, const NqBoard *board, const NqHint *hint, NqHintLevel level);
void nq_draw_shading (const NqCanvas *canvas, const NqBoard *board);
void nq_draw_lines_of (const NqCanvas *canvas, NqSquare queen);
void nq_draw_trial (const NqCanvas *canvas,
                    const NqBoard *board,
                    const NqBoard *before,
                    NqSquares queens);
void nq_draw_celebration (const NqCanvas *canvas, const NqBoard *board, double progress);
void nq_draw_step_under (const NqCanvas *canvas,
                         const NqSearch *search,
                         const NqBoard *board,
                         gboolean marks_line);
void nq_draw_step_over (const NqCanvas *canvas, const NqSearch *search, const NqAttacks *attacks);
void nq_draw_slip (const NqCanvas *canvas, NqSlip slip, NqFill fill, const NqBoard *board);
void nq_draw_badge (const NqCanvas *canvas, NqSquare square, guint count);
