#pragma once

#include "nq-actions.h"

void nq_add_speech (NqActions *actions);
