/* Counts selections on all cores, with a cache of their totals. */

#include "nq-counter.h"

/* Past this many totals, only those that took a while are added, which bounds the memory. */
#define MOST_QUICK_TOTALS 20000
#define LONGEST_QUICK_COUNT_US 50000

#define N_KINDS 6

struct _NqCounter
{
  guint n_threads;

  GMutex mutex;                                     /* guards the rest */
  GTree *totals[N_KINDS];                           /* by get_kind(); from a board to a guint64 */
  NqPrefixTotals *prefixes[NQ_MAX_BROWSE_SIZE + 1]; /* by size; each is set once */
};

/* All, half-turn or quarter-turn solutions, and each of those distinct or not. */
static int
get_kind (NqSelection selection)
{
  return 2 * (selection.symmetric + selection.quarter) + selection.distinct;
}

/**
 * nq_counter_new:
 * @n_threads: 0 for one on each core
 */
NqCounter *
nq_counter_new (guint n_threads)
{
  NqCounter *self = g_atomic_rc_box_new0 (NqCounter);

  self->n_threads = n_threads;
  g_mutex_init (&self->mutex);
  for (guint i = 0; i < N_KINDS; i++)
    self->totals[i] = nq_board_tree_new (g_free);

  return self;
}

NqCounter *
nq_counter_ref (NqCounter *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
counter_clear (gpointer data)
{
  NqCounter *self = data;

  for (guint i = 0; i < N_KINDS; i++)
    g_tree_unref (self->totals[i]);
  for (guint size = 0; size < G_N_ELEMENTS (self->prefixes); size++)
    g_free (self->prefixes[size]);
  g_mutex_clear (&self->mutex);
}

void
nq_counter_unref (NqCounter *self)
{
  g_atomic_rc_box_release_full (self, counter_clear);
}

/**
 * nq_counter_recall:
 *
 * Returns: whether @selection has been counted before, by itself or among the prefixes
 */
gboolean
nq_counter_recall (NqCounter *self, NqSelection selection, guint64 *total)
{
  g_autoptr (NqBoard) key = nq_selection_dup_key (selection);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const guint64 *known = g_tree_lookup (self->totals[get_kind (selection)], key);
  const NqPrefixTotals *prefixes = self->prefixes[nq_board_get_size (selection.pins)];

  if (known != NULL)
    *total = *known;
  else if (prefixes != NULL && nq_prefix_totals_can_answer (selection))
    *total = nq_prefix_totals_get (prefixes, selection.pins);
  else
    return FALSE;

  return TRUE;
}

/* @began_at is when the counting of @total began, which shows whether it is worth keeping. */
void
nq_counter_remember (NqCounter *self, NqSelection selection, guint64 total, gint64 began_at)
{
  const gboolean quick = g_get_monotonic_time () - began_at < LONGEST_QUICK_COUNT_US;
  g_autoptr (NqBoard) key = nq_selection_dup_key (selection);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GTree *totals = self->totals[get_kind (selection)];

  if (!quick || g_tree_nnodes (totals) < MOST_QUICK_TOTALS)
    g_tree_replace (totals, g_steal_pointer (&key), g_memdup2 (&total, sizeof total));
}

/* Does all of @count on the counter's threads, and frees it. */
gboolean
nq_counter_run (NqCounter *self, NqCount *count, NqProgress progress, guint64 *total)
{
  g_autofree NqCountProgress *done = nq_count_progress_new (count->n_units);

  /* A count that is done within moments would never report. */
  gboolean counted = nq_progress_report (progress, 0, 0) &&
                     nq_count_in_parallel (count, done, self->n_threads, progress);

  if (counted)
    *total = done->sum / count->divisor;
  nq_count_free (count);

  return counted;
}

/**
 * nq_counter_count_to:
 * @n_wanted: @progress is expected to give up once so many are found
 */
gboolean
nq_counter_count_to (NqCounter *self,
                     NqSelection selection,
                     guint64 n_wanted,
                     NqProgress progress,
                     guint64 *total)
{
  gint64 began_at = g_get_monotonic_time ();
  NqDivision division;

  if (nq_counter_recall (self, selection, total))
    return TRUE;

  division = nq_selection_choose_division_to_reach (selection, n_wanted);
  if (!nq_counter_run (self, nq_count_new (selection, division, nq_simd_get_best ()), progress,
                       total))
    return FALSE;

  nq_counter_remember (self, selection, *total, began_at);

  return TRUE;
}

gboolean
nq_counter_count (NqCounter *self, NqSelection selection, NqProgress progress, guint64 *total)
{
  return nq_counter_count_to (self, selection, G_MAXUINT64, progress, total);
}

/* Passes on only the fraction: the listener asked for some prefixes, and this counts them all. */
static gboolean
report_fraction_cb (double fraction, guint64 n_found, gpointer progress)
{
  return nq_progress_report (*(const NqProgress *) progress, fraction, 0);
}

static gboolean
has_prefixes (NqCounter *self, guint size)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->prefixes[size] != NULL;
}

/**
 * nq_counter_count_prefixes:
 * @size: one for which nq_estimate_prefixes() is finite
 *
 * Counts all ways to fill the first three rows in one pass. After that, nq_counter_recall() knows
 * the total of any pins that lie within three lines of one edge.
 */
gboolean
nq_counter_count_prefixes (NqCounter *self, guint size, NqProgress progress)
{
  g_autofree NqPrefixTotals *prefixes = NULL;
  guint64 total;

  if (has_prefixes (self, size))
    return TRUE;

  prefixes = nq_prefix_totals_new (size);
  if (!nq_counter_run (self, nq_count_new_for_prefixes (prefixes, nq_simd_get_best ()),
                       (NqProgress){ report_fraction_cb, &progress }, &total))
    return FALSE;

  g_mutex_lock (&self->mutex);
  if (self->prefixes[size] == NULL)
    self->prefixes[size] = g_steal_pointer (&prefixes);
  g_mutex_unlock (&self->mutex);

  return TRUE;
}
