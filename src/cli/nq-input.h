#pragma once

#include "nq-options.h"

NqReading *nq_input_read (const NqOptions *options, const char *path, GError **error);
NqBoard *
nq_input_read_one (const NqOptions *options, const char *path, guint max_size, GError **error);
NqBoard *nq_input_read_pins (const NqOptions *options, guint max_empty_size, GError **error);
void nq_input_report (const NqReading *reading);
