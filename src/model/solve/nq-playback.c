/* NqPlayback is one search that can be run, watched and rewound, and the step of it that is shown.
 * Whatever takes more than a millisecond or so is done by a job. Each function that moves it ends
 * the job before, and calls back once or more.
 */

#include "nq-playback.h"

#include "nq-job.h"
#include "nq-timeline.h"

#define SHORTEST_SLEEP_US (G_USEC_PER_SEC / 60)

/* How far Step By looks for the next placement or dead end. One always comes within N × (N + 1)
 * steps, and this caps that on large boards.
 */
#define MOST_STEPS_SKIPPED 20000

/* A jump leaves so many checkpoints on its way, for the steps back that may follow. */
#define CHECKPOINTS_PER_JUMP 256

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

/* A worker advances the search in one of four ways. */
typedef struct
{
  NqSearch *search;
  guint speed;        /* for running: in steps a second */
  guint64 step;       /* for seeking a step */
  NqNodeAddress node; /* for seeking a node of the tree */
} SearchTask;

static void
task_clear (gpointer data)
{
  SearchTask *task = data;

  g_clear_pointer (&task->search, nq_search_free);
}

static void
run_in_worker (NqWorker *worker, gpointer data)
{
  SearchTask *task = data;
  NqSearch *search = task->search;
  gint64 began_at = g_get_monotonic_time ();
  guint64 n_taken = 0;

  while (!nq_worker_is_cancelled (worker))
    {
      guint64 elapsed_ms = (guint64) (g_get_monotonic_time () - began_at) / 1000;
      guint64 n_due =
          task->speed == NQ_SPEED_UNLIMITED ? G_MAXUINT64 : 1 + elapsed_ms * task->speed / 1000;
      guint64 budget = MIN (n_due - n_taken, nq_search_get_slice (search));

      if (nq_search_advance (search, budget) != NQ_SEARCH_RUNNING)
        return;

      n_taken += budget;
      if (budget > 0 && (n_taken == n_due || nq_worker_is_post_due (worker)))
        nq_worker_post (worker, nq_search_copy (search));

      if (n_taken == n_due)
        nq_worker_sleep (worker, MAX (SHORTEST_SLEEP_US,
                                      began_at - g_get_monotonic_time () +
                                          (gint64) (n_taken * 1000 / task->speed + 1) * 1000));
    }
}

/* Returns FALSE if the job is cancelled. */
static gboolean
post_if_due (NqWorker *worker, const NqSearch *search)
{
  if (nq_worker_is_post_due (worker))
    nq_worker_post (worker, nq_search_copy (search));

  return !nq_worker_is_cancelled (worker);
}

static void
run_to_end_in_worker (NqWorker *worker, gpointer data)
{
  NqSearch *search = ((SearchTask *) data)->search;

  while (nq_search_can_go_on (search) && post_if_due (worker, search))
    nq_search_go_on (search, nq_search_get_slice (search));
}

static void
seek_in_worker (NqWorker *worker, gpointer data)
{
  SearchTask *task = data;
  guint64 left;

  while ((left = task->step - nq_search_count_steps (task->search)) > 0)
    {
      if (nq_worker_is_cancelled (worker))
        return;

      nq_search_go_on (task->search, MIN (left, nq_search_get_slice (task->search)));
    }
}

static void
seek_node_in_worker (NqWorker *worker, gpointer data)
{
  SearchTask *task = data;

  while (!nq_search_approach_node (&task->search, &task->node))
    if (!post_if_due (worker, task->search))
      return;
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
arrived_cb (gpointer self, gpointer task)
{
  nq_playback_stop (self);
  move_to (self, g_steal_pointer (&((SearchTask *) task)->search));
}

static void
came_near_cb (gpointer data, gpointer task)
{
  NqPlayback *self = data;

  nq_timeline_set_extra_checkpoint (self->timeline, ((SearchTask *) task)->search);
  nq_playback_seek (self, self->position);
}

static void
start_running (NqPlayback *self, NqActivity activity, const NqSearch *from, guint speed)
{
  static const NqTaskKind kind = { sizeof (SearchTask), run_in_worker, task_clear,
                                   (GDestroyNotify) nq_search_free };

  self->activity = activity;
  nq_job_start (&self->job, &kind, &(SearchTask){ nq_search_copy (from), speed },
                (NqJobListener){ self, arrived_cb, posted_cb });
  move_to (self, nq_search_copy (from));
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
  nq_job_cancel (&self->job);
  nq_timeline_free (self->timeline);
  nq_search_free (self->search);
  g_free (self);
}

/**
 * nq_playback_solve:
 *
 * Runs to a solution or the end. Before the first solution it goes on from the furthest step, so
 * that rewinding wastes no work. After that it goes on from the step shown, or starts again at the
 * end.
 */
void
nq_playback_solve (NqPlayback *self)
{
  const NqSearch *from = self->search;

  if (!nq_search_has_gone_on (nq_playback_get_furthest (self)))
    from = nq_playback_get_furthest (self);
  else if (!nq_search_can_go_on (from))
    from = nq_timeline_find_step (self->timeline, 0);

  start_running (self, NQ_ACTIVITY_SOLVING, from, NQ_SPEED_UNLIMITED);
}

/**
 * nq_playback_find_next_solution:
 *
 * Runs from the step that is shown, which has a next.
 */
void
nq_playback_find_next_solution (NqPlayback *self)
{
  g_autoptr (NqSearch) from = nq_search_copy (self->search);

  nq_search_go_on (from, 1);
  start_running (self, NQ_ACTIVITY_SOLVING, from, NQ_SPEED_UNLIMITED);
}

/**
 * nq_playback_find_all_solutions:
 *
 * Runs from the furthest step to the end of the search.
 */
void
nq_playback_find_all_solutions (NqPlayback *self)
{
  static const NqTaskKind kind = { sizeof (SearchTask), run_to_end_in_worker, task_clear,
                                   (GDestroyNotify) nq_search_free };
  const NqSearch *from = nq_playback_get_furthest (self);

  self->activity = NQ_ACTIVITY_SOLVING;
  nq_job_start (&self->job, &kind, &(SearchTask){ nq_search_copy (from) },
                (NqJobListener){ self, arrived_cb, posted_cb });
  move_to (self, nq_search_copy (from));
}

/* The first solution counts as the end until the user asks for the next one. */
static gboolean
is_at_end (const NqPlayback *self)
{
  const NqSearch *furthest = nq_playback_get_furthest (self);

  return self->position == nq_search_count_steps (furthest) &&
         (nq_search_has_gone_on (furthest) ? !nq_search_can_go_on (furthest)
                                           : nq_search_get_state (furthest) != NQ_SEARCH_RUNNING);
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
  g_autoptr (NqSearch) from =
      nq_search_copy (is_at_end (self) ? nq_timeline_find_step (self->timeline, 0) : self->search);

  if (nq_search_get_state (from) == NQ_SEARCH_SOLVED)
    nq_search_go_on (from, 1);

  start_running (self, NQ_ACTIVITY_WATCHING, from, speed);
}

/**
 * nq_playback_seek:
 * @step: one that has been reached, or the one after those
 */
void
nq_playback_seek (NqPlayback *self, guint64 step)
{
  static const NqTaskKind kind = { sizeof (SearchTask), seek_in_worker, task_clear };
  guint64 slice = nq_search_get_slice (self->search);
  guint64 shown = nq_search_count_steps (self->search);
  const NqSearch *base = nq_timeline_find_step (self->timeline, step);
  NqSearch *search =
      nq_search_copy (shown <= step && shown > nq_search_count_steps (base) ? self->search : base);
  guint64 distance = step - nq_search_count_steps (search);

  if (distance <= slice)
    {
      nq_playback_stop (self);
      nq_search_go_on (search, distance);
      move_to (self, search);
      return;
    }

  /* The job stops a little short, and its search is kept for the steps back that may follow. */
  nq_job_start (&self->job, &kind, &(SearchTask){ search, .step = step - slice / 2 },
                (NqJobListener){ self, came_near_cb });
  self->activity = NQ_ACTIVITY_SEEKING;
  self->position = step;
  self->changed (self->owner);
}

/**
 * nq_playback_step:
 *
 * Goes to the nearest step of that kind, or to the start. It must not be at that end already.
 */
void
nq_playback_step (NqPlayback *self, NqStepFilter filter, gboolean forward)
{
  guint64 size = nq_search_get_options (self->search).size;
  guint64 reach = MIN (size * (size + 1), MOST_STEPS_SKIPPED);
  guint64 start = forward ? self->position : self->position - MIN (self->position, reach);
  const NqSearch *base = forward ? self->search : nq_timeline_find_step (self->timeline, start);
  guint64 found = start;
  g_autoptr (NqSearch) search = NULL;

  /* Far from any checkpoint, looking would hold up the main loop. A single step is taken instead,
   * by a job that leaves a checkpoint nearby. */
  if (filter == NQ_STEPS_ALL ||
      start - nq_search_count_steps (base) > 4 * nq_search_get_slice (base) ||
      self->activity == NQ_ACTIVITY_SEEKING)
    {
      nq_playback_seek (self, forward ? self->position + 1 : self->position - 1);
      return;
    }

  search = nq_search_copy (base);
  nq_search_go_on (search, start - nq_search_count_steps (search));
  for (guint64 step = start + 1; step < (forward ? start + reach : self->position); step++)
    {
      nq_search_go_on (search, 1);
      found = forward || nq_search_passes_filter (search, filter) ? step : found;
      if (forward && nq_search_passes_filter (search, filter))
        break;
    }

  nq_timeline_record (self->timeline, search);
  nq_playback_seek (self, found);
}

static void
record_on_the_way (NqPlayback *self, const NqTree *tree, guint64 step)
{
  guint64 from = nq_search_count_steps (nq_playback_get_furthest (self));

  if (step <= from + nq_search_get_slice (self->search))
    return;

  for (guint i = 1; i < CHECKPOINTS_PER_JUMP; i++)
    {
      guint64 wanted = from + (step - from) / CHECKPOINTS_PER_JUMP * i;
      g_autoptr (NqSearch) search =
          nq_tree_dup_search (tree, nq_tree_find_node_before (tree, (double) wanted));

      if (search != NULL && nq_search_count_steps (search) < step)
        nq_timeline_record (self->timeline, search);
    }
}

/**
 * nq_playback_seek_node:
 * @tree: that of the search
 *
 * Goes to the step that places a node. Where all of the tree before it has been counted, that takes
 * no time, however far it is. Otherwise the search runs there.
 */
void
nq_playback_seek_node (NqPlayback *self, const NqTree *tree, guint index)
{
  static const NqTaskKind kind = { sizeof (SearchTask), seek_node_in_worker, task_clear,
                                   (GDestroyNotify) nq_search_free };
  NqNodeAddress node = nq_tree_get_address (tree, index);
  NqSearch *there = nq_tree_dup_search (tree, index);

  if (there != NULL)
    {
      nq_playback_stop (self);
      record_on_the_way (self, tree, nq_search_count_steps (there));
      move_to (self, there);
      return;
    }

  nq_job_start (
      &self->job, &kind,
      &(SearchTask){ nq_search_copy (nq_timeline_find_node (self->timeline, &node)), .node = node },
      (NqJobListener){ self, arrived_cb, posted_cb });
  self->activity = NQ_ACTIVITY_SOLVING;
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
  nq_job_cancel (&self->job);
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
