#pragma once

#include "nq-window.h"

void nq_add_puzzle_actions (NqWindow *window);
