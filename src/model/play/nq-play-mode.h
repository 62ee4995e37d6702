#pragma once

#include "nq-mode.h"
#include "nq-play-options.h"
#include "nq-ways.h"

#define NQ_TYPE_PLAY_MODE (nq_play_mode_get_type ())

/**
 * NqPlayMode:
 *
 * Queens and crosses placed by hand, anywhere, with a hint_finder and puzzles. Each
 * size keeps its own game. It emits `moved` whenever one of those changes.
 */
G_DECLARE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ, PLAY_MODE, NqMode)

NqPlayOptions *nq_play_mode_get_options (NqPlayMode *self);
NqPuzzleId nq_play_mode_get_puzzle (NqPlayMode *self);
NqWays nq_play_mode_get_ways (NqPlayMode *self);

void nq_play_mode_copy_games (NqPlayMode *self, GPtrArray *games);
void nq_play_mode_restore_games (NqPlayMode *self, const GPtrArray *games);

gboolean nq_play_mode_can_clear (NqPlayMode *self);
gboolean nq_play_mode_can_undo (NqPlayMode *self);
gboolean nq_play_mode_can_redo (NqPlayMode *self);
gboolean nq_play_mode_can_be_helped (NqPlayMode *self);

void nq_play_mode_load (NqPlayMode *self, NqBoard *board, char *sentence);
void nq_play_mode_check (NqPlayMode *self);
void nq_play_mode_clear (NqPlayMode *self);
void nq_play_mode_undo (NqPlayMode *self);
void nq_play_mode_redo (NqPlayMode *self);
void nq_play_mode_hint (NqPlayMode *self);
void nq_play_mode_finish (NqPlayMode *self);
void nq_play_mode_new_puzzle (NqPlayMode *self);
void nq_play_mode_open_puzzle (NqPlayMode *self, NqPuzzleId id);
