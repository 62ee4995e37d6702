#pragma once

#include "nq-state.h"

gboolean nq_lock_state_file (const char *path, int *lock_fd, GError **error);
NqState *nq_load_state_file (const char *path, GError **error);
gboolean nq_set_state_file_aside (const char *path, GError **cause);
