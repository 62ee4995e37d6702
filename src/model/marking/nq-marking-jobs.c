/* Has the texts of the Marking page marked in a job: when they are new, and again whenever
 * something else is asked for.
 */

#include "nq-marking-mode-private.h"

#include "nq-cores.h"
#include "nq-i18n.h"
#include "nq-narrate-reading.h"

typedef struct
{
  NqBatch *batch;
  NqAsked asked;
  gboolean may_be_lone_board;

  NqAttacks *lone_board;
} MarkTask;

static void
mark_submission (guint index, NqProgress progress, gpointer data)
{
  const MarkTask *task = data;

  nq_batch_mark (task->batch, index, task->asked, progress);
}

/* Gives @task a marked copy of its batch. Returns FALSE if @progress gave up. */
static gboolean
mark (MarkTask *task, NqAsked asked, NqProgress progress)
{
  g_autoptr (NqBatch) before = task->batch;

  task->batch = nq_batch_copy (before);

  return nq_run_on_all_cores (before->submissions->len, mark_submission,
                              &(MarkTask){ task->batch, asked }, progress);
}

/* What an earlier exercise asked for does not keep a board from Play. */
static void
mark_in_worker (NqWorker *worker, gpointer data)
{
  MarkTask *task = data;
  NqProgress progress = nq_worker_get_progress (worker);
  NqAsked anything = { NQ_ASKED_FOR_ONE, 0, task->asked.likely_size, task->asked.judges_denial };

  if (task->may_be_lone_board && !mark (task, anything, progress))
    return;

  if (task->may_be_lone_board && nq_submission_is_lone_board (nq_batch_get (task->batch, 0)))
    task->lone_board = nq_attacks_new (nq_batch_get (task->batch, 0)->homework->answers->pdata[0]);
  else
    mark (task, task->asked, progress);
}

static void
mark_task_clear (gpointer data)
{
  MarkTask *task = data;

  g_clear_pointer (&task->batch, nq_batch_unref);
  g_clear_pointer (&task->lone_board, nq_attacks_unref);
}

static void
release_in_worker (NqWorker *worker, gpointer task)
{
  mark_task_clear (task);
}

static void
released_cb (gpointer self, gpointer task)
{
}

/* A million boards take a tenth of a second to free. */
static void
release_later (NqMarkingMode *self, NqBatch *batch)
{
  static const NqTaskKind kind = { sizeof (MarkTask), release_in_worker, mark_task_clear };

  nq_job_start (&self->release_job, &kind, &(MarkTask){ batch },
                (NqJobListener){ self, released_cb });
}

static void
take_batch (NqMarkingMode *self, MarkTask *task)
{
  NqBatch *before = self->batch;

  self->batch = g_steal_pointer (&task->batch);
  self->is_inside_file &= !self->waiting_is_new;
  self->is_empty = FALSE;

  if (self->waiting_is_new)
    nq_marking_mode_show_file (self, 0);
  else if (nq_batch_get (self->batch, self->file) != self->list.findings->submission)
    nq_marking_mode_show_file (self, self->file);
  else
    {
      nq_marking_mode_tell_of_rows (self);
      nq_mode_update (self);
    }

  release_later (self, before);
}

/* A board in JSON is a saved game and not a program's output, so no bug caused it. */
static void
send_to_play (NqMarkingMode *self, MarkTask *task)
{
  const NqHomework *homework = nq_batch_get (task->batch, 0)->homework;
  g_autofree char *sentence = nq_narrate_reading (homework->reading);
  gboolean has_cause =
      homework->cause.kind != NQ_CAUSE_NONE && !homework->reading->has_form[NQ_FORM_JSON];

  if (has_cause)
    take_batch (self, task);
  g_signal_emit_by_name (self, "board-read", task->lone_board, sentence, has_cause);
  nq_mode_update (self);
}

static void
marked_cb (gpointer owner, gpointer data)
{
  NqMarkingMode *self = owner;
  MarkTask *task = data;

  g_clear_pointer (&self->waiting, nq_batch_unref);
  if (task->lone_board != NULL)
    {
      send_to_play (self, task);
      return;
    }

  take_batch (self, task);
  if (self->waiting_is_new)
    g_signal_emit_by_name (self, "screen-requested");
}

/* The size on screen says nothing about a class, whose marks must be those of `check`. */
static NqAsked
get_asked (NqMarkingMode *self, const NqBatch *batch)
{
  return (NqAsked){ self->asked_for, self->asked_size, self->likely_size, !batch->is_class };
}

/* A text of one board goes to Play, unless the user has come here to have it marked. */
static gboolean
keeps_lone_boards (NqMarkingMode *self)
{
  gboolean asks_for_more = self->asked_size > 0 || self->asked_for != NQ_ASKED_FOR_ONE;

  return self->was_opened_empty ||
         (asks_for_more && (self->is_newly_asked || nq_mode_is_active (NQ_MODE (self))));
}

/* Takes @batch. */
static void
start_marking (NqMarkingMode *self, NqBatch *batch, gboolean is_new)
{
  static const NqTaskKind kind = { sizeof (MarkTask), mark_in_worker, mark_task_clear };
  MarkTask task = { nq_batch_ref (batch), get_asked (self, batch),
                    is_new && !batch->is_class && !keeps_lone_boards (self) };

  nq_marking_mode_pause (self);
  g_clear_pointer (&self->waiting, nq_batch_unref);
  self->waiting = batch;
  self->waiting_is_new = is_new;
  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, marked_cb });
  nq_mode_update (self);
}

void
nq_marking_mode_open_texts (NqMarkingMode *self, NqBatch *batch)
{
  start_marking (self, nq_batch_ref (batch), TRUE);
}

/* Unless the marks are those of what is asked for. Marks that are not on show wait until they are.
 */
void
nq_marking_mode_mark_again (NqMarkingMode *self)
{
  if (self->waiting != NULL)
    start_marking (self, nq_batch_ref (self->waiting), self->waiting_is_new);
  else if (nq_mode_is_active (NQ_MODE (self)) && !self->is_empty &&
           !nq_batch_is_marked_for (self->batch, get_asked (self, self->batch)))
    start_marking (self, nq_batch_ref (self->batch), FALSE);
}

/* The marks that stay on show were made for what was asked before, so that comes back. */
void
nq_marking_mode_stop_marking (NqMarkingMode *self)
{
  if (self->waiting == NULL)
    return;

  nq_job_cancel (&self->job);
  g_clear_pointer (&self->waiting, nq_batch_unref);
  if (nq_mode_is_active (NQ_MODE (self)) && !self->is_empty)
    {
      self->asked_size = nq_batch_get (self->batch, 0)->asked.size;
      self->asked_for = nq_batch_get (self->batch, 0)->asked.solutions;
    }
  nq_mode_update (self);
}

static void
ask (NqMarkingMode *self, NqAskedFor solutions, guint size)
{
  self->asked_for = solutions;
  self->asked_size = size;
  self->is_newly_asked = TRUE;
  nq_marking_mode_mark_again (self);
  nq_notify_changes (self);
}

/* A size past the limit changes nothing. */
void
nq_marking_mode_set_asked_size (NqMarkingMode *self, guint size)
{
  if (size <= NQ_MAX_SIZE)
    ask (self, self->asked_for, size);
}

void
nq_marking_mode_set_asked_for (NqMarkingMode *self, NqAskedFor solutions)
{
  ask (self, solutions, self->asked_size);
}

void
nq_marking_mode_set_likely_size (NqMarkingMode *self, guint size)
{
  if (size == self->likely_size)
    return;

  self->likely_size = size;
  nq_marking_mode_mark_again (self);
}

static void
read_as (NqMarkingMode *self, NqReadingHints choice)
{
  start_marking (self, nq_batch_choose (self->batch, self->file, choice), FALSE);
}

/* @index is among the readings of the ambiguous text on show. Any other changes nothing. */
void
nq_marking_mode_choose_reading (NqMarkingMode *self, guint index)
{
  const GPtrArray *readings = self->has_marks ? self->list.findings->submission->readings : NULL;

  if (readings != NULL && index < readings->len)
    read_as (self, ((const NqReading *) readings->pdata[index])->hints);
}

void
nq_marking_mode_forget_reading (NqMarkingMode *self)
{
  g_return_if_fail (self->has_choice);

  read_as (self, (NqReadingHints){ 0 });
}

/* The marks are those of what is asked for now, even if the page has yet to show them. */
static gpointer
dup_marks (NqMode *mode, const NqExportPlan *plan)
{
  NqMarkingMode *self = NQ_MARKING_MODE (mode);
  NqBatch *batch = self->waiting != NULL ? self->waiting : self->batch;
  MarkTask task = { nq_batch_ref (batch), get_asked (self, batch) };

  return g_memdup2 (&task, sizeof task);
}

static void
free_marks (gpointer task)
{
  mark_task_clear (task);
  g_free (task);
}

static char *
compose_marks (gpointer subject, NqProgress progress)
{
  MarkTask *task = subject;

  return mark (task, task->asked, progress) ? nq_batch_to_csv (task->batch) : g_strdup ("");
}

const NqDocumentKind nq_marks_kind = {
  .id = "marks",
  .title = N_ ("Marks"),
  .file_stem = N_ ("marks"),
  .formats = { &nq_format_csv },
  .dup_subject = dup_marks,
  .free_subject = free_marks,
  .compose = compose_marks,
};
