/* Counts several selections in turn. The time of each is estimated first, so that the caller can
 * decline the work, and its progress moves evenly.
 */

#include "nq-count-series.h"

/* The part that one count has in the progress of several. */
typedef struct
{
  NqProgress whole;
  double start;
  double length;
  guint64 found_before;
} Share;

static NqSelection
get_selection (const NqCountSeries *self, guint index)
{
  return nq_selection_with_pins (self->like, g_ptr_array_index (self->pins, index));
}

/* A selection costs nothing if its total is known, or will be from an earlier one of the series. */
static void
estimate_each (NqCountSeries *self)
{
  g_autoptr (GTree) seen = nq_board_tree_new (NULL);

  for (guint i = 0; i < self->pins->len; i++)
    {
      NqSelection selection = get_selection (self, i);
      NqBoard *key = nq_selection_dup_key (selection);
      guint64 total;

      if (g_tree_lookup (seen, key) == NULL &&
          !nq_counter_recall (self->counter, selection, &total))
        self->seconds_of_each[i] = nq_selection_estimate_counting (selection);
      g_tree_replace (seen, key, key);
    }
}

/* One pass gives the totals of all pins near one edge, which may be quicker than counting each. */
static void
consider_prefixes (NqCountSeries *self)
{
  const double cost = nq_estimate_prefixes (nq_board_get_size (self->like.pins));
  double saved = 0;

  for (guint i = 0; i < self->pins->len; i++)
    if (nq_prefix_totals_can_answer (get_selection (self, i)))
      saved += self->seconds_of_each[i];

  if (saved <= cost)
    return;

  self->prefix_seconds = cost;
  for (guint i = 0; i < self->pins->len; i++)
    if (nq_prefix_totals_can_answer (get_selection (self, i)))
      self->seconds_of_each[i] = 0;
}

/**
 * nq_count_series_new:
 * @counter: must outlast the series
 * @pins: (element-type NqBoard) (transfer full)
 * @like: a selection of their size, which must outlast the series too. They are distinct or
 *   symmetric if it is
 */
NqCountSeries *
nq_count_series_new (NqCounter *counter, GPtrArray *pins, NqSelection like)
{
  NqCountSeries *self = g_new0 (NqCountSeries, 1);

  self->counter = counter;
  self->pins = pins;
  self->like = like;
  self->seconds_of_each = g_new0 (double, pins->len);
  estimate_each (self);
  consider_prefixes (self);

  self->seconds = self->prefix_seconds;
  for (guint i = 0; i < pins->len; i++)
    self->seconds += self->seconds_of_each[i];

  return self;
}

void
nq_count_series_free (NqCountSeries *self)
{
  g_ptr_array_unref (self->pins);
  g_free (self->seconds_of_each);
  g_free (self);
}

static gboolean
report_share_cb (double fraction, guint64 n_found, gpointer data)
{
  const Share *share = data;

  return nq_progress_report (share->whole, share->start + share->length * fraction,
                             share->found_before + n_found);
}

/**
 * nq_count_series_run:
 * @totals: (out caller-allocates): one for each selection
 *
 * Returns: %FALSE if @progress gave up
 */
gboolean
nq_count_series_run (const NqCountSeries *self, NqProgress progress, guint64 *totals)
{
  const double whole = MAX (self->seconds, G_MINDOUBLE);
  Share share = { progress, .length = self->prefix_seconds / whole };
  const NqProgress of_share = { report_share_cb, &share };

  if (self->prefix_seconds > 0 &&
      !nq_counter_count_prefixes (self->counter, nq_board_get_size (self->like.pins), of_share))
    return FALSE;

  for (guint i = 0; i < self->pins->len; i++)
    {
      share.start += share.length;
      share.length = self->seconds_of_each[i] / whole;
      if (!nq_counter_count (self->counter, get_selection (self, i), of_share, &totals[i]))
        return FALSE;

      share.found_before += totals[i];
    }

  return TRUE;
}
