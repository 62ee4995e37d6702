#pragma once

#include "nq-actions.h"

void nq_add_browse_actions (NqActions *actions);
