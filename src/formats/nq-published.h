#pragma once

#include "nq-selection.h"

NqTotal nq_get_known_total (guint size, gboolean distinct);
gboolean nq_is_total_of_some_size (guint64 number);
NqTotal nq_get_published_total (NqSelection selection);
