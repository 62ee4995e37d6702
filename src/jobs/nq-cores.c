/* Runs work on several threads, while the calling thread waits and reports. */

#define _GNU_SOURCE

#include "nq-cores.h"

#include <sched.h>

#define REPORT_INTERVAL_US 5000

typedef struct
{
  NqThreadFunc run;
  gpointer data;
  int given_up; /* atomic */

  GMutex mutex; /* guards the rest */
  GCond thread_ended;
  guint n_ended;
} Team;

typedef struct
{
  NqItemFunc run;
  gpointer data;
  guint n_items;
  NqProgress progress;
  int n_taken; /* atomic, like the next */
  int n_done;
} Items;

/* In GLib 2.74, g_get_num_processors() includes those that taskset or Slurm keeps from us. */
guint
nq_count_usable_processors (void)
{
#ifdef CPU_COUNT
  cpu_set_t usable;

  if (sched_getaffinity (0, sizeof usable, &usable) == 0)
    return (guint) CPU_COUNT (&usable);
#endif

  return g_get_num_processors ();
}

static gboolean
is_wanted_cb (double fraction, guint64 n_found, gpointer team)
{
  return g_atomic_int_get (&((Team *) team)->given_up) == 0;
}

static gpointer
run_thread (gpointer data)
{
  Team *self = data;

  self->run ((NqProgress){ is_wanted_cb, self }, self->data);

  g_mutex_lock (&self->mutex);
  self->n_ended++;
  g_cond_signal (&self->thread_ended);
  g_mutex_unlock (&self->mutex);

  return NULL;
}

/* Returns FALSE if the next report is due before @n_threads have ended. */
static gboolean
wait_for_threads (Team *self, guint n_threads)
{
  const gint64 report_at = g_get_monotonic_time () + REPORT_INTERVAL_US;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  while (self->n_ended < n_threads)
    if (!g_cond_wait_until (&self->thread_ended, &self->mutex, report_at))
      return FALSE;

  return TRUE;
}

/**
 * nq_run_on_threads:
 * @n_threads: fewer are used if the system refuses more
 * @run: is called once in each thread
 * @report: is called in this thread every few milliseconds, until it gives up or all have ended
 *
 * Waits until every thread has ended.
 *
 * Returns: %FALSE if @report gave up
 */
gboolean
nq_run_on_threads (guint n_threads, NqThreadFunc run, NqReportFunc report, gpointer data)
{
  Team self = { run, data };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  gboolean is_wanted = TRUE;

  g_mutex_init (&self.mutex);
  g_cond_init (&self.thread_ended);

  while (threads->len < n_threads)
    {
      GThread *thread = threads->len == 0 ? g_thread_new ("nq-worker", run_thread, &self)
                                          : g_thread_try_new ("nq-worker", run_thread, &self, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }

  while (is_wanted && !wait_for_threads (&self, threads->len))
    is_wanted = report (data);
  g_atomic_int_set (&self.given_up, !is_wanted);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_cond_clear (&self.thread_ended);
  g_mutex_clear (&self.mutex);

  return is_wanted;
}

static void
take_items (NqProgress progress, gpointer data)
{
  Items *self = data;

  while (nq_progress_report (progress, 0, 0))
    {
      guint index = (guint) g_atomic_int_add (&self->n_taken, 1);

      if (index >= self->n_items)
        return;

      self->run (index, progress, self->data);
      g_atomic_int_inc (&self->n_done);
    }
}

static gboolean
report_items (gpointer data)
{
  Items *self = data;

  return nq_progress_report (self->progress,
                             (double) g_atomic_int_get (&self->n_done) / self->n_items, 0);
}

/* Returns FALSE if @progress gave up. Then some items were left out, or ended early. */
gboolean
nq_run_on_all_cores (guint n_items, NqItemFunc run, gpointer data, NqProgress progress)
{
  Items self = { run, data, n_items, progress };
  guint n_processors = nq_count_usable_processors ();

  return nq_run_on_threads (MIN (n_items, n_processors), take_items, report_items, &self);
}
