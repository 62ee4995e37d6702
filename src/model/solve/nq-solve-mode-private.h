/* What the files of NqSolveMode share. */

#pragma once

#include "nq-comparer.h"
#include "nq-lesson-stages.h"
#include "nq-solve-mode.h"

/* What a search that runs at full speed is running to. */
typedef enum
{
  NQ_GOAL_SOLUTION,
  NQ_GOAL_END,
  NQ_GOAL_NODE,
} NqSolveGoal;

/**
 * NqTurn:
 * @step: the one that the last move led to. At any other, the score begins again
 * @has_slipped: on the move that is awaited
 * @was_right: the last move was the user's own
 *
 * How the user is doing in Your Turn.
 */
typedef struct
{
  guint64 step;
  guint n_moves;
  guint n_right;
  gboolean has_slipped;
  gboolean was_right;
  NqSlip slip;
} NqTurn;

/* What a lesson changes, and gives back. The method and the positions it only overrides. */
typedef struct
{
  guint size;
  NqChartKind view;
  gboolean count_from_0;
  gboolean enlarge_tree;
  gboolean your_turn;
} NqOwnChoices;

typedef struct
{
  const NqStage *stage;
  NqBoard *start;
  gboolean is_done;
  NqOwnChoices own;
} NqLesson;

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
  gboolean counting_is_settled; /* so showing the code leaves it alone */
  gboolean offers_lesson;       /* until the user has begun with anything */
  NqTurn turn;
  NqLesson lesson;

  /* Properties */
  NqSearchOptions options;
  char *method_id; /* as chosen */
  char *method_in_use;
  NqFill fill; /* as chosen */
  guint speed;
  gboolean your_turn;
  gboolean in_lesson;
  char *stage_title;
  gboolean takes_moves; /* a click on the board is a move, not a starting queen */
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

/* In nq-solve-sentences.c. */
NqWording nq_solve_mode_get_wording (NqSolveMode *self);
void nq_solve_mode_say (NqSolveMode *self, char *sentence);
void nq_solve_mode_offer (NqSolveMode *self, char *sentence, const char *offer, NqModeFunc accept);
void nq_solve_mode_offer_another_way (NqSolveMode *self, char *sentence);
void nq_solve_mode_say_searching (NqSolveMode *self);
void nq_solve_mode_say_solved (NqSolveMode *self);
void nq_solve_mode_tell_step (NqSolveMode *self);

/* In nq-solve-steps.c. */
void nq_solve_mode_explain_step (NqSolveMode *self, guint64 step);
void nq_solve_mode_begin_run (NqSolveMode *self, NqSolveGoal goal, gboolean explaining);
void nq_solve_mode_set_speed (NqSolveMode *self, guint speed);

/* In nq-solve-position.c. */
void nq_solve_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece);
gboolean nq_solve_mode_may_need_completion (NqSolveMode *self);
void nq_solve_mode_solve_position (NqSolveMode *self);

/* In nq-solve-turn.c. */
void nq_solve_mode_follow_turn (NqSolveMode *self);
gboolean nq_solve_mode_tell_turn (NqSolveMode *self);
void nq_solve_mode_take_move (NqSolveMode *self, NqSquare square, NqPiece piece);
void nq_solve_mode_show_move (NqSolveMode *self);

/* In nq-solve-lesson.c. */
void nq_solve_mode_set_stage_up (NqSolveMode *self);
void nq_solve_mode_end_lesson (NqSolveMode *self);
gboolean nq_solve_mode_tell_lesson (NqSolveMode *self);
void nq_solve_mode_offer_next_stage (NqSolveMode *self, char *sentence);
void nq_solve_mode_click_in_lesson (NqSolveMode *self, NqSquare square, NqPiece piece);
