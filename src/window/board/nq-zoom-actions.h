#pragma once

#include "nq-board-view.h"

void nq_add_zoom_actions (GActionMap *map, NqBoardView *view);
