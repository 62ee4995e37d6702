#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length);

char *seal (const guint8 *bytes, gsize length);
