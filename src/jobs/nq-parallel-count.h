#pragma once

#include "nq-count-progress.h"
#include "nq-count.h"

gboolean
nq_count_in_parallel (NqCount *count, NqCountProgress *done, guint n_threads, NqProgress progress);
