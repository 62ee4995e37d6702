#pragma once

#include "nq-actions.h"

void nq_add_play_actions (NqActions *actions);
