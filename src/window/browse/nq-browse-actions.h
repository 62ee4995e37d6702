#pragma once

#include "nq-window.h"

void nq_add_browse_actions (NqWindow *window);
