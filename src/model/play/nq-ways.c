/* Counts the ways to finish a position, for a limited time. */

#include "nq-ways.h"

#include "nq-completion.h"
#include "nq-counter.h"

/* A roomy board would keep every core busy for years, and nobody asked for that. */
#define LONGEST_COUNT_US (20 * G_TIME_SPAN_SECOND)

/* Slow enough for the number to be read. */
#define REPORT_INTERVAL_US (G_TIME_SPAN_SECOND / 5)

#define WORK_FOR_FIRST_WAY (1000 * (guint64) NQ_WORK_PER_MS)

typedef struct
{
  NqWaysTask *task;
  NqWorker *worker;
  gint64 end_time;
  gint64 next_report_time;
} Counting;

static gboolean
report_cb (double fraction, guint64 n_found, gpointer data)
{
  Counting *self = data;
  gint64 now = g_get_monotonic_time ();

  self->task->count = MAX (self->task->count, n_found);
  if (now >= self->next_report_time)
    {
      self->next_report_time = now + REPORT_INTERVAL_US;
      nq_progress_report (nq_worker_get_progress (self->worker), 0, self->task->count);
    }

  return now < self->end_time && !nq_worker_is_cancelled (self->worker);
}

/* The completion search sees a dead end, or a first way, long before the counter would. */
static void
count_in_worker (NqWorker *worker, gpointer data)
{
  NqWaysTask *task = data;
  g_autoptr (NqCounter) counter = nq_counter_new (0);
  NqEffort effort = { WORK_FOR_FIRST_WAY, nq_worker_get_progress (worker) };
  NqOutlook outlook = nq_complete (task->board, &effort, NULL);
  gint64 now = g_get_monotonic_time ();
  Counting counting = { task, worker, now + LONGEST_COUNT_US, now + REPORT_INTERVAL_US / 4 };

  task->count = outlook == NQ_OUTLOOK_COMPLETABLE;
  task->exact = outlook == NQ_OUTLOOK_IMPOSSIBLE ||
                nq_counter_count (counter, (NqSelection){ task->board },
                                  (NqProgress){ report_cb, &counting }, &task->count);
}

static void
task_clear (gpointer task)
{
  nq_board_unref (((NqWaysTask *) task)->board);
}

const NqTaskKind nq_ways_task = { sizeof (NqWaysTask), count_in_worker, task_clear };
