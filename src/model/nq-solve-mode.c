#include "nq-solve-mode.h"

#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-limits.h"
#include "nq-narrate-search.h"

struct _NqSolveMode
{
  NqMode parent_instance;

  NqFill fill;
  NqSearch *search; /* as last heard from the job; NULL before Solve */
  NqJob *job;
};

G_DEFINE_ENUM_TYPE (NqFill,
                    nq_fill,
                    G_DEFINE_ENUM_VALUE (NQ_FILL_ROWS, "rows"),
                    G_DEFINE_ENUM_VALUE (NQ_FILL_COLUMNS, "columns"))

G_DEFINE_FINAL_TYPE (NqSolveMode, nq_solve_mode, NQ_TYPE_MODE)

enum
{
  PROP_FILL = 1,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static gpointer
search_in_worker (NqWorker *worker, gpointer search)
{
  while (nq_search_advance (search, NQ_STEPS_PER_SLICE) == NQ_SEARCH_RUNNING)
    {
      if (nq_worker_is_cancelled (worker))
        return NULL;

      if (nq_worker_is_post_due (worker))
        nq_worker_post (worker, nq_search_copy (search));
    }

  return nq_search_copy (search);
}

static void
show_search (gpointer owner, gconstpointer search)
{
  NqSolveMode *self = owner;
  g_autoptr (NqBoard) board = nq_search_dup_board (search);

  g_clear_pointer (&self->search, nq_search_free);
  self->search = nq_search_copy (search);

  nq_mode_set_board (NQ_MODE (self), board);
  nq_mode_say (NQ_MODE (self), nq_narrate_search (search));
}

static void
search_finished_cb (gpointer owner, gconstpointer search)
{
  NqSolveMode *self = owner;

  g_clear_pointer (&self->job, nq_job_release);
  show_search (self, search);
}

static const NqJobKind search_job = {
  .run = search_in_worker,
  .free_input = (GDestroyNotify) nq_search_free,
  .free_message = (GDestroyNotify) nq_search_free,
  .posted = show_search,
  .finished = search_finished_cb,
};

static void
forget_search (NqSolveMode *self)
{
  g_clear_pointer (&self->job, nq_job_release);
  g_clear_pointer (&self->search, nq_search_free);
}

static void
start_afresh (NqSolveMode *self)
{
  NqMode *mode = NQ_MODE (self);

  forget_search (self);
  nq_mode_set_board (mode, NULL);
  nq_mode_say (mode, nq_narrate_search_ready (nq_mode_get_size (mode)));
}

static char *
nq_solve_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Backtracking takes sizes up to %u."), NQ_MAX_BACKTRACK_SIZE);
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

  if (self->job == NULL)
    return;

  g_clear_pointer (&self->job, nq_job_release);
  nq_mode_say (mode, nq_narrate_search_stopped (self->search));
}

static gboolean
nq_solve_mode_is_busy (NqMode *mode)
{
  return NQ_SOLVE_MODE (mode)->job != NULL;
}

static void
nq_solve_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FILL)
    g_value_set_enum (value, (int) NQ_SOLVE_MODE (object)->fill);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_solve_mode_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FILL)
    nq_solve_mode_set_fill (NQ_SOLVE_MODE (object), (NqFill) g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_solve_mode_dispose (GObject *object)
{
  forget_search (NQ_SOLVE_MODE (object));

  G_OBJECT_CLASS (nq_solve_mode_parent_class)->dispose (object);
}

static void
nq_solve_mode_class_init (NqSolveModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);

  object_class->get_property = nq_solve_mode_get_property;
  object_class->set_property = nq_solve_mode_set_property;
  object_class->dispose = nq_solve_mode_dispose;

  mode_class->max_size = NQ_MAX_BACKTRACK_SIZE;
  mode_class->narrate_limit = nq_solve_mode_narrate_limit;
  mode_class->open = nq_solve_mode_open;
  mode_class->stop = nq_solve_mode_stop;
  mode_class->is_busy = nq_solve_mode_is_busy;

  properties[PROP_FILL] =
      g_param_spec_enum ("fill", NULL, NULL, NQ_TYPE_FILL, NQ_FILL_ROWS,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_solve_mode_init (NqSolveMode *self)
{
}

/**
 * nq_solve_mode_start:
 *
 * Searches from the empty board, in place of any search that runs.
 */
void
nq_solve_mode_start (NqSolveMode *self)
{
  g_autoptr (NqSearch) search = NULL;

  g_return_if_fail (NQ_IS_SOLVE_MODE (self));
  g_return_if_fail (nq_mode_is_usable (NQ_MODE (self)));

  forget_search (self);
  search = nq_search_new (nq_mode_get_size (NQ_MODE (self)), self->fill);
  self->job = nq_job_start (&search_job, nq_search_copy (search), self);
  show_search (self, search);
}

/**
 * nq_solve_mode_get_stats:
 *
 * Returns: the work that led to the board on screen
 */
NqSearchStats
nq_solve_mode_get_stats (NqSolveMode *self)
{
  if (self->search == NULL || !nq_mode_is_usable (NQ_MODE (self)))
    return (NqSearchStats){ 0 };

  return nq_search_get_stats (self->search);
}

/**
 * nq_solve_mode_set_fill:
 *
 * Chooses the variant of the next search, and clears what the other one found.
 */
void
nq_solve_mode_set_fill (NqSolveMode *self, NqFill fill)
{
  g_return_if_fail (NQ_IS_SOLVE_MODE (self));

  if (self->fill == fill)
    return;

  self->fill = fill;
  if (nq_mode_is_usable (NQ_MODE (self)))
    start_afresh (self);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FILL]);
}
