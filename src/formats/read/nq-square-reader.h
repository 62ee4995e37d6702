#pragma once

#include "nq-reading.h"
#include "nq-rows.h"

gboolean nq_block_is_pairs (const NqBlock *block);
gboolean nq_block_is_algebraic (const NqBlock *block);

GArray *nq_read_pairs (const NqBlock *block, NqReadingHints *hints, GError **error);
gboolean nq_read_algebraic (const NqBlock *block, guint size, NqReading *reading, GError **error);
gboolean
nq_read_fen (NqSpan line, guint number, NqReading *reading, gboolean *found, GError **error);
