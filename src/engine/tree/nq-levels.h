#pragma once

#include "nq-method.h"

gboolean nq_count_levels (const NqMethod *method,
                          const NqNodeBoard *node,
                          guint64 most,
                          NqLevelCounts *counts);
gboolean nq_count_whole_tree (NqSearchOptions options, NqProgress progress, NqLevelCounts *counts);
gboolean nq_method_counts_fast (const NqMethod *method, guint size);
