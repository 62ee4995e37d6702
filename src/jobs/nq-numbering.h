#pragma once

#include "nq-counter.h"

gboolean nq_find_solution (NqCounter *counter,
                           NqSelection selection,
                           guint64 number,
                           NqProgress progress,
                           NqBoard **solution);
gboolean nq_locate_solution (NqCounter *counter,
                             NqSelection selection,
                             const NqBoard *solution,
                             NqProgress progress,
                             guint64 *number);
double nq_estimate_locating (NqCounter *counter, NqSelection selection, const NqBoard *solution);
