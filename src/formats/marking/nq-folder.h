#pragma once

#include "nq-progress.h"

GPtrArray *
nq_list_folder (const char *path, guint *n_passed_over, NqProgress progress, GError **error);
