/* What the files of NqSolveMode share. */

#pragma once

#include "nq-comparer.h"
#include "nq-solve-mode.h"

/* What a search that runs at full speed is running to. */
typedef enum
{
  NQ_GOAL_SOLUTION,
  NQ_GOAL_END,
  NQ_GOAL_NODE,
} NqSolveGoal;

struct _NqSolveMode
{
  NqMode parent_instance;

  const NqMethod *method; /* NULL for Automatic */
  NqPlayback *playback;   /* NULL at a size that cannot be watched */
  NqJob *job;             /* solves such a size, or a position for Automatic */
  NqSolveGoal goal;
  GArray *conflict_history;
  gboolean explaining; /* the user is going through the steps, not just solving */
  gint64 started_at;
  NqComparer comparer;
  NqBoard *starts[NQ_MAX_PLAY_SIZE + 1]; /* by size; NULL for an empty board */
  NqBoard *offered_start;
  gboolean counted_from_0; /* before the code was shown */

  /* Properties */
  NqSearchOptions options;
  char *method_id; /* as chosen */
  char *method_in_use;
  guint speed;
  NqStepFilter step_by;
  NqChartKind view;
  NqLanguage language;
  gboolean count_from_0;
  gboolean enlarge_tree;
  gboolean hide_ahead;
  gboolean has_start;
  gboolean has_tree;
  gboolean completed; /* the answer on screen is the completion engine's */
  gboolean can_find_next;
  NqSearchStats stats;
  guint64 step;
  guint64 furthest_step;
  gboolean takes_seed;
  gboolean solving;
  gboolean watching;
  gboolean can_solve;
  gboolean can_watch;
  gboolean can_step_back;
  gboolean can_step_forward;
};

/* In nq-solve-mode.c. */
NqActivity nq_solve_mode_get_activity (NqSolveMode *self);
void nq_solve_mode_start_with (NqSolveMode *self, const NqMethod *method);
void nq_solve_mode_start_afresh (NqSolveMode *self);
void nq_solve_mode_show_step (gpointer mode);
void nq_solve_mode_say_searching (NqSolveMode *self);

/* In nq-solve-steps.c. */
void nq_solve_mode_set_speed (NqSolveMode *self, guint speed);

/* In nq-solve-position.c. */
void nq_solve_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece);
gboolean nq_solve_mode_may_need_completion (NqSolveMode *self);
void nq_solve_mode_solve_position (NqSolveMode *self);
