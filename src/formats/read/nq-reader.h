#pragma once

#include "nq-reading.h"

NqReading *nq_read_text (const char *bytes,
                         gsize length,
                         NqReadingHints hints,
                         NqProgress progress,
                         GError **error);
NqReading *nq_read_boards (const char *bytes,
                           gsize length,
                           NqReadingHints hints,
                           NqProgress progress,
                           GError **error);
gboolean nq_fail_as_no_board (GError **error);
