/* NqHintFinder works out the hint for one position at a time, in a job, or only whether it can be
 * finished. It keeps the solution that its hints lead to, so that one hint goes on from where the
 * last one pointed.
 */

#include "nq-hint-finder.h"

#define WORK_FOR_OUTLOOK (3000 * (guint64) NQ_WORK_PER_MS)

/* A quicker answer is not announced, so that the sentence does not flicker. */
#define SLOW_AFTER_MS 200

typedef struct
{
  NqBoard *board;
  NqBoard *goal;
  gboolean only_outlook;

  NqOutlook outlook;
  NqHint *hint;
} HintTask;

static void
task_clear (gpointer data)
{
  HintTask *task = data;

  nq_board_replace (&task->board, NULL);
  nq_board_replace (&task->goal, NULL);
  g_clear_pointer (&task->hint, nq_hint_free);
}

static void
find_in_worker (NqWorker *worker, gpointer data)
{
  HintTask *task = data;
  NqEffort effort = { WORK_FOR_OUTLOOK, nq_worker_get_progress (worker) };

  if (task->only_outlook)
    {
      task->outlook = nq_complete (task->board, &effort, NULL);
      return;
    }

  task->hint = nq_hint_new (task->board, task->goal, effort);
  task->outlook = task->hint->outlook;
}

static void
found_cb (gpointer owner, gpointer data)
{
  NqHintFinder *self = owner;
  HintTask *task = data;

  nq_hint_finder_forget (self);
  self->outlook = task->outlook;
  self->hint = g_steal_pointer (&task->hint);
  if (self->hint != NULL && self->hint->goal != NULL)
    nq_board_replace (&self->goal, self->hint->goal);

  self->answered (self->owner);
}

static void
slow_cb (gpointer data)
{
  NqHintFinder *self = data;

  self->slow_id = 0;
  self->taking_long (self->owner);
}

void
nq_hint_finder_clear (NqHintFinder *self)
{
  nq_hint_finder_forget (self);
  nq_board_replace (&self->goal, NULL);
}

/**
 * nq_hint_finder_ask:
 *
 * Starts on @board, unless it is already at work on that question.
 */
void
nq_hint_finder_ask (NqHintFinder *self, NqBoard *board, gboolean only_outlook)
{
  static const NqTaskKind kind = { sizeof (HintTask), find_in_worker, task_clear };
  HintTask task = { .only_outlook = only_outlook };

  if (self->job != NULL && self->only_outlook == only_outlook)
    return;

  nq_hint_finder_forget (self);
  self->only_outlook = only_outlook;
  nq_board_replace (&task.board, board);
  nq_board_replace (&task.goal, self->goal);
  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, found_cb });
  self->slow_id = g_timeout_add_once (SLOW_AFTER_MS, slow_cb, self);
}

/**
 * nq_hint_finder_forget:
 *
 * Drops the hint, or the work on it. Call it when the position changes.
 */
void
nq_hint_finder_forget (NqHintFinder *self)
{
  nq_job_cancel (&self->job);
  g_clear_handle_id (&self->slow_id, g_source_remove);
  g_clear_pointer (&self->hint, nq_hint_free);
}
