#pragma once

#include <gtk/gtk.h>

#include "nq-mode.h"

#define NQ_TYPE_BOARD_VIEW (nq_board_view_get_type ())

/**
 * NqBoardView:
 *
 * Draws a mode's board, and passes clicks and key presses on squares to that
 * mode. It is one Tab stop.
 */
G_DECLARE_FINAL_TYPE (NqBoardView, nq_board_view, NQ, BOARD_VIEW, GtkWidget)

void nq_board_view_show (NqBoardView *self, NqMode *mode);
