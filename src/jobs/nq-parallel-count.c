/* Threads that take the units of a count, one after another, until none is left. */

#include "nq-parallel-count.h"

#define WATCH_INTERVAL_US 5000

typedef struct
{
  NqCount *count;
  NqParallelCountFunc watch;
  gpointer watch_data;

  GMutex mutex; /* guards the rest */
  GCond hand_left;
  NqCountProgress *ledger;
  guint next_unit;
  guint64 under_way;
  guint n_hands;
  gboolean given_up;
} Crew;

typedef struct
{
  Crew *crew;
  guint64 under_way;
} Hand;

static void
report (Hand *self, guint64 n_found)
{
  self->crew->under_way += n_found - self->under_way;
  self->under_way = n_found;
}

static gboolean
hand_polled_cb (guint64 n_found, gpointer data)
{
  Hand *self = data;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->crew->mutex);

  report (self, n_found);

  return !self->crew->given_up;
}

static gpointer
work (gpointer data)
{
  Crew *crew = data;
  Hand self = { crew };
  NqPoll poll = { hand_polled_cb, &self };
  NqCountScratch scratch = { 0 };

  g_mutex_lock (&crew->mutex);
  while (!crew->given_up && crew->next_unit < crew->ledger->n_units)
    {
      guint unit = crew->next_unit++;
      gboolean counted;
      guint64 value;

      if (crew->ledger->done[unit])
        continue;

      g_mutex_unlock (&crew->mutex);
      counted = nq_count_unit (crew->count, unit, &scratch, &poll, &value);
      g_mutex_lock (&crew->mutex);

      report (&self, 0);
      if (counted)
        nq_count_progress_enter (crew->ledger, unit, value);
    }

  crew->n_hands--;
  g_cond_signal (&crew->hand_left);
  g_mutex_unlock (&crew->mutex);
  nq_count_clear_scratch (crew->count, &scratch);

  return NULL;
}

static gboolean
preparation_polled_cb (guint64 n_found, gpointer data)
{
  Crew *self = data;

  return self->watch (self->ledger, self->ledger->sum / nq_count_get_divisor (self->count),
                      self->watch_data);
}

/* The watcher gets a copy, so that it may take its time over it while the work goes on. */
static void
watch_until_done (Crew *self)
{
  g_mutex_lock (&self->mutex);
  while (self->n_hands > 0)
    {
      g_autofree NqCountProgress *copy = NULL;
      guint64 at_least;
      gboolean wanted;

      /* After giving up there is no more to tell: the hands take back what they had under way. */
      if (g_cond_wait_until (&self->hand_left, &self->mutex,
                             g_get_monotonic_time () + WATCH_INTERVAL_US) ||
          self->given_up)
        continue;

      copy = g_memdup2 (self->ledger, nq_count_progress_get_bytes (self->ledger->n_units));
      at_least = (copy->sum + self->under_way) / nq_count_get_divisor (self->count);

      g_mutex_unlock (&self->mutex);
      wanted = self->watch (copy, at_least, self->watch_data);
      g_mutex_lock (&self->mutex);

      self->given_up = !wanted;
    }
  g_mutex_unlock (&self->mutex);
}

/**
 * nq_count_in_parallel:
 * @count: one that has not been prepared
 * @ledger: (inout): gets the units that are not done in it yet
 * @n_threads: 0 for one on each core. Fewer are used if the system refuses more
 *
 * Waits until all units are done, or @watch gives up.
 *
 * Returns: whether all are
 */
gboolean
nq_count_in_parallel (NqCount *count,
                      NqCountProgress *ledger,
                      guint n_threads,
                      NqParallelCountFunc watch,
                      gpointer data)
{
  Crew self = { .count = count, .watch = watch, .watch_data = data, .ledger = ledger };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  if (ledger->n_done == ledger->n_units)
    return TRUE;

  if (!nq_count_prepare (count, &(NqPoll){ preparation_polled_cb, &self }))
    return FALSE;

  n_threads =
      MIN (n_threads > 0 ? n_threads : g_get_num_processors (), ledger->n_units - ledger->n_done);
  g_mutex_init (&self.mutex);
  g_cond_init (&self.hand_left);

  g_mutex_lock (&self.mutex);
  for (; self.n_hands < n_threads; self.n_hands++)
    {
      GThread *thread = self.n_hands == 0 ? g_thread_new ("nq-worker", work, &self)
                                          : g_thread_try_new ("nq-worker", work, &self, NULL);

      if (thread == NULL)
        break;
      g_ptr_array_add (threads, thread);
    }
  g_mutex_unlock (&self.mutex);

  watch_until_done (&self);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (g_ptr_array_index (threads, i));

  g_cond_clear (&self.hand_left);
  g_mutex_clear (&self.mutex);

  return ledger->n_done == ledger->n_units;
}
