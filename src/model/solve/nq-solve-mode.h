#pragma once

#include "nq-solve-options.h"

#define NQ_TYPE_SOLVE_MODE (nq_solve_mode_get_type ())

/**
 * NqSolveMode:
 *
 * Solves a board by the chosen method. Up to %NQ_MAX_WATCH_SIZE the search has a
 * playback, and can be watched, stepped through and rewound.
 */
G_DECLARE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ, SOLVE_MODE, NqMode)

NqSolveOptions *nq_solve_mode_get_options (NqSolveMode *self);
NqSearchStats nq_solve_mode_get_stats (NqSolveMode *self);
NqActivity nq_solve_mode_get_activity (NqSolveMode *self);
const NqPlayback *nq_solve_mode_get_playback (NqSolveMode *self);
const GArray *nq_solve_mode_get_conflict_history (NqSolveMode *self);

gboolean nq_solve_mode_can_start (NqSolveMode *self);
gboolean nq_solve_mode_can_watch (NqSolveMode *self);
gboolean nq_solve_mode_can_step_back (NqSolveMode *self);
gboolean nq_solve_mode_can_step_forward (NqSolveMode *self);

void nq_solve_mode_start (NqSolveMode *self);
void nq_solve_mode_toggle_watch (NqSolveMode *self);
void nq_solve_mode_speed_up (NqSolveMode *self);
void nq_solve_mode_slow_down (NqSolveMode *self);
void nq_solve_mode_step_back (NqSolveMode *self);
void nq_solve_mode_step_forward (NqSolveMode *self);
void nq_solve_mode_rewind (NqSolveMode *self);
void nq_solve_mode_go_to_furthest (NqSolveMode *self);
void nq_solve_mode_go_to_step (NqSolveMode *self, guint64 step);
void nq_solve_mode_go_to_node (NqSolveMode *self, const NqNodeAddress *node);
