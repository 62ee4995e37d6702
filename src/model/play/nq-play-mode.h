#pragma once

#include "nq-found.h"
#include "nq-game.h"
#include "nq-mode.h"
#include "nq-scores.h"

#define NQ_TYPE_DIFFICULTY (nq_difficulty_get_type ())

GType nq_difficulty_get_type (void);

#define NQ_TYPE_PLAY_MODE (nq_play_mode_get_type ())

G_DECLARE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ, PLAY_MODE, NqMode)

extern const NqDocumentKind nq_worksheet_kind;

NqFound *nq_play_mode_get_found (NqPlayMode *self);
NqScores *nq_play_mode_get_scores (NqPlayMode *self);
NqPuzzleId nq_play_mode_get_puzzle (NqPlayMode *self);
NqPuzzleId nq_play_mode_pick_puzzle (NqPlayMode *self);
void nq_play_mode_copy_games (NqPlayMode *self, GPtrArray *games);
void nq_play_mode_restore_game (NqPlayMode *self, const NqGame *game, gboolean keeps_position);
NqBoard *nq_play_mode_dup_position (NqPlayMode *self, guint size);

void nq_play_mode_load (NqPlayMode *self, NqBoard *board, char *sentence);
void nq_play_mode_check (NqPlayMode *self);
void nq_play_mode_clear (NqPlayMode *self);
void nq_play_mode_restart (NqPlayMode *self);
void nq_play_mode_play_freely (NqPlayMode *self);
void nq_play_mode_undo (NqPlayMode *self);
void nq_play_mode_redo (NqPlayMode *self);
void nq_play_mode_hint (NqPlayMode *self);
void nq_play_mode_finish (NqPlayMode *self);
void nq_play_mode_suppose (NqPlayMode *self);
void nq_play_mode_keep_trial (NqPlayMode *self);
void nq_play_mode_take_back_trial (NqPlayMode *self);
void nq_play_mode_new_puzzle (NqPlayMode *self);
void nq_play_mode_next_puzzle (NqPlayMode *self);
void nq_play_mode_open_daily_puzzle (NqPlayMode *self, const GDate *date);
void nq_play_mode_open_puzzle (NqPlayMode *self, NqPuzzleId id);
