/* Counts on several threads. Each worker takes the next unit of the count until none is left,
 * while the calling thread waits and reports how far they are.
 */

#include "nq-counter.h"

#include <string.h>

#include "nq-cores.h"

typedef struct
{
  NqCount *count;
  NqProgress progress;
  NqCountProgress *reported; /* the caller's, which only the calling thread touches */

  GMutex mutex; /* guards the rest */
  NqCountProgress *current;
  guint next_unit;
  guint64 n_in_open_units; /* solutions found in units that are not done yet */
} ParallelCount;

typedef struct
{
  ParallelCount *shared;
  NqProgress progress;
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

  return nq_progress_report (self->progress, 0, 0);
}

static void
take_units (NqProgress progress, gpointer data)
{
  ParallelCount *shared = data;
  Worker self = { shared, progress };
  NqCountScratch scratch = { 0 };

  g_mutex_lock (&shared->mutex);
  while (nq_progress_report (progress, 0, 0) && shared->next_unit < shared->current->n_units)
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
  g_mutex_unlock (&shared->mutex);

  nq_count_clear_scratch (shared->count, &scratch);
}

static gboolean
report_cb (double fraction, guint64 n_in_open_units, gpointer data)
{
  ParallelCount *self = data;
  const NqCountProgress *done = self->reported;

  return nq_progress_report (self->progress, (double) done->n_done / done->n_units,
                             (done->sum + n_in_open_units) / self->count->divisor);
}

/* The listener may take its time, so it reads a copy while the workers go on. */
static gboolean
report_units (gpointer data)
{
  ParallelCount *self = data;
  guint64 n_in_open_units;

  g_mutex_lock (&self->mutex);
  memcpy (self->reported, self->current, nq_count_progress_get_bytes (self->current->n_units));
  n_in_open_units = self->n_in_open_units;
  g_mutex_unlock (&self->mutex);

  return report_cb (0, n_in_open_units, self);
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

  if (done->n_done == done->n_units)
    return TRUE;

  if (!nq_count_prepare (count, (NqProgress){ report_cb, &self }))
    return FALSE;

  if (n_threads == 0)
    n_threads = nq_count_usable_processors ();

  g_mutex_init (&self.mutex);
  nq_run_on_threads (MIN (n_threads, done->n_units - done->n_done), take_units, report_units,
                     &self);
  g_mutex_clear (&self.mutex);

  /* The last units may have been done during the last report. */
  memcpy (done, current, nq_count_progress_get_bytes (done->n_units));

  return done->n_done == done->n_units;
}
