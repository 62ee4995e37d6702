#pragma once

#include "nq-puzzle.h"

/**
 * NqTurn:
 * @puzzle: the one whose givens the board has, if any
 */
typedef struct
{
  NqBoard *board;
  NqPuzzleId puzzle;
} NqTurn;

/**
 * NqHistory:
 *
 * The positions of one game, and a place among them for undo and redo.
 */
typedef struct _NqHistory NqHistory;

NqHistory *nq_history_new (NqTurn first);
NqHistory *nq_history_copy (const NqHistory *self);
void nq_history_free (NqHistory *self);

guint nq_history_get_length (const NqHistory *self);
guint nq_history_get_index (const NqHistory *self);
NqTurn nq_history_get_turn (const NqHistory *self, guint index);
NqTurn nq_history_get_current (const NqHistory *self);

void nq_history_push (NqHistory *self, NqTurn turn);
void nq_history_go_to (NqHistory *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqHistory, nq_history_free)
