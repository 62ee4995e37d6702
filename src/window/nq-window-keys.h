#pragma once

#include "nq-size-entry.h"

void nq_add_window_keys (GtkApplicationWindow *window, NqSizeEntry *size_entry);
