/* Fills in a comparison of the methods in a job, and tells its owner as the runs arrive. */

#include "nq-comparer.h"

typedef struct
{
  NqComparison comparison;
  NqBoard *start;
  NqWorker *worker;
} Task;

static gboolean
report_cb (double fraction, guint64 n_found, gpointer data)
{
  Task *task = data;

  if (nq_worker_is_post_due (task->worker))
    nq_worker_post (task->worker, g_memdup2 (&task->comparison, sizeof task->comparison));

  return !nq_worker_is_cancelled (task->worker);
}

static void
compare_in_worker (NqWorker *worker, gpointer data)
{
  Task *task = data;

  task->worker = worker;
  nq_comparison_fill (&task->comparison, task->start, (NqProgress){ report_cb, task });
}

static void
posted_cb (gpointer data, gconstpointer comparison)
{
  NqComparer *self = data;

  self->comparison = *(const NqComparison *) comparison;
  self->changed (self->owner);
}

static void
finished_cb (gpointer self, gpointer task)
{
  posted_cb (self, &((Task *) task)->comparison);
}

static void
task_clear (gpointer task)
{
  g_clear_pointer (&((Task *) task)->start, nq_board_unref);
}

/**
 * nq_comparer_start:
 * @start: (nullable): the position that the comparison was last changed for
 */
void
nq_comparer_start (NqComparer *self, NqBoard *start)
{
  static const NqTaskKind kind = { sizeof (Task), compare_in_worker, task_clear, g_free };
  Task task = { self->comparison };

  nq_board_replace (&task.start, start);
  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, finished_cb, posted_cb });
}
