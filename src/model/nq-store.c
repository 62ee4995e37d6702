/* NqStore keeps a session in the state file: it brings the session back, and saves it in a job
 * after each change. It emits `failed`, with a sentence, when writing first goes wrong.
 */

#include "nq-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "nq-browse-mode.h"
#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-play-mode.h"

struct _NqStore
{
  GObject parent_instance;

  char *path;
  int lock_fd;
  gboolean read_only; /* the file must not be touched */
  NqSession *session;
  NqWindowShape window;

  gboolean window_changed;
  NqState *waiting; /* for the job to end: two writes must not overtake each other */
  NqJob *job;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (NqStore, nq_store, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct
{
  char *path;
  NqState *state;
  GError *error;
} SaveTask;

static void write_waiting_state (NqStore *self);

static NqPlayMode *
get_play_mode (NqStore *self)
{
  return NQ_PLAY_MODE (nq_session_get_mode (self->session, NQ_MODE_PLAY));
}

static NqBrowseMode *
get_browse_mode (NqStore *self)
{
  return NQ_BROWSE_MODE (nq_session_get_mode (self->session, NQ_MODE_BROWSE));
}

static void
save_task_clear (gpointer data)
{
  SaveTask *task = data;

  g_free (task->path);
  nq_state_free (task->state);
  g_clear_error (&task->error);
}

static void
save_in_worker (NqWorker *worker, gpointer data)
{
  SaveTask *task = data;
  g_autofree char *text = nq_state_to_text (task->state);

  nq_replace_file (task->path, text, &task->error);
}

static void
saved_cb (gpointer owner, gpointer task)
{
  NqStore *self = owner;
  const GError *error = ((SaveTask *) task)->error;
  gboolean is_news = error != NULL && !self->failing;

  self->failing = error != NULL;
  write_waiting_state (self);

  if (is_news)
    {
      /* Translators: %s is the system's reason, such as “No space left on device” */
      g_autofree char *sentence =
          g_strdup_printf (_ ("Your games could not be saved: %s"), error->message);

      g_signal_emit (self, failed_signal, 0, sentence);
    }
}

static void
write_waiting_state (NqStore *self)
{
  static const NqTaskKind kind = { sizeof (SaveTask), save_in_worker, save_task_clear };

  if (self->job == NULL && self->waiting != NULL)
    nq_job_start (&self->job, &kind,
                  &(SaveTask){ g_strdup (self->path), g_steal_pointer (&self->waiting) },
                  (NqJobListener){ self, saved_cb });
}

static void
copy_boards (const GPtrArray *from, GPtrArray *to)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, nq_board_ref (from->pdata[i]));
}

static void
save (NqStore *self)
{
  NqState *state;

  if (self->session == NULL || self->read_only)
    return;

  state = nq_state_new ();
  state->size = nq_session_get_size (self->session);
  state->window = self->window;
  g_strlcpy (state->mode, nq_mode_id_get_name (nq_session_get_mode_id (self->session)),
             sizeof state->mode);
  nq_browse_mode_copy_places (get_browse_mode (self), state->places);
  nq_play_mode_copy_games (get_play_mode (self), state->games);
  copy_boards (nq_found_get_solutions (nq_play_mode_get_found (get_play_mode (self))),
               state->found);

  g_clear_pointer (&self->waiting, nq_state_free);
  self->waiting = state;
  self->window_changed = FALSE;
  write_waiting_state (self);
}

static void
nq_store_finalize (GObject *object)
{
  NqStore *self = NQ_STORE (object);

  if (self->lock_fd >= 0)
    g_close (self->lock_fd, NULL);
  nq_job_cancel (&self->job);
  g_clear_pointer (&self->waiting, nq_state_free);
  g_clear_object (&self->session);
  g_free (self->path);

  G_OBJECT_CLASS (nq_store_parent_class)->finalize (object);
}

static void
nq_store_class_init (NqStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_store_finalize;

  failed_signal = g_signal_new ("failed", NQ_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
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
 * nq_store_lock:
 *
 * Claims the file for as long as the store lives. A program on another session bus, as over
 * ssh, has a window of its own, and the two would overwrite each other's games.
 *
 * Returns: %FALSE if another program has it. This store then reads it, but saves nothing
 */
gboolean
nq_store_lock (NqStore *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *path = g_strconcat (self->path, ".lock", NULL);

  /* Where these fail, so does saving, which says why. */
  g_mkdir_with_parents (folder, 0700);
  self->lock_fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  self->read_only =
      self->lock_fd >= 0 && flock (self->lock_fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;

  return !self->read_only;
}

static NqState *
load (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  gsize length;

  return g_file_get_contents (path, &text, &length, error) ? nq_state_parse (text, length, error)
                                                           : NULL;
}

/* Under a name that no earlier one has. */
static void
set_aside (NqStore *self, const GError *cause, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;
  guint number = 0;

  do
    {
      g_free (path);
      path = g_strdup_printf ("%s.set-aside-%u", self->path, ++number);
    }
  while (g_file_test (path, G_FILE_TEST_EXISTS));

  if (g_rename (self->path, path) == 0)
    {
      shown = g_filename_display_name (path);
      /* Translators: the first %s is a sentence that says what is wrong with the file */
      g_set_error (error, cause->domain, cause->code, _ ("%s\n\nThe file has been kept as %s."),
                   cause->message, shown);
      return;
    }

  shown = g_filename_display_name (self->path);
  /* Translators: the first %s is a sentence that says what is wrong with the file */
  g_set_error (error, cause->domain, cause->code,
               _ ("%s\n\nThe file %s could not be set aside, so nothing will be saved."),
               cause->message, shown);
  self->read_only = TRUE;
}

static void
restore (NqStore *self, const NqState *state)
{
  NqModeId mode_id = NQ_MODE_SOLVE;

  self->window = state->window;
  nq_play_mode_restore_games (get_play_mode (self), state->games);
  copy_boards (state->found,
               nq_found_get_solutions (nq_play_mode_get_found (get_play_mode (self))));
  nq_browse_mode_restore_places (get_browse_mode (self), state->places, state->size);
  nq_mode_id_from_name (state->mode, &mode_id);
  nq_session_go_to (self->session, mode_id, state->size);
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
  g_autoptr (GError) cause = NULL;
  g_autoptr (NqState) state =
      g_file_test (self->path, G_FILE_TEST_EXISTS) ? load (self->path, &cause) : NULL;

  self->session = g_object_ref (session);
  if (state != NULL)
    restore (self, state);
  else if (self->read_only)
    g_clear_error (&cause);
  else if (cause != NULL)
    set_aside (self, cause, error);

  g_signal_connect_object (session, "notify::size", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::mode", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_play_mode (self), "moved", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_browse_mode (self), "moved", G_CALLBACK (save), self,
                           G_CONNECT_SWAPPED);

  return cause == NULL;
}

/**
 * nq_store_detach:
 *
 * Starts to save what has not been, and lets go of the session.
 */
void
nq_store_detach (NqStore *self)
{
  if (self->failing || self->window_changed)
    save (self);

  g_clear_object (&self->session);
}

gboolean
nq_store_is_saving (NqStore *self)
{
  return self->job != NULL;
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
