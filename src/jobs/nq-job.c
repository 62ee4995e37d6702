/* A job runs a task in a worker thread, and tells a listener in the main loop how it goes.
 *
 * The two threads share a mailbox that holds only the newest news. A GSource wakes the main loop
 * and carries nothing, so however fast a worker posts, one wake-up is pending at most.
 * Cancelling a job destroys that source, which is why nothing can arrive late.
 */

#include "nq-job.h"

/* Thirty posts a second look continuous, and leave the main loop time to draw. */
#define POST_INTERVAL_US (G_USEC_PER_SEC / 30)

typedef struct
{
  gboolean finished;
  gpointer post;
  double fraction;
  guint64 n_found;
} News;

struct _NqWorker
{
  const NqTaskKind *kind;
  gpointer task;
  GCancellable *cancellable;
  gint64 next_post_time; /* the worker's alone */

  GMutex mutex; /* guards the rest */
  GCond cancelled;
  GSource *wake_up; /* NULL once the job is cancelled */
  News news;
  gint64 earliest_delivery;
};

struct _NqJob
{
  GSource source;
  NqWorker *worker;
  NqJobListener listener;
  NqJob **variable; /* the owner's, which is cleared when the job ends */
};

static int n_workers;

static void
worker_clear (gpointer data)
{
  NqWorker *self = data;

  if (self->kind->clear != NULL)
    self->kind->clear (self->task);
  g_free (self->task);
  g_clear_pointer (&self->news.post, self->kind->free_post);
  g_object_unref (self->cancellable);
  g_cond_clear (&self->cancelled);
  g_mutex_clear (&self->mutex);
}

static void
send_news (NqWorker *self, News news)
{
  gpointer overtaken;

  self->next_post_time = g_get_monotonic_time () + POST_INTERVAL_US;

  g_mutex_lock (&self->mutex);
  overtaken = self->news.post;
  self->news = news;
  if (self->wake_up != NULL)
    g_source_set_ready_time (self->wake_up, news.finished ? 0 : self->earliest_delivery);
  g_mutex_unlock (&self->mutex);

  g_clear_pointer (&overtaken, self->kind->free_post);
}

static gpointer
run_worker (gpointer data)
{
  NqWorker *self = data;

  self->kind->run (self, self->task);
  send_news (self, (News){ .finished = TRUE });
  g_atomic_rc_box_release_full (self, worker_clear);
  g_atomic_int_add (&n_workers, -1);

  return NULL;
}

/* However long the listener took, the main loop gets a pause in which to draw. */
static void
put_off_next_delivery (NqWorker *self)
{
  g_mutex_lock (&self->mutex);
  self->earliest_delivery = g_get_monotonic_time () + POST_INTERVAL_US / 2;
  if (self->wake_up != NULL && !self->news.finished && g_source_get_ready_time (self->wake_up) >= 0)
    g_source_set_ready_time (self->wake_up, self->earliest_delivery);
  g_mutex_unlock (&self->mutex);
}

static gboolean
deliver (GSource *source, GSourceFunc unused_callback, gpointer unused_data)
{
  NqJob *self = (NqJob *) source;
  NqJobListener listener = self->listener;
  NqWorker *worker = g_atomic_rc_box_acquire (self->worker);
  News news;

  g_mutex_lock (&worker->mutex);
  news = worker->news;
  worker->news.post = NULL;
  g_source_set_ready_time (source, -1);
  g_mutex_unlock (&worker->mutex);

  if (news.finished)
    {
      nq_job_cancel (self->variable);
      listener.finished (listener.owner, worker->task);
    }
  else if (news.post != NULL)
    listener.posted (listener.owner, news.post);
  else if (listener.advanced != NULL)
    listener.advanced (listener.owner, news.fraction, news.n_found);

  g_clear_pointer (&news.post, worker->kind->free_post);
  put_off_next_delivery (worker);
  g_atomic_rc_box_release_full (worker, worker_clear);

  return G_SOURCE_CONTINUE;
}

/**
 * nq_job_start:
 * @job: (inout): holds the job while it runs, and %NULL afterwards. One that is there is cancelled
 * @kind: static
 * @task: is copied, and what it holds passes to the job
 */
void
nq_job_start (NqJob **job, const NqTaskKind *kind, gconstpointer task, NqJobListener listener)
{
  static GSourceFuncs funcs = { .dispatch = deliver };
  GSource *source = g_source_new (&funcs, sizeof (NqJob));
  NqWorker *worker = g_atomic_rc_box_new0 (NqWorker);

  worker->kind = kind;
  worker->task = g_memdup2 (task, kind->size);
  worker->cancellable = g_cancellable_new ();
  worker->next_post_time = g_get_monotonic_time () + POST_INTERVAL_US;
  worker->wake_up = source;
  g_mutex_init (&worker->mutex);
  g_cond_init (&worker->cancelled);

  nq_job_cancel (job);
  *job = (NqJob *) source;
  (*job)->worker = worker;
  (*job)->listener = listener;
  (*job)->variable = job;
  g_source_set_static_name (source, "nq-job");
  g_source_attach (source, g_main_context_get_thread_default ());

  g_atomic_int_inc (&n_workers);
  g_thread_unref (g_thread_new ("nq-worker", run_worker, g_atomic_rc_box_acquire (worker)));
}

/**
 * nq_job_cancel:
 * @job: (inout): becomes %NULL, as it may be already
 *
 * Returns at once. The listener hears nothing more, and the worker ends by itself.
 */
void
nq_job_cancel (NqJob **job)
{
  NqJob *self = g_steal_pointer (job);

  if (self == NULL)
    return;

  g_cancellable_cancel (self->worker->cancellable);

  g_mutex_lock (&self->worker->mutex);
  self->worker->wake_up = NULL;
  g_cond_signal (&self->worker->cancelled);
  g_mutex_unlock (&self->worker->mutex);

  g_atomic_rc_box_release_full (self->worker, worker_clear);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

/**
 * nq_has_workers:
 *
 * Returns: whether any worker is still running, even one whose job was cancelled
 */
gboolean
nq_has_workers (void)
{
  return g_atomic_int_get (&n_workers) > 0;
}

/**
 * nq_wait_for_workers:
 *
 * For the end of the program: gives cancelled workers time to remove their temporary files.
 */
void
nq_wait_for_workers (GTimeSpan longest)
{
  gint64 end = g_get_monotonic_time () + longest;

  while (nq_has_workers () && g_get_monotonic_time () < end)
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

gboolean
nq_worker_is_cancelled (NqWorker *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}

GCancellable *
nq_worker_get_cancellable (NqWorker *self)
{
  return self->cancellable;
}

static gboolean
report_cb (double fraction, guint64 n_found, gpointer self)
{
  if (nq_worker_is_post_due (self))
    send_news (self, (News){ .fraction = fraction, .n_found = n_found });

  return !nq_worker_is_cancelled (self);
}

/**
 * nq_worker_get_progress:
 *
 * Returns: one that passes reports on to the listener, and gives up once the job is cancelled
 */
NqProgress
nq_worker_get_progress (NqWorker *self)
{
  return (NqProgress){ report_cb, self };
}

/**
 * nq_worker_sleep:
 *
 * Waits for that long, or until the job is cancelled.
 */
void
nq_worker_sleep (NqWorker *self, gint64 microseconds)
{
  gint64 end = g_get_monotonic_time () + microseconds;

  g_mutex_lock (&self->mutex);
  while (self->wake_up != NULL && g_cond_wait_until (&self->cancelled, &self->mutex, end))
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
 * @post: (transfer full): replaces one that still waits
 *
 * Sends part of the result to the listener, without waiting for the main loop.
 */
void
nq_worker_post (NqWorker *self, gpointer post)
{
  g_return_if_fail (post != NULL);

  send_news (self, (News){ .post = post });
}
