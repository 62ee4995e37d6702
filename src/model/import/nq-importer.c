/* NqImporter loads files, folders or a stream in a job, and hands their texts to its session. */

#include "nq-importer.h"

#include "nq-job.h"

struct _NqImporter
{
  GObject parent_instance;

  NqJob *job;

  /* Properties */
  NqSession *session;
  gboolean busy;
};

G_DEFINE_FINAL_TYPE (NqImporter, nq_importer, G_TYPE_OBJECT)

/* It has a stream, or else paths and their names. */
typedef struct
{
  GInputStream *stream;
  GStrv paths;
  GStrv names;

  NqBatch *batch;
} LoadTask;

static void
load_in_worker (NqWorker *worker, gpointer data)
{
  LoadTask *task = data;
  GCancellable *cancellable = nq_worker_get_cancellable (worker);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;

  if (task->stream == NULL)
    {
      task->batch =
          nq_batch_load (task->paths, task->names, nq_worker_get_progress (worker), cancellable);
      return;
    }

  text = nq_load_stream (task->stream, cancellable, &error);
  task->batch = nq_batch_new_for_text (text, error);
}

static void
load_task_clear (gpointer data)
{
  LoadTask *task = data;

  g_clear_object (&task->stream);
  g_strfreev (task->paths);
  g_strfreev (task->names);
  g_clear_pointer (&task->batch, nq_batch_unref);
}

static void
end_job (NqImporter *self)
{
  nq_job_cancel (&self->job);
  self->busy = FALSE;
  nq_notify_changes (self);
}

static void
hand_over (NqImporter *self, NqBatch *batch)
{
  nq_session_open_texts (self->session, batch);
  end_job (self);
}

static void
loaded_cb (gpointer self, gpointer task)
{
  hand_over (self, ((LoadTask *) task)->batch);
}

static void
start_loading (NqImporter *self, LoadTask task)
{
  static const NqTaskKind kind = { sizeof (LoadTask), load_in_worker, load_task_clear };

  nq_job_start (&self->job, &kind, &task, (NqJobListener){ self, loaded_cb });
  self->busy = TRUE;
  nq_notify_changes (self);
}

static void
nq_importer_finalize (GObject *object)
{
  nq_job_cancel (&NQ_IMPORTER (object)->job);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_importer_parent_class)->finalize (object);
}

static void
nq_importer_class_init (NqImporterClass *klass)
{
  const NqProperty properties[] = {
    { "session", NQ_TYPE_SESSION, offsetof (NqImporter, session), NQ_CONSTRUCT_ONLY },
    { "busy", G_TYPE_BOOLEAN, offsetof (NqImporter, busy) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_importer_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
nq_importer_init (NqImporter *self)
{
}

NqImporter *
nq_importer_new (NqSession *session)
{
  return g_object_new (NQ_TYPE_IMPORTER, "session", session, NULL);
}

/**
 * nq_importer_read_files:
 * @paths: of files and folders, at least one
 * @names: for each of them, as the marks are to give it
 */
void
nq_importer_read_files (NqImporter *self, GStrv paths, GStrv names)
{
  start_loading (self, (LoadTask){ .paths = g_strdupv (paths), .names = g_strdupv (names) });
}

void
nq_importer_read_stream (NqImporter *self, GInputStream *stream)
{
  start_loading (self, (LoadTask){ g_object_ref (stream) });
}

void
nq_importer_read_text (NqImporter *self, GBytes *text)
{
  g_autoptr (NqBatch) batch = nq_batch_new_for_text (text, NULL);

  hand_over (self, batch);
}

/* Also stops the marking of what has been loaded. */
void
nq_importer_stop (NqImporter *self)
{
  end_job (self);
  nq_mode_stop (nq_session_get_marking (self->session));
}
