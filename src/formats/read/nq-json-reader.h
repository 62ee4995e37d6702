#pragma once

#include "nq-cells.h"
#include "nq-reading.h"

gboolean nq_json_board_starts_at (const char *text, NqPacer *pacer);
gboolean nq_json_read_boards (NqTextPosition *position, NqReading *reading, GError **error);
