#pragma once

#include "nq-reading.h"
#include "nq-rows.h"

gboolean nq_block_is_drawn (const NqBlock *block, NqReadingHints hints);
gboolean nq_block_has_whole_grids (const NqBlock *block);
gboolean nq_read_grids (const NqBlock *block, NqReading *reading, GError **error);
