#pragma once

#include "nq-task-bar.h"
#include "nq-window.h"

void nq_add_export_actions (NqWindow *window, NqTaskBar *task_bar);
