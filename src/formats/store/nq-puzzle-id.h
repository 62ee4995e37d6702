#pragma once

#include "nq-puzzle.h"

char *nq_puzzle_id_to_text (NqPuzzleId id);
gboolean nq_puzzle_id_parse (const char *text, NqPuzzleId *id, GError **error);

guint64 nq_pick_short_seed (void);
