#pragma once

#include "nq-selection.h"

NqTotal nq_get_known_total (guint size, gboolean distinct);
NqTotal nq_get_published_total (NqSelection selection);
