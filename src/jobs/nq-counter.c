#include "nq-counter.h"

#include "nq-parallel-count.h"
#include "nq-symmetry.h"

/* Past this many totals, only those that took a while are added, which bounds the memory. */
#define MOST_QUICK_TOTALS 20000
#define LONGEST_QUICK_COUNT_US 50000

struct _NqCounter
{
  guint n_threads;

  GMutex mutex;     /* guards the rest */
  GTree *totals[2]; /* of all solutions, and of distinct ones; from a board to a guint64 */
};

typedef struct
{
  NqWatcher watcher;
  double start;
  double share;
  guint64 found_before;
} Stretch;

static int
compare_boards (gconstpointer a, gconstpointer b, gpointer unused)
{
  return nq_board_compare (a, b);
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
  for (gsize i = 0; i < G_N_ELEMENTS (self->totals); i++)
    self->totals[i] =
        g_tree_new_full (compare_boards, NULL, (GDestroyNotify) nq_board_unref, g_free);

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

  for (gsize i = 0; i < G_N_ELEMENTS (self->totals); i++)
    g_tree_unref (self->totals[i]);
  g_mutex_clear (&self->mutex);
}

void
nq_counter_unref (NqCounter *self)
{
  g_atomic_rc_box_release_full (self, counter_clear);
}

/* Turned or mirrored pins have as many solutions, though not as many that are first of a family. */
static NqBoard *
dup_key (NqSelection selection)
{
  g_autoptr (NqBoard) unlocked =
      nq_board_new_full (nq_board_get_size (selection.pins), nq_board_get_queens (selection.pins),
                         NQ_NO_SQUARES, nq_board_get_crosses (selection.pins));

  return selection.distinct ? g_steal_pointer (&unlocked) : nq_board_dup_first_of_family (unlocked);
}

/**
 * nq_counter_recall:
 *
 * Returns: whether @selection has been counted before
 */
gboolean
nq_counter_recall (NqCounter *self, NqSelection selection, guint64 *total)
{
  g_autoptr (NqBoard) key = dup_key (selection);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const guint64 *known = g_tree_lookup (self->totals[selection.distinct], key);

  if (known != NULL)
    *total = *known;

  return known != NULL;
}

static void
remember (NqCounter *self, NqSelection selection, guint64 total, gboolean quick)
{
  g_autoptr (NqBoard) key = dup_key (selection);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GTree *totals = self->totals[selection.distinct];

  if (!quick || g_tree_nnodes (totals) < MOST_QUICK_TOTALS)
    g_tree_replace (totals, g_steal_pointer (&key), g_memdup2 (&total, sizeof total));
}

static gboolean
tell (const Stretch *stretch, double fraction, guint64 at_least)
{
  const NqWatcher *watcher = &stretch->watcher;

  return watcher->keep_going == NULL ||
         watcher->keep_going (stretch->start + stretch->share * fraction,
                              stretch->found_before + at_least, watcher->data);
}

static gboolean
crew_watched_cb (const NqCountProgress *ledger, guint64 at_least, gpointer stretch)
{
  return tell (stretch, (double) ledger->n_done / ledger->n_units, at_least);
}

static gboolean
count_stretch (NqCounter *self, NqSelection selection, Stretch *stretch, guint64 *total)
{
  gint64 began_at = g_get_monotonic_time ();
  g_autoptr (NqCount) count = NULL;
  g_autofree NqCountProgress *ledger = NULL;

  if (nq_counter_recall (self, selection, total))
    return TRUE;

  /* A crew that is done within moments never asks. */
  if (!tell (stretch, 0, 0))
    return FALSE;

  count = nq_count_new (selection, nq_simd_get_best ());
  ledger = nq_count_progress_new (nq_count_get_n_units (count));
  if (!nq_count_in_parallel (count, ledger, self->n_threads, crew_watched_cb, stretch))
    return FALSE;

  *total = ledger->sum / nq_count_get_divisor (count);
  remember (self, selection, *total, g_get_monotonic_time () - began_at < LONGEST_QUICK_COUNT_US);

  return TRUE;
}

gboolean
nq_counter_count (NqCounter *self, NqSelection selection, NqWatcher watcher, guint64 *total)
{
  return count_stretch (self, selection, &(Stretch){ watcher, 0, 1 }, total);
}

/* A board whose image came earlier in the list will be recalled, and costs nothing. */
static double
estimate_each (NqCounter *self, GPtrArray *pins, gboolean distinct, double *seconds)
{
  g_autoptr (GTree) seen =
      g_tree_new_full (compare_boards, NULL, (GDestroyNotify) nq_board_unref, NULL);
  double sum = 0;

  for (guint i = 0; i < pins->len; i++)
    {
      NqSelection selection = { g_ptr_array_index (pins, i), distinct };
      NqBoard *key = dup_key (selection);
      guint64 total;
      gboolean known =
          g_tree_lookup (seen, key) != NULL || nq_counter_recall (self, selection, &total);

      g_tree_replace (seen, key, key);
      seconds[i] = known ? 0 : nq_selection_estimate_counting (selection);
      sum += seconds[i];
    }

  return sum;
}

/**
 * nq_counter_estimate_each:
 *
 * Returns: the seconds that nq_counter_count_each() might take on one core
 */
double
nq_counter_estimate_each (NqCounter *self, GPtrArray *pins, gboolean distinct)
{
  g_autofree double *seconds = g_new (double, pins->len);

  return estimate_each (self, pins, distinct, seconds);
}

/**
 * nq_counter_count_each:
 * @pins: (element-type NqBoard): those of several selections, watched as one piece of work
 * @totals: (out caller-allocates): one for each
 */
gboolean
nq_counter_count_each (NqCounter *self,
                       GPtrArray *pins,
                       gboolean distinct,
                       NqWatcher watcher,
                       guint64 *totals)
{
  g_autofree double *seconds = g_new (double, pins->len);
  double whole = estimate_each (self, pins, distinct, seconds);
  Stretch stretch = { watcher };

  for (guint i = 0; i < pins->len; i++)
    {
      stretch.share = whole > 0 ? seconds[i] / whole : 0;
      if (!count_stretch (self, (NqSelection){ g_ptr_array_index (pins, i), distinct }, &stretch,
                          &totals[i]))
        return FALSE;

      stretch.start += stretch.share;
      stretch.found_before += totals[i];
    }

  return TRUE;
}
