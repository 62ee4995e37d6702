#pragma once

#include "nq-reader.h"

GPtrArray *
nq_list_readings (const char *bytes, gsize length, guint likely_size, NqProgress progress);
