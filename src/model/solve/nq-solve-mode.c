/* NqSolveMode solves a board by the chosen method, from the empty board or from a position. Up to
 * NQ_MAX_WATCH_SIZE the search has a playback, and can be watched, stepped through and rewound.
 *
 * It emits `moved` when the user has changed the position, `size-requested` to ask for a size, and
 * `screen-requested` to be shown.
 */

#include "nq-solve-mode-private.h"

#include "nq-huge-search.h"
#include "nq-i18n.h"
#include "nq-narrate-search.h"

#define DEFAULT_SPEED 4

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
                    G_DEFINE_ENUM_VALUE (NQ_LANGUAGE_C, "c"),
                    G_DEFINE_ENUM_VALUE (NQ_LANGUAGE_JAVA, "java"))

G_DEFINE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ_TYPE_MODE)

NqActivity
nq_solve_mode_get_activity (NqSolveMode *self)
{
  if (self->job != NULL)
    return NQ_ACTIVITY_SOLVING;

  return self->playback != NULL ? nq_playback_get_activity (self->playback) : NQ_ACTIVITY_NONE;
}

static gboolean
method_takes_board (NqSolveMode *self)
{
  const NqMethod *method = self->options.method;

  return self->options.size <= method->max_size &&
         (self->options.start == NULL || method->takes_position);
}

/* Takes @history. */
static void
set_figures (NqSolveMode *self, NqSearchStats stats, GArray *history)
{
  g_clear_pointer (&self->conflict_history, g_array_unref);
  self->conflict_history = history;
  self->stats = stats;
}

/* Shows the step that the playback is at, in place of any other board. */
static void
show_step (gpointer mode)
{
  NqSolveMode *self = mode;
  const NqSearch *search = nq_playback_get_search (self->playback);
  g_autoptr (NqBoard) board = nq_search_dup_board (search);

  nq_job_cancel (&self->job);
  self->completed = FALSE;
  set_figures (self, nq_search_get_stats (search),
               nq_search_dup_conflict_history (nq_playback_get_furthest (self->playback)));
  nq_mode_set_board (mode, board);

  nq_solve_mode_follow_turn (self);
  if (!nq_solve_mode_tell_lesson (self))
    nq_solve_mode_tell_step (self);
}

static void
huge_search_posted_cb (gpointer self, gconstpointer post)
{
  const NqHugeSearchTask *task = post;

  set_figures (self, task->stats, task->history != NULL ? g_array_ref (task->history) : NULL);
  nq_solve_mode_say_searching (self);
}

static void
huge_search_finished_cb (gpointer self, gpointer data)
{
  NqHugeSearchTask *task = data;

  set_figures (self, task->stats, g_steal_pointer (&task->history));
  nq_mode_set_attacks (self, task->attacks);
  nq_solve_mode_say_solved (self);
}

static void
forget_search (NqSolveMode *self)
{
  g_clear_pointer (&self->playback, nq_playback_free);
  nq_job_cancel (&self->job);
  set_figures (self, (NqSearchStats){ 0 }, NULL);
  self->explaining = FALSE;
  self->completed = FALSE;
}

static void
compare (NqSolveMode *self)
{
  nq_job_cancel (&self->comparer.job);
  if (self->view == NQ_CHART_COMPARE && nq_mode_is_active (NQ_MODE (self)))
    nq_comparer_start (&self->comparer, self->options.start);
}

static NqBoard *
find_start (NqSolveMode *self)
{
  guint size = nq_mode_get_size (NQ_MODE (self));

  if (self->in_lesson)
    return self->lesson.start;

  return size <= NQ_MAX_PLAY_SIZE ? self->starts[size] : NULL;
}

void
nq_solve_mode_start_with (NqSolveMode *self, const NqMethod *method)
{
  NqMode *mode = NQ_MODE (self);

  self->options.method = method;
  nq_take_string (&self->method_in_use, g_strdup (method->id));
  self->takes_seed = method->takes_seed;
  self->options.size = nq_mode_get_size (mode);
  self->options.fill = self->in_lesson ? NQ_FILL_ROWS : self->fill;
  self->options.start = find_start (self);
  if (!nq_mode_is_usable (mode))
    return;

  forget_search (self);
  nq_comparison_change (&self->comparer.comparison, self->options);
  compare (self);
  nq_mode_set_board (mode, self->options.start);
  self->turn = (NqTurn){ 0 };
  self->your_turn &= nq_method_has_tree (method) && method_takes_board (self);

  if (self->options.size > method->max_size)
    nq_solve_mode_offer_another_way (self, nq_narrate_method_limit (method));
  else if (!method_takes_board (self))
    nq_solve_mode_offer_another_way (self, nq_narrate_empty_only (method));
  else if (self->options.size > NQ_MAX_WATCH_SIZE)
    nq_mode_say (mode, nq_narrate_search_ready (self->options.size));
  else
    {
      self->playback = nq_playback_new (self->options, show_step, self);
      show_step (self);
    }
}

void
nq_solve_mode_start_afresh (NqSolveMode *self)
{
  const NqMethod *method = self->in_lesson ? &nq_method_backtrack : self->method;

  if (method == NULL)
    method = nq_method_choose (nq_mode_get_size (NQ_MODE (self)), find_start (self));

  nq_solve_mode_start_with (self, method);
  if (self->in_lesson)
    nq_solve_mode_set_stage_up (self);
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

  nq_solve_mode_set_lesson (self, FALSE);
  if (method == self->method)
    return;

  self->method = method;
  nq_take_string (&self->method_id, g_strdup (id));
  nq_solve_mode_start_afresh (self);
  nq_notify_changes (self);
}

void
nq_solve_mode_set_seed (NqSolveMode *self, guint64 seed)
{
  if (seed == self->options.seed)
    return;

  self->options.seed = seed;
  nq_solve_mode_start_afresh (self);
  nq_notify_changes (self);
}

void
nq_solve_mode_set_sideways (NqSolveMode *self, guint sideways)
{
  self->options.sideways = MIN (sideways, NQ_MAX_SIDEWAYS);
  if (self->options.method->weighs_all_moves)
    nq_solve_mode_start_afresh (self);
  nq_notify_changes (self);
}

static void
set_fill (NqSolveMode *self, NqFill fill)
{
  nq_solve_mode_set_lesson (self, FALSE);
  self->fill = fill;
  nq_solve_mode_start_afresh (self);
}

/* After a change in how steps are told. */
static void
reword (NqSolveMode *self)
{
  if (self->playback != NULL && (self->explaining || self->your_turn))
    show_step (self);
  else
    nq_mode_update (self);
}

static void
set_language (NqSolveMode *self, NqLanguage language)
{
  self->language = language;
  reword (self);
}

static void
set_hide_ahead (NqSolveMode *self, gboolean hide_ahead)
{
  self->hide_ahead = hide_ahead;
  nq_mode_update (self);
}

static void
set_count_from_0 (NqSolveMode *self, gboolean count_from_0)
{
  self->count_from_0 = count_from_0;
  self->counting_is_settled = TRUE;
  reword (self);
}

static void
count_from_1 (NqMode *mode)
{
  set_count_from_0 (NQ_SOLVE_MODE (mode), FALSE);
  nq_mode_say (mode, g_strdup (_ ("Rows and columns count from 1 again.")));
}

/* Programs count from 0, so the board does too from when the code is first shown. */
static void
set_view (NqSolveMode *self, NqChartKind view)
{
  gboolean renumbers = view == NQ_CHART_CODE && !self->counting_is_settled && !self->in_lesson;

  self->view = view;
  compare (self);
  if (!renumbers)
    {
      reword (self);
      return;
    }

  set_count_from_0 (self, TRUE);
  if (nq_mode_is_usable (NQ_MODE (self)))
    nq_mode_offer (NQ_MODE (self),
                   g_strdup (_ ("Rows and columns now count from 0, as in the code.")),
                   _ ("Count from 1"), count_from_1);
}

static void
nq_solve_mode_open (NqMode *mode, gboolean resized)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  /* The user has chosen a size, which is theirs to keep. */
  if (self->in_lesson && nq_mode_get_size (mode) != self->lesson.stage->size)
    nq_solve_mode_end_lesson (self);

  if (resized)
    nq_solve_mode_start_afresh (self);
  else
    compare (self);
}

static void
nq_solve_mode_stop (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  NqActivity activity = nq_solve_mode_get_activity (self);

  if (!nq_mode_is_active (mode))
    nq_job_cancel (&self->comparer.job);
  nq_job_cancel (&self->job);
  if (self->playback != NULL)
    nq_playback_stop (self->playback);

  if (activity == NQ_ACTIVITY_SOLVING)
    nq_solve_mode_say (self, nq_narrate_search_stopped (self->options, self->stats));
  else if (activity != NQ_ACTIVITY_NONE)
    show_step (self);

  if (!nq_mode_is_active (mode) && self->in_lesson)
    {
      nq_solve_mode_end_lesson (self);
      nq_solve_mode_start_afresh (self);
    }
}

/* The image stays until the search next moves. A position is turned along with it. */
static void
nq_solve_mode_show_image (NqMode *mode, NqAttacks *image, char *sentence)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  const NqBoard *board = nq_attacks_get_board (image);

  if (self->in_lesson)
    {
      g_free (sentence);
      nq_solve_mode_say (self, g_strdup (_ ("The lesson’s board cannot be turned or mirrored.")));
      return;
    }

  /* The image is no step of the search, so there is no next move from it. */
  self->your_turn = FALSE;
  if (self->options.start != NULL)
    {
      g_autoptr (NqBoard) start =
          nq_board_new_full (self->options.size, nq_board_get_givens (board), NQ_NO_SQUARES,
                             nq_board_get_crosses (board), NULL);

      nq_solve_mode_set_start (self, start);
    }

  self->explaining = FALSE;
  nq_mode_set_attacks (mode, image);
  nq_mode_say (mode, sentence);
}

static gboolean
nq_solve_mode_is_busy (NqMode *mode)
{
  return nq_solve_mode_get_activity (NQ_SOLVE_MODE (mode)) != NQ_ACTIVITY_NONE;
}

static void
nq_solve_mode_update_properties (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  const NqPlayback *playback = self->playback;
  NqActivity activity = nq_solve_mode_get_activity (self);

  self->step = playback != NULL ? nq_playback_get_position (playback) : 0;
  self->furthest_step =
      playback != NULL ? nq_search_count_steps (nq_playback_get_furthest (playback)) : 0;
  self->solving = activity == NQ_ACTIVITY_SOLVING;
  self->watching = activity == NQ_ACTIVITY_WATCHING;
  self->can_solve = nq_mode_is_active (mode) && method_takes_board (self) && !self->in_lesson;
  self->can_watch = nq_mode_is_active (mode) && playback != NULL &&
                    !nq_search_starts_attacked (nq_playback_get_search (playback));
  self->has_start = nq_mode_is_active (mode) && self->options.start != NULL && !self->in_lesson;
  self->has_tree = nq_method_has_tree (self->options.method) && method_takes_board (self);
  self->can_step_back = self->can_watch && self->step > 0;
  self->can_step_forward =
      self->can_watch && (self->step < self->furthest_step ||
                          nq_search_can_go_on (nq_playback_get_furthest (playback)));
  self->takes_moves = self->can_watch && (self->your_turn || self->in_lesson);
  self->offers_lesson &= self->furthest_step == 0 && !self->in_lesson;
  self->can_find_next =
      self->can_watch && self->has_tree && nq_search_can_go_on (nq_playback_get_search (playback));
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

  scene->awaits_move =
      self->your_turn || (self->in_lesson && self->step == self->lesson.stage->first_step);
  scene->slip = self->turn.slip;
  scene->shades_attacked =
      self->in_lesson && self->lesson.is_done && self->lesson.stage->task == NQ_TASK_FIND_SAFE;

  /* A solution is shown without the marks of its last step. */
  if ((self->explaining || self->takes_moves) && self->playback != NULL &&
      !nq_mode_is_solved (mode))
    scene->search = nq_playback_get_search (self->playback);
}

static void
nq_solve_mode_dispose (GObject *object)
{
  NqSolveMode *self = NQ_SOLVE_MODE (object);

  forget_search (self);
  nq_job_cancel (&self->comparer.job);
  g_clear_pointer (&self->offered_start, nq_board_unref);
  g_clear_pointer (&self->lesson.start, nq_board_unref);
  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    g_clear_pointer (&self->starts[size], nq_board_unref);

  G_OBJECT_CLASS (nq_solve_mode_parent_class)->dispose (object);
}

static void
nq_solve_mode_class_init (NqSolveModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);
  const NqProperty properties[] = {
    { "method", G_TYPE_STRING, offsetof (NqSolveMode, method_id), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_method) },
    { "speed", G_TYPE_UINT, offsetof (NqSolveMode, speed), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_speed) },
    { "fill", nq_fill_get_type (), offsetof (NqSolveMode, fill), NQ_WRITABLE,
      G_CALLBACK (set_fill) },
    { "seed", G_TYPE_UINT64, offsetof (NqSolveMode, options.seed), NQ_WRITABLE,
      G_CALLBACK (nq_solve_mode_set_seed) },
    { "sideways", G_TYPE_UINT, offsetof (NqSolveMode, options.sideways), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_sideways) },
    { "your-turn", G_TYPE_BOOLEAN, offsetof (NqSolveMode, your_turn), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_your_turn) },
    { "lesson", G_TYPE_BOOLEAN, offsetof (NqSolveMode, in_lesson), NQ_OPTION,
      G_CALLBACK (nq_solve_mode_set_lesson) },
    { "step-by", nq_step_filter_get_type (), offsetof (NqSolveMode, step_by), NQ_OPTION },
    { "solve-view", nq_chart_kind_get_type (), offsetof (NqSolveMode, view), NQ_OPTION,
      G_CALLBACK (set_view) },
    { "language", nq_language_get_type (), offsetof (NqSolveMode, language), NQ_OPTION,
      G_CALLBACK (set_language) },
    { "count-from-0", G_TYPE_BOOLEAN, offsetof (NqSolveMode, count_from_0), NQ_OPTION,
      G_CALLBACK (set_count_from_0) },
    { "enlarge-tree", G_TYPE_BOOLEAN, offsetof (NqSolveMode, enlarge_tree), NQ_OPTION },
    { "hide-ahead", G_TYPE_BOOLEAN, offsetof (NqSolveMode, hide_ahead), NQ_OPTION,
      G_CALLBACK (set_hide_ahead) },
    { "stage-title", G_TYPE_STRING, offsetof (NqSolveMode, stage_title) },
    { "takes-moves", G_TYPE_BOOLEAN, offsetof (NqSolveMode, takes_moves) },
    { "has-start", G_TYPE_BOOLEAN, offsetof (NqSolveMode, has_start) },
    { "has-tree", G_TYPE_BOOLEAN, offsetof (NqSolveMode, has_tree) },
    { "completed", G_TYPE_BOOLEAN, offsetof (NqSolveMode, completed) },
    { "solutions", G_TYPE_UINT64, offsetof (NqSolveMode, stats.solutions) },
    { "can-find-next", G_TYPE_BOOLEAN, offsetof (NqSolveMode, can_find_next) },
    { "method-in-use", G_TYPE_STRING, offsetof (NqSolveMode, method_in_use) },
    { "tries", G_TYPE_UINT64, offsetof (NqSolveMode, stats.tries) },
    { "placements", G_TYPE_UINT64, offsetof (NqSolveMode, stats.placements) },
    { "backtracks", G_TYPE_UINT64, offsetof (NqSolveMode, stats.backtracks) },
    { "repairs", G_TYPE_UINT64, offsetof (NqSolveMode, stats.repairs) },
    { "restarts", G_TYPE_UINT64, offsetof (NqSolveMode, stats.restarts) },
    { "boards", G_TYPE_UINT64, offsetof (NqSolveMode, stats.boards) },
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

  g_signal_new ("moved", NQ_TYPE_SOLVE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("screen-requested", NQ_TYPE_SOLVE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("size-requested", NQ_TYPE_SOLVE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
nq_solve_mode_init (NqSolveMode *self)
{
  self->options = (NqSearchOptions){ &nq_method_backtrack, .seed = NQ_DEFAULT_SEED };
  self->method_id = g_strdup (NQ_AUTOMATIC_METHOD);
  self->method_in_use = g_strdup (self->options.method->id);
  self->speed = DEFAULT_SPEED;
  self->offers_lesson = TRUE;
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
  plan->wording = nq_solve_mode_get_wording (self);
  plan->chart = self->view;
  plan->comparison = self->comparer.comparison;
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

NqChartKind
nq_solve_mode_get_view (NqSolveMode *self)
{
  return self->view;
}

gboolean
nq_solve_mode_has_tree (NqSolveMode *self)
{
  return self->has_tree;
}

gboolean
nq_solve_mode_enlarges_tree (NqSolveMode *self)
{
  return self->enlarge_tree;
}

gboolean
nq_solve_mode_hides_ahead (NqSolveMode *self)
{
  if (self->in_lesson)
    return !self->lesson.stage->shows_whole_tree;

  return self->hide_ahead || self->your_turn;
}

/**
 * nq_solve_mode_get_tree_search:
 *
 * Returns: (transfer none) (nullable): the search at the step that is shown, if it has a tree
 */
const NqSearch *
nq_solve_mode_get_tree_search (NqSolveMode *self)
{
  return self->can_watch && self->has_tree ? nq_playback_get_search (self->playback) : NULL;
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

  nq_solve_mode_begin_run (self, NQ_GOAL_SOLUTION, FALSE);

  if (nq_solve_mode_may_need_completion (self))
    {
      nq_solve_mode_solve_position (self);
      return;
    }

  if (self->playback != NULL)
    {
      nq_playback_solve (self->playback);
      return;
    }

  forget_search (self);
  nq_job_start (&self->job, &nq_huge_search_task, &(NqHugeSearchTask){ self->options },
                (NqJobListener){ self, huge_search_finished_cb, huge_search_posted_cb });
  nq_mode_set_board (NQ_MODE (self), NULL);
  nq_solve_mode_say_searching (self);
}
