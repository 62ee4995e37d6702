#pragma once

#include "nq-store.h"
#include "nq-window.h"

void nq_guard_saving (NqWindow *window, NqStore *store);
