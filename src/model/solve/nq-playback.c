#include "nq-playback.h"

#include "nq-job.h"
#include "nq-timeline.h"

#define SHORTEST_NAP_US (G_USEC_PER_SEC / 60)

struct _NqPlayback
{
  NqTimeline *timeline;
  NqSearch *search;
  guint64 position; /* the step of that search, or the one that is being sought */

  NqActivity activity;
  NqJob *job;

  NqChangedFunc changed;
  gpointer owner;
};

/* What a worker gets. Each kind of job reads one of the last three. */
typedef struct
{
  NqSearch *search;
  guint speed;
  guint64 step;
  NqNodeAddress node;
} Errand;

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  g_clear_pointer (&errand->search, nq_search_free);
  g_free (errand);
}

static gpointer
run_in_worker (NqWorker *worker, gpointer input)
{
  Errand *errand = input;
  NqSearch *search = errand->search;
  gint64 began_at = g_get_monotonic_time ();
  guint64 n_taken = 0;

  while (!nq_worker_is_cancelled (worker))
    {
      guint64 elapsed_ms = (guint64) (g_get_monotonic_time () - began_at) / 1000;
      guint64 n_due =
          errand->speed == NQ_SPEED_UNLIMITED ? G_MAXUINT64 : 1 + elapsed_ms * errand->speed / 1000;
      guint64 budget = MIN (n_due - n_taken, nq_search_get_slice (search));

      if (nq_search_advance (search, budget) != NQ_SEARCH_RUNNING)
        return g_steal_pointer (&errand->search);

      n_taken += budget;
      if (budget > 0 && (n_taken == n_due || nq_worker_is_post_due (worker)))
        nq_worker_post (worker, nq_search_copy (search));

      if (n_taken == n_due)
        nq_worker_sleep (worker, MAX (SHORTEST_NAP_US,
                                      began_at - g_get_monotonic_time () +
                                          (gint64) (n_taken * 1000 / errand->speed + 1) * 1000));
    }

  return NULL;
}

static gpointer
seek_in_worker (NqWorker *worker, gpointer input)
{
  Errand *errand = input;
  guint64 left;

  while ((left = errand->step - nq_search_count_steps (errand->search)) > 0)
    {
      if (nq_worker_is_cancelled (worker))
        return NULL;

      nq_search_advance (errand->search, MIN (left, nq_search_get_slice (errand->search)));
    }

  return g_steal_pointer (&errand->search);
}

static gpointer
seek_node_in_worker (NqWorker *worker, gpointer input)
{
  Errand *errand = input;

  while (!nq_search_approach_node (&errand->search, &errand->node))
    if (nq_worker_is_cancelled (worker))
      return NULL;

  return g_steal_pointer (&errand->search);
}

/* Takes @search. */
static void
move_to (NqPlayback *self, NqSearch *search)
{
  nq_search_free (self->search);
  self->search = search;
  self->position = nq_search_count_steps (search);
  nq_timeline_record (self->timeline, search);
  self->changed (self->owner);
}

static void
posted_cb (gpointer self, gconstpointer search)
{
  move_to (self, nq_search_copy (search));
}

static void
finished_cb (gpointer self, gconstpointer search)
{
  nq_playback_stop (self);
  move_to (self, nq_search_copy (search));
}

static void
came_near_cb (gpointer data, gconstpointer search)
{
  NqPlayback *self = data;

  nq_timeline_bookmark (self->timeline, search);
  nq_playback_seek (self, self->position);
}

#define SEARCH_JOB(run_func, finished_func)                                                        \
  {                                                                                                \
    .run = run_func, .free_input = errand_free, .free_message = (GDestroyNotify) nq_search_free,   \
    .posted = posted_cb, .finished = finished_func                                                 \
  }

static const NqJobKind run_job = SEARCH_JOB (run_in_worker, finished_cb);
static const NqJobKind seek_job = SEARCH_JOB (seek_in_worker, came_near_cb);
static const NqJobKind seek_node_job = SEARCH_JOB (seek_node_in_worker, finished_cb);

static void
start (NqPlayback *self, NqActivity activity, const NqJobKind *kind, Errand errand)
{
  g_clear_pointer (&self->job, nq_job_release);
  self->activity = activity;
  self->job = nq_job_start (kind, g_memdup2 (&errand, sizeof errand), self);
}

/**
 * nq_playback_new:
 * @options: with a size up to %NQ_MAX_WATCH_SIZE
 *
 * Returns: (transfer full): a playback at step 0
 */
NqPlayback *
nq_playback_new (NqSearchOptions options, NqChangedFunc changed, gpointer owner)
{
  NqPlayback *self = g_new0 (NqPlayback, 1);

  self->timeline = nq_timeline_new (options);
  self->search = nq_search_copy (nq_timeline_get_furthest (self->timeline));
  self->changed = changed;
  self->owner = owner;

  return self;
}

void
nq_playback_free (NqPlayback *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  nq_timeline_free (self->timeline);
  nq_search_free (self->search);
  g_free (self);
}

/**
 * nq_playback_solve:
 *
 * Runs to the end, without doing again what was done before.
 */
void
nq_playback_solve (NqPlayback *self)
{
  const NqSearch *furthest = nq_playback_get_furthest (self);

  start (self, NQ_ACTIVITY_SOLVING, &run_job,
         (Errand){ .search = nq_search_copy (furthest), .speed = NQ_SPEED_UNLIMITED });
  move_to (self, nq_search_copy (furthest));
}

/**
 * nq_playback_watch:
 * @speed: in steps a second
 *
 * Goes forward from the step that is shown, or from the start if that is the last.
 */
void
nq_playback_watch (NqPlayback *self, guint speed)
{
  const NqSearch *from = nq_search_get_state (self->search) == NQ_SEARCH_RUNNING
                             ? self->search
                             : nq_timeline_find_step (self->timeline, 0);

  start (self, NQ_ACTIVITY_WATCHING, &run_job,
         (Errand){ .search = nq_search_copy (from), .speed = speed });
  move_to (self, nq_search_copy (from));
}

/**
 * nq_playback_seek:
 * @step: one that has been reached, or the one after those
 */
void
nq_playback_seek (NqPlayback *self, guint64 step)
{
  guint64 slice = nq_search_get_slice (self->search);
  guint64 shown = nq_search_count_steps (self->search);
  const NqSearch *base = nq_timeline_find_step (self->timeline, step);
  NqSearch *search =
      nq_search_copy (shown <= step && shown > nq_search_count_steps (base) ? self->search : base);
  guint64 distance = step - nq_search_count_steps (search);

  if (distance <= slice)
    {
      nq_playback_stop (self);
      nq_search_advance (search, distance);
      move_to (self, search);
      return;
    }

  /* The job stops a little short, and leaves a bookmark there for the steps back that may follow.
   */
  start (self, NQ_ACTIVITY_SEEKING, &seek_job,
         (Errand){ .search = search, .step = step - slice / 2 });
  self->position = step;
  self->changed (self->owner);
}

/**
 * nq_playback_seek_node:
 * @node: one that has been reached
 *
 * Goes to the step of a tree search that tried @node.
 */
void
nq_playback_seek_node (NqPlayback *self, const NqNodeAddress *node)
{
  g_return_if_fail (nq_search_has_reached (nq_playback_get_furthest (self), node));

  if (node->depth == 0)
    {
      nq_playback_seek (self, 0);
      return;
    }

  start (self, NQ_ACTIVITY_SEEKING, &seek_node_job,
         (Errand){ .search = nq_search_copy (nq_timeline_find_node (self->timeline, node)),
                   .node = *node });
  self->changed (self->owner);
}

/**
 * nq_playback_stop:
 *
 * Stays at the step that is shown, and does not call back.
 */
void
nq_playback_stop (NqPlayback *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  self->activity = NQ_ACTIVITY_NONE;
  self->position = nq_search_count_steps (self->search);
}

NqActivity
nq_playback_get_activity (const NqPlayback *self)
{
  return self->activity;
}

const NqSearch *
nq_playback_get_search (const NqPlayback *self)
{
  return self->search;
}

const NqSearch *
nq_playback_get_furthest (const NqPlayback *self)
{
  return nq_timeline_get_furthest (self->timeline);
}

/**
 * nq_playback_find_before:
 *
 * Returns: (transfer none): the search at @step, or as little before it as is at hand
 */
const NqSearch *
nq_playback_find_before (const NqPlayback *self, guint64 step)
{
  return nq_timeline_find_step (self->timeline, step);
}

/**
 * nq_playback_get_position:
 *
 * Returns: the step that is shown, or is about to be
 */
guint64
nq_playback_get_position (const NqPlayback *self)
{
  return self->position;
}

/**
 * nq_playback_is_at_end:
 *
 * Returns: whether the search has no step after the position
 */
gboolean
nq_playback_is_at_end (const NqPlayback *self)
{
  const NqSearch *furthest = nq_playback_get_furthest (self);

  return nq_search_get_state (furthest) != NQ_SEARCH_RUNNING &&
         self->position == nq_search_count_steps (furthest);
}
