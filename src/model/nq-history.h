#pragma once

#include "nq-board.h"

/**
 * NqHistory:
 *
 * The positions of one game, and a place among them for undo and redo.
 */
typedef struct _NqHistory NqHistory;

NqHistory *nq_history_new (guint size);
void nq_history_free (NqHistory *self);

NqBoard *nq_history_get_board (const NqHistory *self);
void nq_history_push (NqHistory *self, NqBoard *board);

gboolean nq_history_can_undo (const NqHistory *self);
gboolean nq_history_can_redo (const NqHistory *self);
void nq_history_undo (NqHistory *self);
void nq_history_redo (NqHistory *self);
