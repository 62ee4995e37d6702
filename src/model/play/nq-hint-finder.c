#include "nq-hint-finder.h"

#include "nq-job.h"

#define WORK_FOR_OUTLOOK (3000 * (guint64) NQ_WORK_PER_MS)

/* A quicker answer is not announced, so that the sentence does not flicker. */
#define PATIENCE_MS 200

struct _NqHintFinder
{
  NqJob *job;
  guint patience_id;
  NqHint *hint;
  NqBoard *goal;

  NqChangedFunc answered;
  NqChangedFunc taking_long;
  gpointer owner;
};

typedef struct
{
  NqBoard *board;
  NqBoard *goal;
} Question;

static gboolean
is_wanted_cb (double fraction, guint64 n_found, gpointer worker)
{
  return nq_worker_is_wanted (worker);
}

static void
question_free (gpointer data)
{
  Question *self = data;

  nq_board_replace (&self->board, NULL);
  nq_board_replace (&self->goal, NULL);
  g_free (self);
}

static gpointer
think_in_worker (NqWorker *worker, gpointer input)
{
  const Question *question = input;

  return nq_hint_new (question->board, question->goal,
                      (NqEffort){ WORK_FOR_OUTLOOK, { is_wanted_cb, worker } });
}

static void
thought_cb (gpointer owner, gconstpointer result)
{
  NqHintFinder *self = owner;

  nq_hint_finder_forget (self);
  self->hint = g_memdup2 (result, sizeof (NqHint));
  if (self->hint->goal != NULL)
    nq_board_replace (&self->goal, nq_board_ref (self->hint->goal));

  self->answered (self->owner);
}

static void
patience_ended_cb (gpointer data)
{
  NqHintFinder *self = data;

  self->patience_id = 0;
  self->taking_long (self->owner);
}

NqHintFinder *
nq_hint_finder_new (NqChangedFunc answered, NqChangedFunc taking_long, gpointer owner)
{
  NqHintFinder *self = g_new0 (NqHintFinder, 1);

  *self = (NqHintFinder){ .answered = answered, .taking_long = taking_long, .owner = owner };

  return self;
}

void
nq_hint_finder_free (NqHintFinder *self)
{
  nq_hint_finder_forget (self);
  nq_board_replace (&self->goal, NULL);
  g_free (self);
}

/**
 * nq_hint_finder_ask:
 *
 * Starts on @board, unless it is already at work.
 */
void
nq_hint_finder_ask (NqHintFinder *self, NqBoard *board)
{
  static const NqJobKind kind = {
    .run = think_in_worker,
    .free_input = question_free,
    .free_message = (GDestroyNotify) nq_hint_free,
    .finished = thought_cb,
  };
  Question *question;

  if (self->job != NULL)
    return;

  question = g_new0 (Question, 1);
  nq_board_replace (&question->board, board);
  nq_board_replace (&question->goal, self->goal);
  self->job = nq_job_start (&kind, question, self);
  self->patience_id = g_timeout_add_once (PATIENCE_MS, patience_ended_cb, self);
}

/**
 * nq_hint_finder_forget:
 *
 * Drops the hint, or the work on it. Call it when the position changes.
 */
void
nq_hint_finder_forget (NqHintFinder *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  g_clear_pointer (&self->hint, nq_hint_free);
}

gboolean
nq_hint_finder_is_thinking (const NqHintFinder *self)
{
  return self->job != NULL;
}

/**
 * nq_hint_finder_get_hint:
 *
 * Returns: (transfer none) (nullable): the answer, once there is one
 */
const NqHint *
nq_hint_finder_get_hint (const NqHintFinder *self)
{
  return self->hint;
}
