#include "nq-solve-mode.h"

#include "nq-huge-search.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"
#include "nq-narrate-step.h"

#define PATIENCE_US (3 * G_TIME_SPAN_SECOND)

/* Faster than this, in steps a second, a sentence for each is a blur. */
#define FASTEST_NARRATED_SPEED 30

struct _NqSolveMode
{
  NqMode parent_instance;

  NqSolveOptions *options;
  NqPlayback *playback; /* NULL at a size that cannot be watched */
  NqJob *huge_job;      /* solves such a size */

  NqSearchStats stats;
  GArray *conflict_history;
  gboolean explaining; /* the user is going through the steps, not just solving */
  gint64 started_at;
};

G_DEFINE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ_TYPE_MODE)

static NqSearchOptions
get_search_options (NqSolveMode *self)
{
  return nq_solve_options_for_size (self->options, nq_mode_get_size (NQ_MODE (self)));
}

static void
solve_faster (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  g_object_set (self->options, "method", nq_method_min_conflicts.id, NULL);
  nq_solve_mode_start (self);
}

static void
offer_faster_method (NqSolveMode *self, char *sentence)
{
  nq_mode_offer (NQ_MODE (self), sentence, _ ("Use Min-Conflicts"), solve_faster);
}

/* Only a tree search shows that nothing was left out. */
static void
watch_why (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  if (!nq_method_has_tree (get_search_options (self).method))
    g_object_set (self->options, "method", nq_method_backtrack.id, NULL);
  nq_solve_mode_toggle_watch (self);
}

static void
say_searching (NqSolveMode *self)
{
  if (nq_method_has_tree (get_search_options (self).method) &&
      g_get_monotonic_time () - self->started_at > PATIENCE_US)
    offer_faster_method (self, nq_narrate_searching (TRUE));
  else
    nq_mode_say (NQ_MODE (self), nq_narrate_searching (FALSE));
}

/* The checker has the last word, not the search. */
static void
say_solved (NqSolveMode *self)
{
  NqMode *mode = NQ_MODE (self);

  nq_mode_say (mode, nq_mode_is_solved (mode)
                         ? nq_narrate_search_solved (get_search_options (self), self->stats)
                         : nq_narrate_failed_check ());
}

static gboolean
is_too_fast_to_explain (NqSolveMode *self)
{
  NqActivity activity = nq_solve_mode_get_activity (self);

  return activity == NQ_ACTIVITY_SOLVING ||
         (activity == NQ_ACTIVITY_WATCHING &&
          nq_solve_options_get_speed (self->options) > FASTEST_NARRATED_SPEED);
}

static void
keep_conflict_history (NqSolveMode *self, GArray *history)
{
  g_clear_pointer (&self->conflict_history, g_array_unref);
  self->conflict_history = history;
}

static void
playback_changed_cb (gpointer owner)
{
  NqSolveMode *self = owner;
  NqMode *mode = owner;
  const NqSearch *search = nq_playback_get_search (self->playback);
  g_autoptr (NqBoard) board = nq_search_dup_board (search);

  self->stats = nq_search_get_stats (search);
  keep_conflict_history (
      self, nq_search_dup_conflict_history (nq_playback_get_furthest (self->playback)));
  nq_mode_set_board (mode, board);

  if (is_too_fast_to_explain (self))
    say_searching (self);
  else if (self->explaining || nq_search_get_state (search) == NQ_SEARCH_RUNNING)
    nq_mode_say (mode, nq_narrate_step (search, board));
  else if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    say_solved (self);
  else
    nq_mode_offer (mode, nq_narrate_no_solution (nq_mode_get_size (mode)), _ ("Watch Why"),
                   watch_why);
}

static void
huge_search_reported_cb (gpointer owner, const NqHugeReport *report)
{
  NqSolveMode *self = owner;

  self->stats = report->stats;
  keep_conflict_history (self, report->history != NULL ? g_array_ref (report->history) : NULL);
  if (report->attacks == NULL)
    {
      say_searching (self);
      return;
    }

  g_clear_pointer (&self->huge_job, nq_job_release);
  nq_mode_set_attacks (NQ_MODE (self), report->attacks);
  say_solved (self);
}

static void
forget_search (NqSolveMode *self)
{
  g_clear_pointer (&self->playback, nq_playback_free);
  g_clear_pointer (&self->huge_job, nq_job_release);
  keep_conflict_history (self, NULL);
  self->stats = (NqSearchStats){ 0 };
  self->explaining = FALSE;
}

static void
start_afresh (NqSolveMode *self)
{
  NqSearchOptions options = get_search_options (self);

  forget_search (self);
  nq_mode_set_board (NQ_MODE (self), NULL);

  if (!nq_solve_mode_can_start (self))
    {
      offer_faster_method (self, nq_narrate_method_limit (options.method));
      return;
    }

  if (options.size <= NQ_MAX_WATCH_SIZE)
    self->playback = nq_playback_new (options, playback_changed_cb, self);
  nq_mode_say (NQ_MODE (self), nq_narrate_search_ready (options.size));
}

static void
watch (NqSolveMode *self)
{
  self->explaining = TRUE;
  self->started_at = g_get_monotonic_time ();
  nq_playback_watch (self->playback, nq_solve_options_get_speed (self->options));
}

static void
option_changed_cb (NqSolveMode *self, GParamSpec *pspec)
{
  if (g_str_equal (pspec->name, "speed"))
    {
      if (nq_solve_mode_get_activity (self) == NQ_ACTIVITY_WATCHING)
        watch (self);
    }
  else if (nq_mode_is_usable (NQ_MODE (self)))
    start_afresh (self);
}

static void
nq_solve_mode_open (NqMode *mode, gboolean resized)
{
  if (resized)
    start_afresh (NQ_SOLVE_MODE (mode));
}

static void
nq_solve_mode_stop (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  NqActivity activity = nq_solve_mode_get_activity (self);

  g_clear_pointer (&self->huge_job, nq_job_release);
  if (self->playback != NULL)
    nq_playback_stop (self->playback);

  if (activity == NQ_ACTIVITY_SOLVING)
    nq_mode_say (mode, nq_narrate_search_stopped (get_search_options (self), self->stats));
  else if (activity != NQ_ACTIVITY_NONE)
    playback_changed_cb (self);
}

static gboolean
nq_solve_mode_is_busy (NqMode *mode)
{
  return nq_solve_mode_get_activity (NQ_SOLVE_MODE (mode)) != NQ_ACTIVITY_NONE;
}

static void
nq_solve_mode_dress_scene (NqMode *mode, NqScene *scene)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  /* A solution is shown bare. */
  if (self->explaining && !nq_mode_is_solved (mode))
    scene->search = nq_playback_get_search (self->playback);
}

static void
nq_solve_mode_dispose (GObject *object)
{
  NqSolveMode *self = NQ_SOLVE_MODE (object);

  forget_search (self);
  g_clear_object (&self->options);

  G_OBJECT_CLASS (nq_solve_mode_parent_class)->dispose (object);
}

static void
nq_solve_mode_class_init (NqSolveModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solve_mode_dispose;

  mode_class->max_size = NQ_MAX_SIZE;
  mode_class->open = nq_solve_mode_open;
  mode_class->stop = nq_solve_mode_stop;
  mode_class->is_busy = nq_solve_mode_is_busy;
  mode_class->dress_scene = nq_solve_mode_dress_scene;
}

static void
nq_solve_mode_init (NqSolveMode *self)
{
  self->options = g_object_new (NQ_TYPE_SOLVE_OPTIONS, NULL);
  g_signal_connect_object (self->options, "notify", G_CALLBACK (option_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

/**
 * nq_solve_mode_get_options:
 *
 * Returns: (transfer none): the options. Changing any but the speed clears the board
 */
NqSolveOptions *
nq_solve_mode_get_options (NqSolveMode *self)
{
  return self->options;
}

/**
 * nq_solve_mode_get_stats:
 *
 * Returns: the work that led to the board on screen
 */
NqSearchStats
nq_solve_mode_get_stats (NqSolveMode *self)
{
  return self->stats;
}

NqActivity
nq_solve_mode_get_activity (NqSolveMode *self)
{
  if (self->playback != NULL)
    return nq_playback_get_activity (self->playback);

  return self->huge_job != NULL ? NQ_ACTIVITY_SOLVING : NQ_ACTIVITY_NONE;
}

/**
 * nq_solve_mode_get_playback:
 *
 * Returns: (transfer none) (nullable): valid until the mode changes
 */
const NqPlayback *
nq_solve_mode_get_playback (NqSolveMode *self)
{
  return self->playback;
}

/**
 * nq_solve_mode_get_conflict_history:
 *
 * Returns: (transfer none) (nullable) (element-type NqConflictCount): of Min-Conflicts,
 *   as far as it has ever come
 */
const GArray *
nq_solve_mode_get_conflict_history (NqSolveMode *self)
{
  return self->conflict_history;
}

gboolean
nq_solve_mode_can_start (NqSolveMode *self)
{
  NqSearchOptions options = get_search_options (self);

  return options.size >= 1 && options.size <= options.method->max_size;
}

gboolean
nq_solve_mode_can_watch (NqSolveMode *self)
{
  return self->playback != NULL;
}

gboolean
nq_solve_mode_can_step_back (NqSolveMode *self)
{
  return self->playback != NULL && nq_playback_get_position (self->playback) > 0;
}

gboolean
nq_solve_mode_can_step_forward (NqSolveMode *self)
{
  return self->playback != NULL && !nq_playback_is_at_end (self->playback);
}

/**
 * nq_solve_mode_start:
 *
 * Runs the search to its end, in place of whatever runs.
 */
void
nq_solve_mode_start (NqSolveMode *self)
{
  g_return_if_fail (nq_solve_mode_can_start (self));

  self->explaining = FALSE;
  self->started_at = g_get_monotonic_time ();
  if (self->playback != NULL)
    {
      nq_playback_solve (self->playback);
      return;
    }

  forget_search (self);
  self->huge_job = nq_start_huge_search (get_search_options (self), huge_search_reported_cb, self);
  nq_mode_set_board (NQ_MODE (self), NULL);
  say_searching (self);
}

void
nq_solve_mode_toggle_watch (NqSolveMode *self)
{
  g_return_if_fail (nq_solve_mode_can_watch (self));

  if (nq_solve_mode_get_activity (self) == NQ_ACTIVITY_WATCHING)
    nq_mode_stop (NQ_MODE (self));
  else
    watch (self);
}

void
nq_solve_mode_speed_up (NqSolveMode *self)
{
  nq_solve_options_speed_up (self->options);
}

void
nq_solve_mode_slow_down (NqSolveMode *self)
{
  nq_solve_options_slow_down (self->options);
}

void
nq_solve_mode_step_back (NqSolveMode *self)
{
  g_return_if_fail (nq_solve_mode_can_step_back (self));

  nq_solve_mode_go_to_step (self, nq_playback_get_position (self->playback) - 1);
}

void
nq_solve_mode_step_forward (NqSolveMode *self)
{
  g_return_if_fail (nq_solve_mode_can_step_forward (self));

  self->explaining = TRUE;
  nq_playback_seek (self->playback, nq_playback_get_position (self->playback) + 1);
}

void
nq_solve_mode_rewind (NqSolveMode *self)
{
  nq_solve_mode_go_to_step (self, 0);
}

void
nq_solve_mode_go_to_furthest (NqSolveMode *self)
{
  nq_solve_mode_go_to_step (self, G_MAXUINT64);
}

/**
 * nq_solve_mode_go_to_step:
 *
 * Pauses at @step, or at the furthest one reached if that is earlier.
 */
void
nq_solve_mode_go_to_step (NqSolveMode *self, guint64 step)
{
  g_return_if_fail (nq_solve_mode_can_watch (self));

  self->explaining = TRUE;
  nq_playback_seek (self->playback,
                    MIN (step, nq_search_count_steps (nq_playback_get_furthest (self->playback))));
}

/**
 * nq_solve_mode_go_to_node:
 * @node: one of the search tree that has been reached
 */
void
nq_solve_mode_go_to_node (NqSolveMode *self, const NqNodeAddress *node)
{
  g_return_if_fail (nq_solve_mode_can_watch (self));

  self->explaining = TRUE;
  nq_playback_seek_node (self->playback, node);
}
