#pragma once

#include "nq-actions.h"
#include "nq-board-view.h"

void nq_add_board_keys (NqBoardView *view, NqActions *actions);
