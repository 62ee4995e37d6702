#pragma once

#include "nq-options.h"

NqReading *nq_input_read (const NqOptions *options, GError **error);
void nq_input_report (const NqReading *reading);
