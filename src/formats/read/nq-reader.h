#pragma once

#include "nq-reading.h"

char *nq_decode_text (const char *bytes, gsize length, NqPacer *pacer, GError **error);

NqReading *nq_read_boards (const char *bytes,
                           gsize length,
                           NqReadingHints hints,
                           NqProgress progress,
                           GError **error);
NqReading *nq_read_decoded (const char *text, NqReadingHints hints, NqPacer *pacer, GError **error);
GPtrArray *
nq_list_readings (const char *bytes, gsize length, guint likely_size, NqProgress progress);
