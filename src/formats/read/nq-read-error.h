#pragma once

#include "nq-error.h"

gboolean nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nq_fail_at_word (GError **error, guint line, const char *start, const char *end);
