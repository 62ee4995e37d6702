#pragma once

#include "nq-mode.h"

#define NQ_TYPE_PLAY_MODE (nq_play_mode_get_type ())

/**
 * NqPlayMode:
 *
 * Queens placed by hand, anywhere. Each size keeps its own game.
 */
G_DECLARE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ, PLAY_MODE, NqMode)

void nq_play_mode_check (NqPlayMode *self);

gboolean nq_play_mode_can_clear (NqPlayMode *self);
gboolean nq_play_mode_can_undo (NqPlayMode *self);
gboolean nq_play_mode_can_redo (NqPlayMode *self);
void nq_play_mode_clear (NqPlayMode *self);
void nq_play_mode_undo (NqPlayMode *self);
void nq_play_mode_redo (NqPlayMode *self);
