#pragma once

#include "nq-board-view.h"

void nq_add_board_gestures (NqBoardView *view);
