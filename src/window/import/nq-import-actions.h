#pragma once

#include "nq-task-bar.h"
#include "nq-window.h"

void nq_add_import_actions (NqWindow *window, NqTaskBar *task_bar);
void nq_window_open_file (NqWindow *window, GFile *file);
