#pragma once

#include "nq-window.h"

void nq_add_speech (NqWindow *window);
