/* NqExporter takes what is on screen out of a session, one thing at a time, in a job. It emits
 * `finished` with the NqExportTask. While it writes a file, `file-name` is set.
 */

#include "nq-exporter.h"

struct _NqExporter
{
  GObject parent_instance;

  NqJob *job;

  /* Properties */
  NqSession *session;
  gboolean busy;
  double fraction;
  char *file_name;
};

G_DEFINE_FINAL_TYPE (NqExporter, nq_exporter, G_TYPE_OBJECT)

static guint finished_signal;

static void
advanced_cb (gpointer self, double fraction, guint64 n_found)
{
  NQ_EXPORTER (self)->fraction = fraction;
  nq_notify_changes (self);
}

static void
finished_cb (gpointer self, gpointer task)
{
  nq_exporter_stop (self);
  g_signal_emit (self, finished_signal, 0, task);
}

static void
nq_exporter_finalize (GObject *object)
{
  nq_job_cancel (&NQ_EXPORTER (object)->job);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_exporter_parent_class)->finalize (object);
}

static void
nq_exporter_class_init (NqExporterClass *klass)
{
  const NqProperty properties[] = {
    { "session", NQ_TYPE_SESSION, offsetof (NqExporter, session), NQ_CONSTRUCT_ONLY },
    { "busy", G_TYPE_BOOLEAN, offsetof (NqExporter, busy) },
    { "fraction", G_TYPE_DOUBLE, offsetof (NqExporter, fraction) },
    { "file-name", G_TYPE_STRING, offsetof (NqExporter, file_name) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_exporter_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  finished_signal = g_signal_new ("finished", NQ_TYPE_EXPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
nq_exporter_init (NqExporter *self)
{
}

NqExporter *
nq_exporter_new (NqSession *session)
{
  return g_object_new (NQ_TYPE_EXPORTER, "session", session, NULL);
}

NqMode *
nq_exporter_get_mode (NqExporter *self)
{
  return nq_session_get_current_mode (self->session);
}

/**
 * nq_exporter_get_file_name:
 *
 * Returns: (nullable): that of the file that is being written, for people to read
 */
const char *
nq_exporter_get_file_name (NqExporter *self)
{
  return self->file_name;
}

/**
 * nq_exporter_start:
 * @plan: for the board, or for the kind of document that the mode has
 * @path: (nullable): the file to write
 *
 * Takes the place of an export that is under way, which must not be one to a file.
 */
void
nq_exporter_start (NqExporter *self, NqExportPlan plan, const char *path)
{
  NqExportTask task;

  g_return_if_fail (self->file_name == NULL);

  task = nq_export_task_new (nq_exporter_get_mode (self), plan, path);
  nq_job_start (&self->job, &nq_export_task, &task,
                (NqJobListener){ self, finished_cb, .advanced = advanced_cb });
  self->busy = TRUE;
  self->fraction = 0;
  self->file_name = path != NULL ? g_filename_display_basename (path) : NULL;
  nq_notify_changes (self);
}

void
nq_exporter_stop (NqExporter *self)
{
  nq_job_cancel (&self->job);
  self->busy = FALSE;
  g_clear_pointer (&self->file_name, g_free);
  nq_notify_changes (self);
}
