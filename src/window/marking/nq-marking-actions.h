#pragma once

#include "nq-actions.h"

void nq_add_marking_actions (NqActions *actions);
