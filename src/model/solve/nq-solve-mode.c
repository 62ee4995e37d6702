/* NqSolveMode solves a board by the chosen method. Up to NQ_MAX_WATCH_SIZE the search has a
 * playback, and can be watched, stepped through and rewound. It emits `play-requested`, with a
 * square or NULL, when the user would rather place the queens.
 */

#include "nq-solve-mode.h"

#include "nq-comparer.h"
#include "nq-huge-search.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-narrate-search.h"
#include "nq-narrate-step.h"

#define SLOW_SEARCH_US (3 * G_TIME_SPAN_SECOND)

/* Faster than this, in steps a second, a sentence for each is a blur. */
#define FASTEST_NARRATED_SPEED 30

#define DEFAULT_SPEED 4

const guint nq_speeds[NQ_N_SPEEDS] = { 1, 2, 4, 10, 30, 100, 1000, 100000, NQ_SPEED_UNLIMITED };

struct _NqSolveMode
{
  NqMode parent_instance;

  const NqMethod *method; /* NULL for Automatic */
  NqPlayback *playback;   /* NULL at a size that cannot be watched */
  NqJob *huge_job;        /* solves such a size */
  GArray *conflict_history;
  gboolean explaining; /* the user is going through the steps, not just solving */
  gint64 started_at;
  NqComparer comparer;
  gboolean counted_from_0; /* before the code was shown */

  /* Properties */
  NqSearchOptions options;
  char *method_id; /* as chosen */
  char *method_in_use;
  guint speed;
  NqStepFilter step_by;
  NqChartKind view;
  NqLanguage language;
  gboolean count_from_0;
  gboolean can_find_next;
  NqSearchStats stats;
  guint64 step;
  guint64 furthest_step;
  gboolean takes_seed;
  gboolean solving;
  gboolean watching;
  gboolean can_solve;
  gboolean can_watch;
  gboolean can_step_back;
  gboolean can_step_forward;
};

static GType nq_fill_get_type (void);
G_DEFINE_ENUM_TYPE (NqFill,
                    nq_fill,
                    G_DEFINE_ENUM_VALUE (NQ_FILL_ROWS, "rows"),
                    G_DEFINE_ENUM_VALUE (NQ_FILL_COLUMNS, "columns"))

static GType nq_step_filter_get_type (void);
G_DEFINE_ENUM_TYPE (NqStepFilter,
                    nq_step_filter,
                    G_DEFINE_ENUM_VALUE (NQ_STEPS_ALL, "step"),
                    G_DEFINE_ENUM_VALUE (NQ_STEPS_MILESTONES, "milestone"),
                    G_DEFINE_ENUM_VALUE (NQ_STEPS_PLACEMENTS, "placement"),
                    G_DEFINE_ENUM_VALUE (NQ_STEPS_DEAD_ENDS, "dead-end"))

static GType nq_chart_kind_get_type (void);
G_DEFINE_ENUM_TYPE (NqChartKind,
                    nq_chart_kind,
                    G_DEFINE_ENUM_VALUE (NQ_CHART_TREE, "tree"),
                    G_DEFINE_ENUM_VALUE (NQ_CHART_CODE, "code"),
                    G_DEFINE_ENUM_VALUE (NQ_CHART_COMPARE, "compare"))

static GType nq_language_get_type (void);
G_DEFINE_ENUM_TYPE (NqLanguage,
                    nq_language,
                    G_DEFINE_ENUM_VALUE (NQ_LANGUAGE_PYTHON, "python"),
                    G_DEFINE_ENUM_VALUE (NQ_LANGUAGE_C, "c"))

G_DEFINE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ_TYPE_MODE)

static guint play_requested_signal;

static void start_with (NqSolveMode *self, const NqMethod *method);

static NqActivity
get_activity (NqSolveMode *self)
{
  if (self->playback != NULL)
    return nq_playback_get_activity (self->playback);

  return self->huge_job != NULL ? NQ_ACTIVITY_SOLVING : NQ_ACTIVITY_NONE;
}

static gboolean
method_takes_size (NqSolveMode *self)
{
  return self->options.size <= self->options.method->max_size;
}

static void
solve_faster (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  nq_solve_mode_set_method (self, nq_method_min_conflicts.id);
  nq_solve_mode_start (self);
}

static void
offer_faster_method (NqSolveMode *self, char *sentence)
{
  nq_mode_offer (NQ_MODE (self), sentence, _ ("Use Min-Conflicts"), solve_faster);
}

/* Only a tree search shows that nothing was left out, so this borrows backtracking if need be. The
 * property `method` keeps the user's choice.
 */
void
nq_solve_mode_watch_why (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  if (!nq_method_has_tree (self->options.method))
    start_with (self, &nq_method_backtrack);

  nq_solve_mode_toggle_watch (self);
}

static void
say_searching (NqSolveMode *self)
{
  if (nq_method_has_tree (self->options.method) &&
      g_get_monotonic_time () - self->started_at > SLOW_SEARCH_US)
    offer_faster_method (self, nq_narrate_searching (TRUE));
  else
    nq_mode_say (NQ_MODE (self), nq_narrate_searching (FALSE));
}

static void
find_next_solution (NqMode *mode)
{
  nq_solve_mode_find_next (NQ_SOLVE_MODE (mode));
}

/* Takes @sentence. From a solution, a tree search offers to go on. */
static void
say (NqSolveMode *self, char *sentence)
{
  gboolean offers = self->playback != NULL && nq_mode_is_solved (NQ_MODE (self)) &&
                    nq_search_can_go_on (nq_playback_get_search (self->playback));

  nq_mode_offer (NQ_MODE (self), sentence, offers ? _ ("Next Solution") : NULL, find_next_solution);
}

/* The board is checked, so that a fault in a search cannot pass for a solution. */
static void
say_solved (NqSolveMode *self)
{
  say (self, nq_mode_is_solved (NQ_MODE (self))
                 ? nq_narrate_search_solved (self->options, self->stats)
                 : nq_narrate_failed_check ());
}

static gboolean
is_too_fast_to_explain (NqSolveMode *self)
{
  NqActivity activity = get_activity (self);

  return activity == NQ_ACTIVITY_SOLVING ||
         (activity == NQ_ACTIVITY_WATCHING && self->speed > FASTEST_NARRATED_SPEED);
}

/* Takes @history. */
static void
set_figures (NqSolveMode *self, NqSearchStats stats, GArray *history)
{
  g_clear_pointer (&self->conflict_history, g_array_unref);
  self->conflict_history = history;
  self->stats = stats;
}

static void
playback_changed_cb (gpointer owner)
{
  NqSolveMode *self = owner;
  NqMode *mode = owner;
  const NqSearch *search = nq_playback_get_search (self->playback);
  g_autoptr (NqBoard) board = nq_search_dup_board (search);

  set_figures (self, nq_search_get_stats (search),
               nq_search_dup_conflict_history (nq_playback_get_furthest (self->playback)));
  nq_mode_set_board (mode, board);

  if (is_too_fast_to_explain (self))
    say_searching (self);
  else if (self->explaining || nq_search_get_state (search) == NQ_SEARCH_RUNNING)
    say (self, nq_narrate_step (search, board, (NqWording){ TRUE, self->count_from_0 }));
  else if (nq_search_get_state (search) == NQ_SEARCH_SOLVED)
    say_solved (self);
  else if (self->stats.solutions > 0)
    nq_mode_say (mode, nq_narrate_last_solution (self->stats.solutions));
  else
    nq_mode_offer (mode, nq_narrate_no_solution (nq_mode_get_size (mode)), _ ("Watch Why"),
                   nq_solve_mode_watch_why);
}

static void
huge_search_posted_cb (gpointer self, gconstpointer post)
{
  const NqHugeSearchTask *task = post;

  set_figures (self, task->stats, task->history != NULL ? g_array_ref (task->history) : NULL);
  say_searching (self);
}

static void
huge_search_finished_cb (gpointer self, gpointer data)
{
  NqHugeSearchTask *task = data;

  set_figures (self, task->stats, g_steal_pointer (&task->history));
  nq_mode_set_attacks (self, task->attacks);
  say_solved (self);
}

static void
forget_search (NqSolveMode *self)
{
  g_clear_pointer (&self->playback, nq_playback_free);
  nq_job_cancel (&self->huge_job);
  set_figures (self, (NqSearchStats){ 0 }, NULL);
  self->explaining = FALSE;
}

static void
compare (NqSolveMode *self)
{
  nq_job_cancel (&self->comparer.job);
  if (self->view == NQ_CHART_COMPARE && nq_mode_is_active (NQ_MODE (self)))
    nq_comparer_start (&self->comparer, self->options.size, self->options.seed);
}

static void
start_with (NqSolveMode *self, const NqMethod *method)
{
  NqMode *mode = NQ_MODE (self);

  self->options.method = method;
  nq_take_string (&self->method_in_use, g_strdup (method->id));
  self->takes_seed = method->takes_seed;
  self->options.size = nq_mode_get_size (mode);
  if (!nq_mode_is_usable (mode))
    return;

  forget_search (self);
  compare (self);
  nq_mode_set_board (mode, NULL);

  if (!method_takes_size (self))
    {
      offer_faster_method (self, nq_narrate_method_limit (self->options.method));
      return;
    }

  if (self->options.size <= NQ_MAX_WATCH_SIZE)
    self->playback = nq_playback_new (self->options, playback_changed_cb, self);
  nq_mode_say (mode, nq_narrate_search_ready (self->options.size));
}

static void
start_afresh (NqSolveMode *self)
{
  guint size = nq_mode_get_size (NQ_MODE (self));

  start_with (self, self->method != NULL ? self->method : nq_method_choose (size));
}

static void
watch (NqSolveMode *self)
{
  self->explaining = TRUE;
  self->started_at = g_get_monotonic_time ();
  nq_playback_watch (self->playback, self->speed);
}

/**
 * nq_solve_mode_set_method:
 * @id: a method's, or %NQ_AUTOMATIC_METHOD. Any other is ignored
 */
void
nq_solve_mode_set_method (NqSolveMode *self, const char *id)
{
  const NqMethod *method = nq_method_find (id);

  if (method == NULL && g_strcmp0 (id, NQ_AUTOMATIC_METHOD) != 0)
    return;
  if (method == self->method)
    return;

  self->method = method;
  nq_take_string (&self->method_id, g_strdup (id));
  start_afresh (self);
  nq_notify_changes (self);
}

void
nq_solve_mode_set_seed (NqSolveMode *self, guint64 seed)
{
  if (seed == self->options.seed)
    return;

  self->options.seed = seed;
  start_afresh (self);
  nq_notify_changes (self);
}

static void
set_fill (NqSolveMode *self, NqFill fill)
{
  self->options.fill = fill;
  start_afresh (self);
}

static void
set_speed (NqSolveMode *self, guint speed)
{
  self->speed = MAX (speed, 1);
  if (get_activity (self) == NQ_ACTIVITY_WATCHING)
    watch (self);
  nq_notify_changes (self);
}

static void
set_language (NqSolveMode *self, NqLanguage language)
{
  self->language = language;
  nq_mode_update (self);
}

static void
set_count_from_0 (NqSolveMode *self, gboolean count_from_0)
{
  gboolean renumbers_step = self->explaining && count_from_0 != self->count_from_0;

  self->count_from_0 = count_from_0;
  if (renumbers_step)
    playback_changed_cb (self);
  else
    nq_mode_update (self);
}

/* Programs count from 0, so the board does while the code is shown. */
static void
set_view (NqSolveMode *self, NqChartKind view)
{
  gboolean showed_code = self->view == NQ_CHART_CODE;

  self->view = view;
  compare (self);

  if (view == NQ_CHART_CODE)
    {
      self->counted_from_0 = self->count_from_0;
      set_count_from_0 (self, TRUE);
    }
  else
    set_count_from_0 (self, showed_code ? self->counted_from_0 : self->count_from_0);
}

static void
nq_solve_mode_open (NqMode *mode, gboolean resized)
{
  if (resized)
    start_afresh (NQ_SOLVE_MODE (mode));
  else
    compare (NQ_SOLVE_MODE (mode));
}

static void
nq_solve_mode_stop (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  NqActivity activity = get_activity (self);

  if (!nq_mode_is_active (mode))
    nq_job_cancel (&self->comparer.job);
  nq_job_cancel (&self->huge_job);
  if (self->playback != NULL)
    nq_playback_stop (self->playback);

  if (activity == NQ_ACTIVITY_SOLVING)
    nq_mode_say (mode, nq_narrate_search_stopped (self->options, self->stats));
  else if (activity != NQ_ACTIVITY_NONE)
    playback_changed_cb (self);
}

static void
open_in_play (NqMode *mode)
{
  g_signal_emit (mode, play_requested_signal, 0, NULL);
}

/* A click on an empty board goes to Play. With a search on the board, that is only offered. */
static void
nq_solve_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece)
{
  if (nq_mode_is_busy (mode))
    nq_mode_stop (mode);
  else if (nq_mode_get_size (mode) > NQ_MAX_PLAY_SIZE)
    nq_mode_say (mode, nq_narrate_square (nq_mode_get_attacks (mode), square, TRUE,
                                          NQ_SOLVE_MODE (mode)->count_from_0 ? 0 : 1));
  else if (nq_board_is_empty (nq_mode_get_board (mode)) && piece == NQ_PIECE_QUEEN)
    g_signal_emit (mode, play_requested_signal, 0, &square);
  else
    nq_mode_offer (mode, g_strdup (_ ("Here the program places the queens. In Play, you do.")),
                   _ ("Open in Play"), open_in_play);
}

/* The image stays until the search next moves. */
static void
nq_solve_mode_show_image (NqMode *mode, NqAttacks *image, char *sentence)
{
  NQ_SOLVE_MODE (mode)->explaining = FALSE;
  nq_mode_set_attacks (mode, image);
  nq_mode_say (mode, sentence);
}

static gboolean
nq_solve_mode_is_busy (NqMode *mode)
{
  return get_activity (NQ_SOLVE_MODE (mode)) != NQ_ACTIVITY_NONE;
}

static void
nq_solve_mode_update_properties (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  const NqPlayback *playback = self->playback;
  NqActivity activity = get_activity (self);

  self->step = playback != NULL ? nq_playback_get_position (playback) : 0;
  self->furthest_step =
      playback != NULL ? nq_search_count_steps (nq_playback_get_furthest (playback)) : 0;
  self->solving = activity == NQ_ACTIVITY_SOLVING;
  self->watching = activity == NQ_ACTIVITY_WATCHING;
  self->can_solve = nq_mode_is_active (mode) && method_takes_size (self);
  self->can_watch = nq_mode_is_active (mode) && playback != NULL;
  self->can_step_back = self->can_watch && self->step > 0;
  self->can_step_forward = self->can_watch && !nq_playback_is_at_end (playback);
  self->can_find_next = self->can_watch && nq_method_has_tree (self->options.method) &&
                        nq_search_can_go_on (nq_playback_get_search (playback));
}

static const NqDocumentKind *
nq_solve_mode_get_document_kind (NqMode *mode, guint index)
{
  static const NqDocumentKind *const with_tree[] = { &nq_slides_kind, &nq_tree_kind,
                                                     &nq_comparison_kind, NULL };
  static const NqDocumentKind *const without[] = { &nq_slides_kind, &nq_comparison_kind, NULL };
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  if (!self->can_watch)
    return without[index + 1];

  return (nq_method_has_tree (self->options.method) ? with_tree : without)[index];
}

static void
nq_solve_mode_add_to_scene (NqMode *mode, NqScene *scene)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  scene->from_zero = self->count_from_0;

  /* A solution is shown without the marks of its last step. */
  if (self->explaining && !nq_mode_is_solved (mode))
    scene->search = nq_playback_get_search (self->playback);
}

static void
nq_solve_mode_dispose (GObject *object)
{
  forget_search (NQ_SOLVE_MODE (object));
  nq_job_cancel (&NQ_SOLVE_MODE (object)->comparer.job);

  G_OBJECT_CLASS (nq_solve_mode_parent_class)->dispose (object);
}

static void
nq_solve_mode_class_init (NqSolveModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const NqProperty properties[] = {
    { "method", G_TYPE_STRING, offsetof (NqSolveMode, method_id), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_method) },
    { "speed", G_TYPE_UINT, offsetof (NqSolveMode, speed), NQ_OPTION, G_CALLBACK (set_speed) },
    { "fill", nq_fill_get_type (), offsetof (NqSolveMode, options.fill), NQ_WRITABLE,
      G_CALLBACK (set_fill) },
    { "seed", G_TYPE_UINT64, offsetof (NqSolveMode, options.seed), NQ_WRITABLE,
      G_CALLBACK (nq_solve_mode_set_seed) },
    { "step-by", nq_step_filter_get_type (), offsetof (NqSolveMode, step_by), NQ_OPTION },
    { "solve-view", nq_chart_kind_get_type (), offsetof (NqSolveMode, view), NQ_OPTION,
      G_CALLBACK (set_view) },
    { "language", nq_language_get_type (), offsetof (NqSolveMode, language), NQ_OPTION,
      G_CALLBACK (set_language) },
    { "count-from-0", G_TYPE_BOOLEAN, offsetof (NqSolveMode, count_from_0), NQ_OPTION,
      G_CALLBACK (set_count_from_0) },
    { "solutions", G_TYPE_UINT64, offsetof (NqSolveMode, stats.solutions) },
    { "can-find-next", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_find_next) },
    { "method-in-use", G_TYPE_STRING, offsetof (NqSolveMode, method_in_use) },
    { "tries", G_TYPE_UINT64, offsetof (NqSolveMode, stats.tries) },
    { "placements", G_TYPE_UINT64, offsetof (NqSolveMode, stats.placements) },
    { "backtracks", G_TYPE_UINT64, offsetof (NqSolveMode, stats.backtracks) },
    { "repairs", G_TYPE_UINT64, offsetof (NqSolveMode, stats.repairs) },
    { "step", G_TYPE_UINT64, offsetof (NqSolveMode, step) },
    { "furthest-step", G_TYPE_UINT64, offsetof (NqSolveMode, furthest_step) },
    { "takes-seed", G_TYPE_BOOLEAN, offsetof (NqSolveMode, takes_seed) },
    { "solving", G_TYPE_BOOLEAN, offsetof (NqSolveMode, solving) },
    { "watching", G_TYPE_BOOLEAN, offsetof (NqSolveMode, watching) },
    { "can-solve", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_solve) },
    { "can-watch", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_watch) },
    { "can-step-back", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_step_back) },
    { "can-step-forward", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_step_forward) },
  };

  G_OBJECT_CLASS (klass)->dispose = nq_solve_mode_dispose;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  mode_class->max_size = NQ_MAX_SIZE;
  mode_class->is_quiet_while_busy = TRUE;
  mode_class->show_image = nq_solve_mode_show_image;
  mode_class->open = nq_solve_mode_open;
  mode_class->stop = nq_solve_mode_stop;
  mode_class->activate_square = nq_solve_mode_activate_square;
  mode_class->is_busy = nq_solve_mode_is_busy;
  mode_class->update_properties = nq_solve_mode_update_properties;
  mode_class->add_to_scene = nq_solve_mode_add_to_scene;
  mode_class->get_document_kind = nq_solve_mode_get_document_kind;

  play_requested_signal = g_signal_new ("play-requested", NQ_TYPE_SOLVE_MODE, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
nq_solve_mode_init (NqSolveMode *self)
{
  self->options = (NqSearchOptions){ &nq_method_backtrack, .seed = NQ_DEFAULT_SEED };
  self->method_id = g_strdup (NQ_AUTOMATIC_METHOD);
  self->method_in_use = g_strdup (self->options.method->id);
  self->speed = DEFAULT_SPEED;
  self->comparer.changed = nq_mode_update;
  self->comparer.owner = self;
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

/**
 * nq_solve_mode_fill_slide_plan:
 *
 * Tells how the search is being shown. The range and the filter are left as they are.
 */
void
nq_solve_mode_fill_slide_plan (NqSolveMode *self, NqSlidePlan *plan)
{
  plan->goes_on_until = self->furthest_step;
  plan->wording = (NqWording){ TRUE, self->count_from_0 };
  plan->chart = self->view;
  plan->language = self->language;
  plan->comparison = self->comparer.comparison;
  nq_comparison_change (&plan->comparison, self->options.size, self->options.seed);
}

guint64
nq_solve_mode_get_seed (NqSolveMode *self)
{
  return self->options.seed;
}

NqLanguage
nq_solve_mode_get_language (NqSolveMode *self)
{
  return self->language;
}

gboolean
nq_solve_mode_can_watch (NqSolveMode *self)
{
  return self->can_watch;
}

/**
 * nq_solve_mode_get_method:
 *
 * Returns: the one in use, also when the choice is Automatic
 */
const NqMethod *
nq_solve_mode_get_method (NqSolveMode *self)
{
  return self->options.method;
}

/**
 * nq_solve_mode_start:
 *
 * Runs the search to its end, in place of whatever runs.
 */
void
nq_solve_mode_start (NqSolveMode *self)
{
  g_return_if_fail (self->can_solve);

  self->explaining = FALSE;
  self->started_at = g_get_monotonic_time ();
  if (self->playback != NULL)
    {
      nq_playback_solve (self->playback);
      return;
    }

  forget_search (self);
  nq_job_start (&self->huge_job, &nq_huge_search_task, &(NqHugeSearchTask){ self->options },
                (NqJobListener){ self, huge_search_finished_cb, huge_search_posted_cb });
  nq_mode_set_board (NQ_MODE (self), NULL);
  say_searching (self);
}

void
nq_solve_mode_toggle_watch (NqSolveMode *self)
{
  g_return_if_fail (self->can_watch);

  if (get_activity (self) == NQ_ACTIVITY_WATCHING)
    nq_mode_stop (NQ_MODE (self));
  else
    watch (self);
}

void
nq_solve_mode_speed_up (NqSolveMode *self)
{
  guint i = 0;

  while (i + 1 < NQ_N_SPEEDS && nq_speeds[i] <= self->speed)
    i++;
  set_speed (self, nq_speeds[i]);
}

void
nq_solve_mode_slow_down (NqSolveMode *self)
{
  guint i = NQ_N_SPEEDS - 1;

  while (i > 0 && nq_speeds[i] >= self->speed)
    i--;
  set_speed (self, nq_speeds[i]);
}

static void
step (NqSolveMode *self, NqStepFilter filter, gboolean forward)
{
  g_return_if_fail (forward ? self->can_step_forward : self->can_step_back);

  self->explaining = TRUE;
  nq_playback_step (self->playback, filter, forward);
}

void
nq_solve_mode_step_back (NqSolveMode *self)
{
  step (self, self->step_by, FALSE);
}

void
nq_solve_mode_step_forward (NqSolveMode *self)
{
  step (self, self->step_by, TRUE);
}

void
nq_solve_mode_go_to_previous_milestone (NqSolveMode *self)
{
  step (self, NQ_STEPS_MILESTONES, FALSE);
}

void
nq_solve_mode_go_to_next_milestone (NqSolveMode *self)
{
  step (self, NQ_STEPS_MILESTONES, TRUE);
}

void
nq_solve_mode_find_next (NqSolveMode *self)
{
  g_return_if_fail (self->can_find_next);

  self->explaining = FALSE;
  self->started_at = g_get_monotonic_time ();
  nq_playback_find_next_solution (self->playback);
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
  g_return_if_fail (self->can_watch);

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
  g_return_if_fail (self->can_watch);

  self->explaining = TRUE;
  nq_playback_seek_node (self->playback, node);
}
