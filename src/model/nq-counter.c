#include "nq-counter.h"

#include "nq-count.h"
#include "nq-job.h"
#include "nq-limits.h"

struct _NqCounter
{
  GObject parent_instance;

  NqTotal totals[NQ_MAX_COUNT_SIZE + 1]; /* by size */
  NqJob *job;
  guint job_size;
};

G_DEFINE_FINAL_TYPE (NqCounter, nq_counter, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
report_progress (double fraction, gpointer worker)
{
  NqTotal total = { .state = NQ_TOTAL_COUNTING, .fraction = fraction };

  if (nq_worker_is_post_due (worker))
    nq_worker_post (worker, g_memdup2 (&total, sizeof total));

  return !nq_worker_is_cancelled (worker);
}

static gpointer
count_in_worker (NqWorker *worker, gpointer size)
{
  NqTotal total = { .state = NQ_TOTAL_KNOWN };

  if (!nq_count_solutions (GPOINTER_TO_UINT (size), report_progress, worker, &total.value))
    return NULL;

  return g_memdup2 (&total, sizeof total);
}

static void
record_total (gpointer owner, gconstpointer total)
{
  NqCounter *self = owner;

  self->totals[self->job_size] = *(const NqTotal *) total;
  g_signal_emit (self, changed_signal, 0);
}

static void
count_finished_cb (gpointer owner, gconstpointer total)
{
  NqCounter *self = owner;

  g_clear_pointer (&self->job, nq_job_release);
  record_total (self, total);
}

static const NqJobKind count_job = {
  .run = count_in_worker,
  .free_message = g_free,
  .posted = record_total,
  .finished = count_finished_cb,
};

static void
nq_counter_dispose (GObject *object)
{
  nq_counter_stop (NQ_COUNTER (object));

  G_OBJECT_CLASS (nq_counter_parent_class)->dispose (object);
}

static void
nq_counter_class_init (NqCounterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_counter_dispose;

  changed_signal = g_signal_new ("changed", NQ_TYPE_COUNTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_counter_init (NqCounter *self)
{
}

NqCounter *
nq_counter_new (void)
{
  return g_object_new (NQ_TYPE_COUNTER, NULL);
}

/**
 * nq_counter_start:
 *
 * Counts @size in place of any other, if its total is %NQ_TOTAL_UNCOUNTED.
 */
void
nq_counter_start (NqCounter *self, guint size)
{
  g_return_if_fail (NQ_IS_COUNTER (self));

  if (nq_counter_get_total (self, size).state != NQ_TOTAL_UNCOUNTED)
    return;

  nq_counter_stop (self);
  self->totals[size].state = NQ_TOTAL_COUNTING;
  self->job_size = size;
  self->job = nq_job_start (&count_job, GUINT_TO_POINTER (size), self);
}

void
nq_counter_stop (NqCounter *self)
{
  g_return_if_fail (NQ_IS_COUNTER (self));

  if (self->job == NULL)
    return;

  g_clear_pointer (&self->job, nq_job_release);
  self->totals[self->job_size] = (NqTotal){ .state = NQ_TOTAL_UNCOUNTED };
}

NqTotal
nq_counter_get_total (NqCounter *self, guint size)
{
  if (size < 1 || size > NQ_MAX_COUNT_SIZE)
    return (NqTotal){ .state = NQ_TOTAL_UNCOUNTABLE };

  return self->totals[size];
}
