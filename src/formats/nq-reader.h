#pragma once

#include "nq-reading.h"

NqReading *nq_read_boards (const char *bytes, gsize length, NqListStyle stated, GError **error);

gboolean nq_check_text_length (guint64 n_bytes, GError **error);
