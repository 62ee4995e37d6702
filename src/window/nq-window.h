#pragma once

#include <adwaita.h>

#include "nq-importer.h"

#define NQ_TYPE_WINDOW (nq_window_get_type ())

/**
 * NqWindow:
 *
 * Wires a session to the board_pane and to the page of each mode.
 */
G_DECLARE_FINAL_TYPE (NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

NqWindow *nq_window_new (GtkApplication *application);
NqSession *nq_window_get_session (NqWindow *self);
NqImporter *nq_window_get_importer (NqWindow *self);
void nq_window_focus_board (NqWindow *self);
