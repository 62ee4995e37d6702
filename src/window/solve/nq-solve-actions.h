#pragma once

#include "nq-actions.h"

void nq_add_solve_actions (NqActions *actions);
