/* Takes Solve through the stages of the lesson. The user's method and positions are overridden and
 * never changed, so nothing of the lesson is saved, however it ends.
 */

#include "nq-solve-mode-private.h"

#include "nq-i18n.h"

static void
start_at_size (NqSolveMode *self, guint size)
{
  if (size == nq_mode_get_size (NQ_MODE (self)))
    nq_solve_mode_start_afresh (self);
  else
    g_signal_emit_by_name (self, "size-requested", size);
}

static void
enter_stage (NqSolveMode *self, const NqStage *stage)
{
  NqBoard *old_start = self->lesson.start; /* the search has borrowed it */
  g_autoptr (NqBoard) board =
      nq_board_new (stage->size, (NqSquares){ &stage->queen, stage->task == NQ_TASK_FIND_SAFE });

  self->lesson.stage = stage;
  self->lesson.start = nq_board_dup_position (board);
  self->lesson.is_done = FALSE;
  self->view = stage->view;
  self->count_from_0 = stage->view == NQ_CHART_CODE;
  self->your_turn = stage->task == NQ_TASK_MOVE;

  /* Translators: a stage of the lesson, as in “3 of 8: Stuck” */
  nq_take_string (&self->stage_title,
                  g_strdup_printf (_ ("%u of %u: %s"), (guint) (stage - nq_stages) + 1, NQ_N_STAGES,
                                   _ (stage->title)));
  start_at_size (self, stage->size);
  g_clear_pointer (&old_start, nq_board_unref);
}

/* The search has just been made anew. */
void
nq_solve_mode_set_stage_up (NqSolveMode *self)
{
  self->lesson.is_done = FALSE;
  nq_solve_mode_explain_step (self, self->lesson.stage->first_step);
}

/* Gives back all but the size. The caller starts the search afresh. */
void
nq_solve_mode_end_lesson (NqSolveMode *self)
{
  NqOwnChoices own = self->lesson.own;

  self->in_lesson = FALSE;
  self->view = own.view;
  self->count_from_0 = own.count_from_0;
  self->enlarge_tree = own.enlarge_tree;
  self->your_turn = own.your_turn;
  nq_take_string (&self->stage_title, NULL);
}

void
nq_solve_mode_set_lesson (NqSolveMode *self, gboolean in_lesson)
{
  if (in_lesson == self->in_lesson)
    return;

  if (!in_lesson)
    {
      nq_solve_mode_end_lesson (self);
      start_at_size (self, self->lesson.own.size);
      return;
    }

  g_signal_emit_by_name (self, "screen-requested");
  nq_mode_stop (NQ_MODE (self));
  self->lesson.own = (NqOwnChoices){ nq_mode_get_size (NQ_MODE (self)), self->view,
                                     self->count_from_0, self->enlarge_tree, self->your_turn };
  self->in_lesson = TRUE;
  self->enlarge_tree = FALSE;
  enter_stage (self, nq_stages);
}

gboolean
nq_solve_mode_is_in_lesson (NqSolveMode *self)
{
  return self->in_lesson;
}

guint
nq_solve_mode_get_size_before_lesson (NqSolveMode *self)
{
  return self->lesson.own.size;
}

static gboolean
is_last_stage (NqSolveMode *self)
{
  return self->lesson.stage == &nq_stages[NQ_N_STAGES - 1];
}

static void
go_on (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  nq_mode_stop (mode);
  if (is_last_stage (self))
    nq_solve_mode_set_lesson (self, FALSE);
  else
    enter_stage (self, self->lesson.stage + 1);
}

void
nq_solve_mode_offer_next_stage (NqSolveMode *self, char *sentence)
{
  const char *offer = self->lesson.is_done ? C_ ("lesson", "Next") : C_ ("lesson", "Skip");

  nq_mode_offer (NQ_MODE (self), sentence, is_last_stage (self) ? C_ ("lesson", "Finish") : offer,
                 go_on);
}

static void
ask (NqSolveMode *self)
{
  nq_solve_mode_say (self, g_strdup (_ (self->lesson.stage->question)));
}

static void
answer (NqSolveMode *self)
{
  self->lesson.is_done = TRUE;
  nq_solve_mode_say (self, g_strdup (_ (self->lesson.stage->answer)));
}

/**
 * nq_solve_mode_tell_lesson:
 *
 * Returns: whether a lesson has had something of its own to say at the step on show
 */
gboolean
nq_solve_mode_tell_lesson (NqSolveMode *self)
{
  const NqStage *stage = self->lesson.stage;
  guint64 step = nq_search_count_steps (nq_playback_get_search (self->playback));

  if (!self->in_lesson)
    return FALSE;

  if (step == stage->first_step)
    ask (self);
  else if (step == stage->goal)
    answer (self);
  else
    return FALSE;

  return TRUE;
}

static void
check_safe (NqSolveMode *self, NqSquare square)
{
  NqSquare queen = self->lesson.stage->queen;

  nq_solve_mode_rewind (self);
  if (nq_square_equal (square, queen))
    return;

  if (!nq_squares_share_line (square, queen))
    {
      answer (self);
      return;
    }

  self->turn.slip = (NqSlip){ NQ_SLIP_ATTACKED, square };
  nq_solve_mode_say (self, nq_narrate_failed_try (nq_slip_to_step (self->turn.slip), NQ_FILL_ROWS,
                                                  self->lesson.start,
                                                  (NqWording){ .from_zero = self->count_from_0 }));
}

/* The stage begins with the rows above filled, so its steps are the squares of the next. */
static void
try_square (NqSolveMode *self, NqSquare square)
{
  const NqStage *stage = self->lesson.stage;

  nq_solve_mode_explain_step (self, stage->first_step);
  if (square.row == nq_board_get_queens (nq_mode_get_board (NQ_MODE (self))).length)
    nq_solve_mode_explain_step (self, stage->first_step + square.column + 1);
}

void
nq_solve_mode_click_in_lesson (NqSolveMode *self, NqSquare square, NqPiece piece)
{
  NqStageTask task = self->lesson.stage->task;

  if (task == NQ_TASK_FIND_SAFE)
    check_safe (self, square);
  else if (task == NQ_TASK_MOVE)
    nq_solve_mode_take_move (self, square, piece);
  else if (task == NQ_TASK_TRY)
    try_square (self, square);
  else
    ask (self);
}

/**
 * nq_solve_mode_show_me:
 *
 * Makes the next move of Your Turn, or does the next part of the stage's task.
 */
void
nq_solve_mode_show_me (NqSolveMode *self)
{
  const NqStage *stage = self->lesson.stage;

  g_return_if_fail (self->takes_moves);

  if (!self->in_lesson || (stage->task == NQ_TASK_MOVE && self->step < stage->goal))
    nq_solve_mode_show_move (self);
  else if (stage->task == NQ_TASK_FIND_SAFE)
    check_safe (self,
                (NqSquare){ stage->queen.row + 1, stage->queen.column + 2 }); /* a knight's move */
  else
    nq_solve_mode_explain_step (
        self, stage->task == NQ_TASK_JUMP ? stage->goal : MIN (self->step + 1, stage->goal));
}
