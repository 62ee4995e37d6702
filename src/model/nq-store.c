/* NqStore keeps a session in the state file: it brings the session back, and saves it in a job
 * after each change. For as long as it cannot save, `trouble` says why, and it keeps trying.
 *
 * Another window may have the file. This one then saves nothing until the other has closed, and
 * first takes over what that has saved meanwhile.
 */

#include "nq-store.h"

#include <glib/gstdio.h>

#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-play-mode.h"
#include "nq-session-state.h"
#include "nq-state-file.h"

#define RETRY_SECONDS 2

typedef struct
{
  char *path;
  NqState *state;
  guint64 n_moves; /* that the state holds */

  GError *error;
} SaveTask;

struct _NqStore
{
  GObject parent_instance;

  char *path;
  int lock_fd;
  gboolean owns_file; /* it has the lock, and has read the file since */
  NqState *read;      /* until then, what the file held when it was last read */
  NqSession *session;
  NqWindowShape window;
  gboolean window_changed;

  /* Play's moves are numbered from 1, to tell which have reached the file. */
  guint64 n_moves;
  guint64 n_moves_saved;
  NqOwnChanges own;

  NqJob *job;
  SaveTask waiting; /* for that job to end: two writes must not overtake each other */
  guint retry_id;

  /* Properties */
  char *trouble;
  gboolean saving;
  gboolean has_unsaved_moves;
};

G_DEFINE_FINAL_TYPE (NqStore, nq_store, G_TYPE_OBJECT)

static void write_waiting_state (NqStore *self);

static NqPlayMode *
get_play_mode (NqStore *self)
{
  return NQ_PLAY_MODE (nq_session_get_mode (self->session, NQ_MODE_PLAY));
}

static NqScores *
get_scores (NqStore *self)
{
  return nq_play_mode_get_scores (get_play_mode (self));
}

static gboolean
retry_cb (gpointer self)
{
  nq_store_try_again (self);

  return G_SOURCE_CONTINUE;
}

/* Ends each change. */
static void
update (NqStore *self)
{
  if (self->trouble == NULL || self->session == NULL)
    g_clear_handle_id (&self->retry_id, g_source_remove);
  else if (self->retry_id == 0)
    self->retry_id = g_timeout_add_seconds (RETRY_SECONDS, retry_cb, self);

  self->saving = self->job != NULL;
  self->has_unsaved_moves = self->n_moves > self->n_moves_saved;
  nq_notify_changes (self);
}

static char *
describe_failure (const GError *error)
{
  /* Translators: %s is the system's reason, such as “No space left on device” */
  return g_strdup_printf (_ ("Your games could not be saved: %s"), error->message);
}

static void
save_task_clear (gpointer data)
{
  SaveTask *task = data;

  g_clear_pointer (&task->path, g_free);
  g_clear_pointer (&task->state, nq_state_free);
  g_clear_error (&task->error);
}

static void
save_in_worker (NqWorker *worker, gpointer data)
{
  SaveTask *task = data;
  g_autofree char *folder = g_path_get_dirname (task->path);
  g_autofree char *text = nq_state_to_text (task->state);

  /* The folder may have been removed since the start. */
  g_mkdir_with_parents (folder, 0700);
  nq_replace_file (task->path, text, &task->error);
}

static void
saved_cb (gpointer owner, gpointer data)
{
  NqStore *self = owner;
  const SaveTask *task = data;

  if (task->error == NULL)
    self->n_moves_saved = MAX (self->n_moves_saved, task->n_moves);
  nq_take_string (&self->trouble, task->error != NULL ? describe_failure (task->error) : NULL);

  write_waiting_state (self);
  update (self);
}

static void
write_waiting_state (NqStore *self)
{
  static const NqTaskKind kind = { sizeof (SaveTask), save_in_worker, save_task_clear };

  if (self->job != NULL || self->waiting.state == NULL)
    return;

  nq_job_start (&self->job, &kind, &self->waiting, (NqJobListener){ self, saved_cb });
  self->waiting = (SaveTask){ 0 };
}

static void
save (NqStore *self)
{
  if (self->owns_file)
    {
      save_task_clear (&self->waiting);
      self->waiting =
          (SaveTask){ g_strdup (self->path), nq_session_dup_state (self->session), self->n_moves };
      self->waiting.state->window = self->window;
      self->window_changed = FALSE;
      write_waiting_state (self);
    }

  update (self);
}

static void
played_cb (NqStore *self, NqMode *play)
{
  self->own.last_move[nq_mode_get_size (play)] = ++self->n_moves;
  save (self);
}

static void
browsed_cb (NqStore *self, NqMode *browse)
{
  self->own.browsed[nq_mode_get_size (browse)] = TRUE;
  save (self);
}

static void
set_up_cb (NqStore *self, NqMode *solve)
{
  self->own.set_up[nq_mode_get_size (solve)] = TRUE;
  save (self);
}

static gboolean
lock (NqStore *self)
{
  g_autoptr (GError) error = NULL;

  if (nq_lock_state_file (self->path, &self->lock_fd, &error))
    return TRUE;

  if (error->code == G_FILE_ERROR_AGAIN)
    nq_take_string (
        &self->trouble,
        g_strdup (_ ("Moves made here are not saved while another N-Queens window is open.")));
  else
    nq_take_string (&self->trouble, describe_failure (error));

  return FALSE;
}

/* With the lock, the store then owns the file, unless that can be neither read nor set aside. */
static void
read_file (NqStore *self, gboolean has_lock, GError **error)
{
  g_autoptr (GError) cause = NULL;
  NqState *state = nq_load_state_file (self->path, &cause);

  if (state != NULL)
    nq_session_take_over (self->session, state, self->read, &self->own);
  g_clear_pointer (&self->read, nq_state_free);
  self->read = state;

  if (!has_lock)
    return;

  self->owns_file = cause == NULL || nq_set_state_file_aside (self->path, &cause);
  if (!self->owns_file)
    nq_take_string (
        &self->trouble,
        g_strdup (
            _ ("Your games are not saved, because a file that cannot be read is in the way.")));
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
}

static void
nq_store_finalize (GObject *object)
{
  NqStore *self = NQ_STORE (object);

  if (self->lock_fd >= 0)
    g_close (self->lock_fd, NULL);
  nq_job_cancel (&self->job);
  g_clear_handle_id (&self->retry_id, g_source_remove);
  save_task_clear (&self->waiting);
  g_clear_pointer (&self->read, nq_state_free);
  g_clear_object (&self->session);
  g_free (self->path);
  nq_clear_properties (self);

  G_OBJECT_CLASS (nq_store_parent_class)->finalize (object);
}

static void
nq_store_class_init (NqStoreClass *klass)
{
  const NqProperty properties[] = {
    { "trouble", G_TYPE_STRING, offsetof (NqStore, trouble) },
    { "saving", G_TYPE_BOOLEAN, offsetof (NqStore, saving) },
    { "has-unsaved-moves", G_TYPE_BOOLEAN, offsetof (NqStore, has_unsaved_moves) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_store_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_store_init (NqStore *self)
{
  self->lock_fd = -1;
}

NqStore *
nq_store_new (const char *path)
{
  NqStore *self = g_object_new (NQ_TYPE_STORE, NULL);

  self->path = g_strdup (path);

  return self;
}

/**
 * nq_store_attach:
 * @session: a new one
 *
 * Brings back into @session what was saved, if anything, and follows it from then on.
 *
 * Returns: %FALSE if there is a file that cannot be read. It is never overwritten
 */
gboolean
nq_store_attach (NqStore *self, NqSession *session, GError **error)
{
  GError *cause = NULL;

  self->session = g_object_ref (session);
  read_file (self, lock (self), &cause);
  if (self->read != NULL)
    {
      self->window = self->read->window;
      nq_session_return_to_screen (self->session, self->read);
    }
  update (self);

  g_signal_connect_object (session, "notify::size", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_session_get_mode (self->session, NQ_MODE_SOLVE), "moved",
                           G_CALLBACK (set_up_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_play_mode (self), "moved", G_CALLBACK (played_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_scores (self), "changed", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_session_get_mode (self->session, NQ_MODE_BROWSE), "moved",
                           G_CALLBACK (browsed_cb), self, G_CONNECT_SWAPPED);

  if (cause != NULL)
    g_propagate_error (error, cause);

  return cause == NULL;
}

/**
 * nq_store_try_again:
 *
 * If there is trouble, tries to save now rather than in a few seconds.
 */
void
nq_store_try_again (NqStore *self)
{
  if (self->trouble == NULL || self->saving)
    return;

  if (!self->owns_file && lock (self))
    read_file (self, TRUE, NULL);
  save (self);
}

/**
 * nq_store_detach:
 *
 * Starts to save what has not been, and lets go of the session.
 */
void
nq_store_detach (NqStore *self)
{
  if (self->session == NULL)
    return;

  if (self->trouble != NULL || self->window_changed || nq_scores_is_timing (get_scores (self)))
    save (self);

  g_signal_handlers_disconnect_by_data (nq_session_get_mode (self->session, NQ_MODE_SOLVE), self);
  g_signal_handlers_disconnect_by_data (get_play_mode (self), self);
  g_signal_handlers_disconnect_by_data (get_scores (self), self);
  g_signal_handlers_disconnect_by_data (nq_session_get_mode (self->session, NQ_MODE_BROWSE), self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  update (self);
}

gboolean
nq_store_is_saving (NqStore *self)
{
  return self->saving;
}

/**
 * nq_store_get_trouble:
 *
 * Returns: (nullable): a sentence that says why it cannot save
 */
const char *
nq_store_get_trouble (NqStore *self)
{
  return self->trouble;
}

gboolean
nq_store_has_unsaved_moves (NqStore *self)
{
  return self->has_unsaved_moves;
}

/**
 * nq_store_dup_unsaved_positions:
 *
 * Returns: (transfer full) (element-type NqBoard): that of each game which has such moves
 */
GPtrArray *
nq_store_dup_unsaved_positions (NqStore *self)
{
  GPtrArray *boards = nq_board_array_new ();

  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    if (self->own.last_move[size] > self->n_moves_saved)
      g_ptr_array_add (boards, nq_play_mode_dup_position (get_play_mode (self), size));

  return boards;
}

/**
 * nq_store_dismiss_unsaved_moves:
 *
 * The user has put the moves so far elsewhere, or given them up. The store still tries to save
 * them.
 */
void
nq_store_dismiss_unsaved_moves (NqStore *self)
{
  self->n_moves_saved = self->n_moves;
  update (self);
}

NqWindowShape
nq_store_get_window_shape (NqStore *self)
{
  return self->window;
}

/**
 * nq_store_set_window_shape:
 *
 * The shape changes with every frame of a resize, so it is saved with the next change or the last.
 */
void
nq_store_set_window_shape (NqStore *self, NqWindowShape shape)
{
  self->window = shape;
  self->window_changed = TRUE;
}
