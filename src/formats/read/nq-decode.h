#pragma once

#include <glib.h>

char *nq_decode_text (const char *bytes, gsize length, GError **error);
