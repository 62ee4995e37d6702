/* Counts on several threads. Each worker takes the next unit of the count until none is left,
 * while the calling thread waits and reports how far they are.
 */

#include "nq-counter.h"

#include <string.h>

#include "nq-cores.h"

#define REPORT_INTERVAL_US 5000

typedef struct
{
  NqCount *count;
  NqProgress progress;
  NqCountProgress *reported; /* the caller's, which only the calling thread touches */

  GMutex mutex; /* guards the rest */
  GCond worker_ended;
  NqCountProgress *current;
  guint next_unit;
  guint64 n_in_open_units; /* solutions found in units that are not done yet */
  guint n_workers;
  gboolean given_up;
} ParallelCount;

typedef struct
{
  ParallelCount *shared;
  guint64 n_in_open_unit;
} Worker;

static void
set_found_in_open_unit (Worker *self, guint64 n_found)
{
  self->shared->n_in_open_units += n_found - self->n_in_open_unit;
  self->n_in_open_unit = n_found;
}

static gboolean
unit_progress_cb (double fraction, guint64 n_found, gpointer data)
{
  Worker *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->shared->mutex);

  set_found_in_open_unit (self, n_found);

  return !self->shared->given_up;
}

static gpointer
work (gpointer data)
{
  ParallelCount *shared = data;
  Worker self = { shared };
  NqCountScratch scratch = { 0 };

  g_mutex_lock (&shared->mutex);
  while (!shared->given_up && shared->next_unit < shared->current->n_units)
    {
      guint unit = shared->next_unit++;
      gboolean counted;
      guint64 value;

      if (shared->current->done[unit])
        continue;

      g_mutex_unlock (&shared->mutex);
      counted = nq_count_unit (shared->count, unit, &scratch,
                               (NqProgress){ unit_progress_cb, &self }, &value);
      g_mutex_lock (&shared->mutex);

      set_found_in_open_unit (&self, 0);
      if (counted)
        nq_count_progress_enter (shared->current, unit, value);
    }

  shared->n_workers--;
  g_cond_signal (&shared->worker_ended);
  g_mutex_unlock (&shared->mutex);
  nq_count_clear_scratch (shared->count, &scratch);

  return NULL;
}

static gboolean
report_cb (double fraction, guint64 n_in_open_units, gpointer data)
{
  ParallelCount *self = data;
  const NqCountProgress *done = self->reported;

  return nq_progress_report (self->progress, (double) done->n_done / done->n_units,
                             (done->sum + n_in_open_units) / self->count->divisor);
}

/* Is called with the mutex held, and lets go of it for each report, which may take its time. */
static void
report_until_done (ParallelCount *self)
{
  while (self->n_workers > 0)
    {
      gboolean woken = g_cond_wait_until (&self->worker_ended, &self->mutex,
                                          g_get_monotonic_time () + REPORT_INTERVAL_US);
      guint64 n_in_open_units = self->n_in_open_units;
      gboolean wanted;

      /* A listener that has given up is not asked again. */
      if (woken || self->given_up)
        continue;

      memcpy (self->reported, self->current, nq_count_progress_get_bytes (self->current->n_units));
      g_mutex_unlock (&self->mutex);
      wanted = report_cb (0, n_in_open_units, self);
      g_mutex_lock (&self->mutex);

      self->given_up = !wanted;
    }
}

/**
 * nq_count_in_parallel:
 * @count: one that has not been prepared
 * @done: (inout): gets the units that it lacks. It is brought up to date before each report,
 *   so the listener may read it, as to write a checkpoint
 * @n_threads: 0 for one on each core. Fewer are used if the system refuses more
 *
 * Waits until all units are done, or @progress gives up.
 *
 * Returns: whether all are done
 */
gboolean
nq_count_in_parallel (NqCount *count, NqCountProgress *done, guint n_threads, NqProgress progress)
{
  g_autofree NqCountProgress *current =
      g_memdup2 (done, nq_count_progress_get_bytes (done->n_units));
  ParallelCount self = { count, progress, done, .current = current };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  if (done->n_done == done->n_units)
    return TRUE;

  if (!nq_count_prepare (count, (NqProgress){ report_cb, &self }))
    return FALSE;

  n_threads =
      MIN (n_threads > 0 ? n_threads : nq_count_usable_processors (), done->n_units - done->n_done);
  g_mutex_init (&self.mutex);
  g_cond_init (&self.worker_ended);

  g_mutex_lock (&self.mutex);
  for (; self.n_workers < n_threads; self.n_workers++)
    {
      GThread *thread = self.n_workers == 0 ? g_thread_new ("nq-worker", work, &self)
                                            : g_thread_try_new ("nq-worker", work, &self, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  report_until_done (&self);
  g_mutex_unlock (&self.mutex);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));

  /* The last units may have been done during the last report. */
  memcpy (done, current, nq_count_progress_get_bytes (done->n_units));

  g_cond_clear (&self.worker_ended);
  g_mutex_clear (&self.mutex);

  return done->n_done == done->n_units;
}
