#include "nq-browse-mode.h"

#include "nq-counter.h"
#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-limits.h"
#include "nq-narrate-search.h"

/* Larger counts take more than a few seconds, and wait to be asked for. */
#define LARGEST_SIZE_COUNTED_UNASKED 16

/* A quicker seek is not mentioned, so that paging does not flicker. */
#define PATIENCE_MS 200

struct _NqBrowseMode
{
  NqMode parent_instance;

  NqCounter *counter;
  NqRank rank; /* of the board on screen */

  NqJob *seek;
  NqRank sought;
  int queued_steps;  /* asked for during the seek; below 0 for backwards */
  guint patience_id; /* 0 once the seek has outlasted it */
};

G_DEFINE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ_TYPE_MODE)

static void take_step (NqBrowseMode *self, NqDirection direction);

static gboolean
is_seek_slow (NqBrowseMode *self)
{
  return self->seek != NULL && self->patience_id == 0;
}

static gboolean
is_at_end (NqBrowseMode *self, NqDirection direction)
{
  NqTotal total = nq_browse_mode_get_total (self);

  if (self->rank.direction != direction)
    return self->rank.index == 1;

  return total.state == NQ_TOTAL_KNOWN && self->rank.index == total.value;
}

static void
narrate (NqBrowseMode *self)
{
  NqMode *mode = NQ_MODE (self);
  NqTotal total = nq_browse_mode_get_total (self);

  if (total.state == NQ_TOTAL_KNOWN && total.value == 0)
    nq_mode_say (mode, nq_narrate_no_solution (nq_mode_get_size (mode)));
  else if (self->rank.index > 0 && !is_seek_slow (self))
    nq_mode_say (mode, nq_narrate_rank (nq_browse_mode_get_rank (self), total));
  else
    nq_mode_say (mode, nq_narrate_seek (self->seek != NULL || total.state == NQ_TOTAL_COUNTING));
}

static void
end_seek (NqBrowseMode *self)
{
  g_clear_pointer (&self->seek, nq_job_release);
  g_clear_handle_id (&self->patience_id, g_source_remove);
}

static gpointer
seek_in_worker (NqWorker *worker, gpointer listing)
{
  NqSearchState state = NQ_SEARCH_RUNNING;

  while (state == NQ_SEARCH_RUNNING && !nq_worker_is_cancelled (worker))
    state = nq_listing_advance (listing, NQ_STEPS_PER_SLICE);

  return state == NQ_SEARCH_SOLVED ? nq_listing_dup_board (listing) : NULL;
}

static void
seek_finished_cb (gpointer owner, gconstpointer solution)
{
  NqBrowseMode *self = owner;
  NqDirection direction = self->queued_steps < 0 ? NQ_DIRECTION_BACKWARD : NQ_DIRECTION_FORWARD;

  end_seek (self);
  if (solution != NULL)
    {
      self->rank = self->sought;
      nq_mode_set_board (NQ_MODE (self), (NqBoard *) solution);
    }

  if (solution == NULL || is_at_end (self, direction))
    self->queued_steps = 0;

  if (self->queued_steps != 0)
    {
      self->queued_steps -= direction == NQ_DIRECTION_FORWARD ? 1 : -1;
      take_step (self, direction);
    }

  narrate (self);
}

static const NqJobKind seek_job = {
  .run = seek_in_worker,
  .free_input = (GDestroyNotify) nq_listing_free,
  .free_message = (GDestroyNotify) nq_board_unref,
  .finished = seek_finished_cb,
};

static void
patience_ended_cb (gpointer data)
{
  NqBrowseMode *self = data;

  self->patience_id = 0;
  narrate (self);
}

static void
start_seek (NqBrowseMode *self, NqListing *listing, NqRank sought)
{
  end_seek (self);
  self->sought = sought;
  self->seek = nq_job_start (&seek_job, listing, self);
  self->patience_id = g_timeout_add_once (PATIENCE_MS, patience_ended_cb, self);
}

/* The list read in @direction begins with its first solution, or with its last. */
static void
go_to_beginning (NqBrowseMode *self, NqDirection direction)
{
  self->queued_steps = 0;
  start_seek (self, nq_listing_new (nq_mode_get_size (NQ_MODE (self)), direction),
              (NqRank){ 1, direction });
}

static void
take_step (NqBrowseMode *self, NqDirection direction)
{
  NqRank sought = self->rank;

  if (self->seek != NULL)
    {
      self->queued_steps += direction == NQ_DIRECTION_FORWARD ? 1 : -1;
      return;
    }

  sought.index = direction == sought.direction ? sought.index + 1 : sought.index - 1;
  start_seek (self, nq_listing_new_after (nq_mode_get_board (NQ_MODE (self)), direction), sought);
}

static void
ensure_solution (NqBrowseMode *self)
{
  if (self->rank.index == 0 && self->seek == NULL)
    go_to_beginning (self, NQ_DIRECTION_FORWARD);
}

static char *
nq_browse_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Browse takes sizes up to %u."), NQ_MAX_BROWSE_SIZE);
}

static void
nq_browse_mode_open (NqMode *mode, gboolean resized)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  if (resized)
    {
      self->rank = (NqRank){ 0 };
      nq_mode_set_board (mode, NULL);
    }

  ensure_solution (self);
  if (nq_mode_get_size (mode) <= LARGEST_SIZE_COUNTED_UNASKED)
    nq_counter_start (self->counter, nq_mode_get_size (mode));

  narrate (self);
}

static void
nq_browse_mode_stop (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);

  end_seek (self);
  self->queued_steps = 0;
  nq_counter_stop (self->counter);

  if (nq_mode_is_usable (mode))
    narrate (self);
}

static gboolean
nq_browse_mode_is_busy (NqMode *mode)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (mode);
  NqTotal total = nq_browse_mode_get_total (self);

  return is_seek_slow (self) || total.state == NQ_TOTAL_COUNTING;
}

static void
nq_browse_mode_dispose (GObject *object)
{
  NqBrowseMode *self = NQ_BROWSE_MODE (object);

  end_seek (self);
  g_clear_object (&self->counter);

  G_OBJECT_CLASS (nq_browse_mode_parent_class)->dispose (object);
}

static void
nq_browse_mode_class_init (NqBrowseModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_browse_mode_dispose;

  mode_class->max_size = NQ_MAX_BROWSE_SIZE;
  mode_class->narrate_limit = nq_browse_mode_narrate_limit;
  mode_class->open = nq_browse_mode_open;
  mode_class->stop = nq_browse_mode_stop;
  mode_class->is_busy = nq_browse_mode_is_busy;
}

static void
nq_browse_mode_init (NqBrowseMode *self)
{
  self->counter = nq_counter_new ();
  g_signal_connect_swapped (self->counter, "changed", G_CALLBACK (narrate), self);
}

static NqDirection
get_direction (NqBrowseMove move)
{
  return move == NQ_BROWSE_NEXT || move == NQ_BROWSE_LAST ? NQ_DIRECTION_FORWARD
                                                          : NQ_DIRECTION_BACKWARD;
}

/**
 * nq_browse_mode_can_go:
 *
 * Returns: %FALSE if @move is known to lead nowhere
 */
gboolean
nq_browse_mode_can_go (NqBrowseMode *self, NqBrowseMove move)
{
  NqTotal total = nq_browse_mode_get_total (self);

  if (!nq_mode_is_usable (NQ_MODE (self)) || (total.state == NQ_TOTAL_KNOWN && total.value == 0))
    return FALSE;

  if (self->seek != NULL)
    return TRUE;

  if (self->rank.index == 0)
    return move == NQ_BROWSE_FIRST || move == NQ_BROWSE_LAST;

  return !is_at_end (self, get_direction (move));
}

/**
 * nq_browse_mode_go:
 *
 * Starts a move. Steps asked for while one is under way are taken after it.
 */
void
nq_browse_mode_go (NqBrowseMode *self, NqBrowseMove move)
{
  g_return_if_fail (nq_browse_mode_can_go (self, move));

  if (move == NQ_BROWSE_FIRST)
    go_to_beginning (self, NQ_DIRECTION_FORWARD);
  else if (move == NQ_BROWSE_LAST)
    go_to_beginning (self, NQ_DIRECTION_BACKWARD);
  else
    take_step (self, get_direction (move));

  narrate (self);
}

gboolean
nq_browse_mode_can_count (NqBrowseMode *self)
{
  return nq_browse_mode_get_total (self).state == NQ_TOTAL_UNCOUNTED;
}

/**
 * nq_browse_mode_count:
 *
 * Counts the solutions in the background, however long that takes.
 */
void
nq_browse_mode_count (NqBrowseMode *self)
{
  g_return_if_fail (nq_browse_mode_can_count (self));

  ensure_solution (self);
  nq_counter_start (self->counter, nq_mode_get_size (NQ_MODE (self)));
  narrate (self);
}

/**
 * nq_browse_mode_get_rank:
 *
 * Returns: the place of the solution on screen, counted from the first where that is possible
 */
NqRank
nq_browse_mode_get_rank (NqBrowseMode *self)
{
  NqTotal total = nq_browse_mode_get_total (self);

  if (!nq_mode_is_usable (NQ_MODE (self)))
    return (NqRank){ 0 };

  if (self->rank.direction == NQ_DIRECTION_BACKWARD && total.state == NQ_TOTAL_KNOWN)
    return (NqRank){ total.value + 1 - self->rank.index, NQ_DIRECTION_FORWARD };

  return self->rank;
}

NqTotal
nq_browse_mode_get_total (NqBrowseMode *self)
{
  return nq_counter_get_total (self->counter, nq_mode_get_size (NQ_MODE (self)));
}
