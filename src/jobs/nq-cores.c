/* Shares independent pieces of work among the cores, while the calling thread waits and reports. */

#define _GNU_SOURCE

#include "nq-cores.h"

#include <sched.h>

#define REPORT_INTERVAL_US 5000

typedef struct
{
  NqItemFunc run;
  gpointer data;
  guint n_items;
  int given_up; /* atomic */

  GMutex mutex; /* guards the rest */
  GCond all_done;
  guint n_taken;
  guint n_done;
} Work;

/* GLib 2.74 counts also those that taskset or Slurm keeps from this process. */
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
is_wanted_cb (double fraction, guint64 n_found, gpointer work)
{
  return g_atomic_int_get (&((Work *) work)->given_up) == 0;
}

static gpointer
take_items (gpointer data)
{
  Work *self = data;

  g_mutex_lock (&self->mutex);
  while (self->n_taken < self->n_items && is_wanted_cb (0, 0, self))
    {
      guint index = self->n_taken++;

      g_mutex_unlock (&self->mutex);
      self->run (index, (NqProgress){ is_wanted_cb, self }, self->data);
      g_mutex_lock (&self->mutex);
      if (++self->n_done == self->n_items)
        g_cond_signal (&self->all_done);
    }
  g_mutex_unlock (&self->mutex);

  return NULL;
}

/* Returns how many items are done after a short wait. */
static guint
wait_briefly (Work *self)
{
  guint n_done;

  g_mutex_lock (&self->mutex);
  if (self->n_done < self->n_items)
    g_cond_wait_until (&self->all_done, &self->mutex, g_get_monotonic_time () + REPORT_INTERVAL_US);
  n_done = self->n_done;
  g_mutex_unlock (&self->mutex);

  return n_done;
}

/* Returns FALSE if @progress gave up. Then some items were left out, or ended early. */
gboolean
nq_run_on_all_cores (guint n_items, NqItemFunc run, gpointer data, NqProgress progress)
{
  Work self = { run, data, n_items };
  guint n_threads = MIN (n_items, nq_count_usable_processors ());
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  gboolean is_wanted = TRUE;

  g_mutex_init (&self.mutex);
  g_cond_init (&self.all_done);

  /* Fewer are used if the system refuses more. */
  for (guint i = 0; i < n_threads; i++)
    {
      GThread *thread = i == 0 ? g_thread_new ("nq-worker", take_items, &self)
                               : g_thread_try_new ("nq-worker", take_items, &self, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }

  for (guint n_done; is_wanted && (n_done = wait_briefly (&self)) < n_items;)
    is_wanted = nq_progress_report (progress, (double) n_done / n_items, 0);
  g_atomic_int_set (&self.given_up, !is_wanted);

  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_cond_clear (&self.all_done);
  g_mutex_clear (&self.mutex);

  return is_wanted;
}
