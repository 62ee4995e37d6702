#pragma once

#include "nq-progress.h"

char *nq_decode_text (const char *bytes, gsize length, NqPacer *pacer, GError **error);
