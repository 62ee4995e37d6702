#pragma once

#include "nq-playback.h"

#define NQ_TYPE_SOLVE_MODE (nq_solve_mode_get_type ())

G_DECLARE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ, SOLVE_MODE, NqMode)

/* In place of a method's id: whichever suits the size. */
#define NQ_AUTOMATIC_METHOD "auto"

extern const NqDocumentKind nq_slides_kind;
extern const NqDocumentKind nq_tree_kind;
extern const NqDocumentKind nq_comparison_kind;

void nq_solve_mode_fill_slide_plan (NqSolveMode *self, NqSlidePlan *plan);
const NqMethod *nq_solve_mode_get_method (NqSolveMode *self);
void nq_solve_mode_set_method (NqSolveMode *self, const char *id);
guint64 nq_solve_mode_get_seed (NqSolveMode *self);
void nq_solve_mode_set_seed (NqSolveMode *self, guint64 seed);
void nq_solve_mode_set_sideways (NqSolveMode *self, guint sideways);
NqLanguage nq_solve_mode_get_language (NqSolveMode *self);
NqChartKind nq_solve_mode_get_view (NqSolveMode *self);
gboolean nq_solve_mode_has_tree (NqSolveMode *self);
gboolean nq_solve_mode_enlarges_tree (NqSolveMode *self);
gboolean nq_solve_mode_hides_ahead (NqSolveMode *self);
gboolean nq_solve_mode_can_watch (NqSolveMode *self);

NqBoard *nq_solve_mode_get_start (NqSolveMode *self);
void nq_solve_mode_set_start (NqSolveMode *self, const NqBoard *board);
void nq_solve_mode_clear_start (NqSolveMode *self);
void nq_solve_mode_watch_from (NqSolveMode *self, const NqBoard *board);
void nq_solve_mode_copy_starts (NqSolveMode *self, GPtrArray *starts);
void nq_solve_mode_restore_start (NqSolveMode *self, const NqBoard *board);

void nq_solve_mode_set_your_turn (NqSolveMode *self, gboolean your_turn);
gboolean nq_solve_mode_takes_moves (NqSolveMode *self);
gboolean nq_solve_mode_find_tried_node (NqSolveMode *self, NqNodeAddress *node);
void nq_solve_mode_show_me (NqSolveMode *self);

void nq_solve_mode_set_lesson (NqSolveMode *self, gboolean in_lesson);
gboolean nq_solve_mode_is_in_lesson (NqSolveMode *self);
guint nq_solve_mode_get_size_before_lesson (NqSolveMode *self);

NqSearchStats nq_solve_mode_get_stats (NqSolveMode *self);
const NqPlayback *nq_solve_mode_get_playback (NqSolveMode *self);
const NqSearch *nq_solve_mode_get_tree_search (NqSolveMode *self);
const GArray *nq_solve_mode_get_conflict_history (NqSolveMode *self);

void nq_solve_mode_start (NqSolveMode *self);
void nq_solve_mode_toggle_watch (NqSolveMode *self);
void nq_solve_mode_watch_why (NqMode *mode);
void nq_solve_mode_speed_up (NqSolveMode *self);
void nq_solve_mode_slow_down (NqSolveMode *self);
void nq_solve_mode_step_back (NqSolveMode *self);
void nq_solve_mode_step_forward (NqSolveMode *self);
void nq_solve_mode_go_to_previous_milestone (NqSolveMode *self);
void nq_solve_mode_go_to_next_milestone (NqSolveMode *self);
void nq_solve_mode_find_next (NqSolveMode *self);
void nq_solve_mode_find_all (NqSolveMode *self);
void nq_solve_mode_rewind (NqSolveMode *self);
void nq_solve_mode_go_to_furthest (NqSolveMode *self);
void nq_solve_mode_go_to_step (NqSolveMode *self, guint64 step);
void nq_solve_mode_go_to_node (NqSolveMode *self,
                               const NqTree *tree,
                               guint index,
                               double steps_per_second);
