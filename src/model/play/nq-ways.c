/* NqWays counts the ways to finish a position, in a job and for a limited time. Until it is
 * `exact`, there are at least `count`.
 */

#include "nq-ways.h"

#include "nq-completion.h"
#include "nq-counter.h"
#include "nq-job.h"
#include "nq-properties.h"

/* A roomy board would keep every core busy for years, and nobody asked for that. */
#define LONGEST_COUNT_US (20 * G_TIME_SPAN_SECOND)

/* Slow enough for the number to be read. */
#define REPORT_INTERVAL_US (G_TIME_SPAN_SECOND / 5)

#define WORK_FOR_FIRST_WAY (1000 * (guint64) NQ_WORK_PER_MS)

struct _NqWays
{
  GObject parent_instance;

  NqJob *job;

  /* Properties */
  guint64 count;
  gboolean exact;
};

G_DEFINE_FINAL_TYPE (NqWays, nq_ways, G_TYPE_OBJECT)

typedef struct
{
  NqBoard *board;

  guint64 count;
  gboolean exact;
} WaysTask;

typedef struct
{
  WaysTask *task;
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
  WaysTask *task = data;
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
  nq_board_unref (((WaysTask *) task)->board);
}

static void
set_result (NqWays *self, guint64 count, gboolean exact)
{
  self->count = count;
  self->exact = exact;
  nq_notify_changes (self);
}

static void
advanced_cb (gpointer self, double fraction, guint64 n_found)
{
  set_result (self, n_found, FALSE);
}

static void
counted_cb (gpointer self, gpointer data)
{
  const WaysTask *task = data;

  set_result (self, task->count, task->exact);
}

static void
nq_ways_finalize (GObject *object)
{
  nq_ways_stop (NQ_WAYS (object));

  G_OBJECT_CLASS (nq_ways_parent_class)->finalize (object);
}

static void
nq_ways_class_init (NqWaysClass *klass)
{
  const NqProperty properties[] = {
    { "count", G_TYPE_UINT64, offsetof (NqWays, count) },
    { "exact", G_TYPE_BOOLEAN, offsetof (NqWays, exact) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_ways_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_ways_init (NqWays *self)
{
}

/**
 * nq_ways_count:
 * @board: (nullable): without one, or past %NQ_MAX_BROWSE_SIZE, the last count is only forgotten
 */
void
nq_ways_count (NqWays *self, NqBoard *board)
{
  static const NqTaskKind kind = { sizeof (WaysTask), count_in_worker, task_clear };

  nq_ways_stop (self);
  set_result (self, 0, FALSE);

  if (board != NULL && nq_board_get_size (board) <= NQ_MAX_BROWSE_SIZE)
    nq_job_start (&self->job, &kind, &(WaysTask){ nq_board_ref (board) },
                  (NqJobListener){ self, counted_cb, .advanced = advanced_cb });
}

void
nq_ways_stop (NqWays *self)
{
  nq_job_cancel (&self->job);
}
