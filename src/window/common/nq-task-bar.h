#pragma once

#include <adwaita.h>

#define NQ_TYPE_TASK_BAR (nq_task_bar_get_type ())

G_DECLARE_FINAL_TYPE (NqTaskBar, nq_task_bar, NQ, TASK_BAR, AdwBin)
