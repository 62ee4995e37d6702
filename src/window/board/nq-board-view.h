#pragma once

#include <gtk/gtk.h>

#include "nq-mode.h"

#define NQ_TYPE_BOARD_VIEW (nq_board_view_get_type ())

G_DECLARE_FINAL_TYPE (NqBoardView, nq_board_view, NQ, BOARD_VIEW, GtkWidget)

void nq_board_view_zoom_at (NqBoardView *self, double factor, NqPoint point);
void nq_board_view_zoom (NqBoardView *self, double factor);
void nq_board_view_go_to_row (NqBoardView *self, guint row);
NqViewport nq_board_view_get_viewport (NqBoardView *self);
void nq_board_view_set_viewport (NqBoardView *self, NqViewport viewport);
NqBoardLayout nq_board_view_get_layout (NqBoardView *self);
void nq_board_view_set_hover (NqBoardView *self, const NqSquare *square);
void nq_board_view_click (NqBoardView *self, NqSquare square, NqPiece piece);
gboolean nq_board_view_drag (NqBoardView *self, NqDrag drag, const NqSquare *square);
void nq_board_view_set_hand (NqBoardView *self, NqPoint point);
NqMode *nq_board_view_get_mode (NqBoardView *self);
NqSquare nq_board_view_get_cursor (NqBoardView *self);
void nq_board_view_set_cursor (NqBoardView *self, NqSquare square);
