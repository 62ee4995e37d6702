/* The two threads share a mailbox that holds one message. A GSource wakes the main loop
 * and carries nothing, so however fast a worker posts, one wake-up is pending at most.
 * Releasing a job destroys that source, which is why nothing can arrive late.
 */

#include "nq-job.h"

/* Thirty posts a second look continuous, and leave the main loop time to draw. */
#define POST_INTERVAL_US (G_USEC_PER_SEC / 30)

struct _NqWorker
{
  const NqJobKind *kind;
  gpointer input;
  gint64 next_post_time; /* the worker's alone */

  GMutex mutex; /* guards the rest */
  GCond released;
  GSource *wake_up; /* NULL once the job is released */
  gpointer message;
  gboolean finished;
  gint64 earliest_delivery;
};

struct _NqJob
{
  GSource source;
  NqWorker *worker;
  gpointer owner;
};

static void
worker_clear (gpointer data)
{
  NqWorker *self = data;

  g_clear_pointer (&self->message, self->kind->free_message);
  g_cond_clear (&self->released);
  g_mutex_clear (&self->mutex);
}

static void
deposit (NqWorker *self, gpointer message, gboolean finished)
{
  gpointer overtaken;

  g_mutex_lock (&self->mutex);
  overtaken = self->message;
  self->message = message;
  self->finished = finished;
  if (self->wake_up != NULL)
    g_source_set_ready_time (self->wake_up, finished ? 0 : self->earliest_delivery);
  g_mutex_unlock (&self->mutex);

  g_clear_pointer (&overtaken, self->kind->free_message);
}

static gpointer
run_worker (gpointer data)
{
  NqWorker *self = data;
  gpointer result = self->kind->run (self, self->input);

  if (self->kind->free_input != NULL)
    self->kind->free_input (self->input);

  deposit (self, result, TRUE);
  g_atomic_rc_box_release_full (self, worker_clear);

  return NULL;
}

static gboolean
deliver (GSource *source, GSourceFunc unused_callback, gpointer unused_data)
{
  NqJob *self = (NqJob *) source;
  NqWorker *worker = self->worker;
  const NqJobKind *kind = worker->kind;
  gpointer message;
  gboolean finished;

  g_mutex_lock (&worker->mutex);
  message = g_steal_pointer (&worker->message);
  finished = worker->finished;
  worker->earliest_delivery = g_get_monotonic_time () + POST_INTERVAL_US / 2;
  g_source_set_ready_time (source, -1);
  g_mutex_unlock (&worker->mutex);

  if (finished)
    kind->finished (self->owner, message);
  else
    kind->posted (self->owner, message);

  g_clear_pointer (&message, kind->free_message);

  return G_SOURCE_CONTINUE;
}

/**
 * nq_job_start:
 * @kind: static
 * @input: (transfer full): handed to the worker, and not to be touched again
 * @owner: passed to the callbacks; it must release the job before it goes away
 *
 * Returns: (transfer full): the running job
 */
NqJob *
nq_job_start (const NqJobKind *kind, gpointer input, gpointer owner)
{
  static GSourceFuncs funcs = { .dispatch = deliver };
  GSource *source = g_source_new (&funcs, sizeof (NqJob));
  NqJob *self = (NqJob *) source;
  NqWorker *worker = g_atomic_rc_box_new0 (NqWorker);

  worker->kind = kind;
  worker->input = input;
  worker->next_post_time = g_get_monotonic_time () + POST_INTERVAL_US;
  worker->wake_up = source;
  g_mutex_init (&worker->mutex);
  g_cond_init (&worker->released);

  self->worker = worker;
  self->owner = owner;
  g_source_set_static_name (source, "nq-job");
  g_source_attach (source, g_main_context_get_thread_default ());

  g_thread_unref (g_thread_new ("nq-worker", run_worker, g_atomic_rc_box_acquire (worker)));

  return self;
}

/**
 * nq_job_release:
 *
 * Lets go of a job, and cancels it if it still runs. Returns at once; no callback
 * is called afterwards, and the worker ends by itself.
 */
void
nq_job_release (NqJob *self)
{
  NqWorker *worker = g_steal_pointer (&self->worker);

  g_mutex_lock (&worker->mutex);
  worker->wake_up = NULL;
  g_cond_signal (&worker->released);
  g_mutex_unlock (&worker->mutex);
  g_atomic_rc_box_release_full (worker, worker_clear);

  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

/**
 * nq_worker_is_cancelled:
 *
 * Returns: whether the job was released, so that nobody wants its result
 */
gboolean
nq_worker_is_cancelled (NqWorker *self)
{
  gboolean cancelled;

  g_mutex_lock (&self->mutex);
  cancelled = self->wake_up == NULL;
  g_mutex_unlock (&self->mutex);

  return cancelled;
}

/**
 * nq_worker_is_wanted:
 *
 * The opposite, in the form that the engine's callbacks have.
 */
gboolean
nq_worker_is_wanted (gpointer self)
{
  return !nq_worker_is_cancelled (self);
}

/**
 * nq_worker_sleep:
 *
 * Waits for that long, or until the job is released.
 */
void
nq_worker_sleep (NqWorker *self, gint64 microseconds)
{
  gint64 end = g_get_monotonic_time () + microseconds;

  g_mutex_lock (&self->mutex);
  while (self->wake_up != NULL && g_cond_wait_until (&self->released, &self->mutex, end))
    continue;
  g_mutex_unlock (&self->mutex);
}

/**
 * nq_worker_is_post_due:
 *
 * Spares a worker from building posts that nobody would see.
 *
 * Returns: whether a frame or two have passed since the last post, or the start
 */
gboolean
nq_worker_is_post_due (NqWorker *self)
{
  return g_get_monotonic_time () >= self->next_post_time;
}

/**
 * nq_worker_post:
 * @message: (transfer full) (not nullable): replaces a post that still waits
 *
 * Sends word to the main loop, without waiting for it.
 */
void
nq_worker_post (NqWorker *self, gpointer message)
{
  g_return_if_fail (message != NULL);

  self->next_post_time = g_get_monotonic_time () + POST_INTERVAL_US;
  deposit (self, message, FALSE);
}
