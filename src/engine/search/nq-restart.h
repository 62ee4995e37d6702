#pragma once

#include "nq-search-types.h"

NqSearchState nq_judge_restart (guint size, const NqBoard *start, NqSearchStats stats);
gboolean nq_position_has_crossed_out_row (const NqBoard *start);
