#pragma once

#include "nq-reading.h"

NqReading *nq_read_boards (const char *bytes,
                           gsize length,
                           NqReadingHints hints,
                           NqProgress progress,
                           GError **error);
GPtrArray *
nq_list_readings (const char *bytes, gsize length, guint likely_size, NqProgress progress);
