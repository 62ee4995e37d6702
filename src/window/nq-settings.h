#pragma once

#include "nq-store.h"
#include "nq-window.h"

NqStore *nq_remember_window (NqWindow *window);
