#pragma once

#include "nq-board.h"

NqBoard *board_with_open_squares (guint size, guint n_open, guint64 seed);
NqBoard *board_without_diagonals (guint size, guint n_diagonals, guint64 seed);
