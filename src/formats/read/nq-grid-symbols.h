#pragma once

#include "nq-reading.h"
#include "nq-rows.h"

gboolean nq_read_grid_symbols (const NqBlock *grid,
                               NqSquare corner,
                               guint size,
                               NqReading *reading,
                               GError **error);
