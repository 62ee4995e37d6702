#pragma once

#include "nq-reading.h"

NqReading *nq_read_boards (const char *bytes, gsize length, NqReadingHints hints, GError **error);
GPtrArray *nq_list_readings (const char *bytes, gsize length, guint likely_size);

gboolean nq_check_text_length (guint64 n_bytes, GError **error);
