/* Loads a text and marks it in a worker. Of an ambiguous one it lists the readings. */

#include "nq-read-task.h"

#include "nq-error.h"
#include "nq-files.h"
#include "nq-readings.h"

static void
read_in_worker (NqWorker *worker, gpointer data)
{
  NqReadTask *task = data;
  NqProgress progress = nq_worker_get_progress (worker);

  if (task->stream != NULL)
    task->text = nq_load_stream (task->stream, nq_worker_get_cancellable (worker), &task->error);
  else if (task->text == NULL)
    task->text = nq_load_file (task->path, nq_worker_get_cancellable (worker), &task->error);
  if (task->text != NULL)
    task->homework = nq_homework_new (task->text, task->hints, NQ_DEMAND_ALL_IF_SEVERAL, FALSE,
                                      progress, &task->error);

  if (g_error_matches (task->error, NQ_ERROR, NQ_ERROR_AMBIGUOUS))
    task->choices = nq_list_readings (g_bytes_get_data (task->text, NULL),
                                      g_bytes_get_size (task->text), task->likely_size, progress);
  else
    g_clear_pointer (&task->text, g_bytes_unref);

  nq_prefix_error_with_file (&task->error, task->path);
}

static void
task_clear (gpointer data)
{
  NqReadTask *task = data;

  g_free (task->path);
  g_clear_object (&task->stream);
  g_clear_pointer (&task->text, g_bytes_unref);
  g_clear_error (&task->error);
  g_clear_pointer (&task->choices, g_ptr_array_unref);
  g_clear_pointer (&task->homework, nq_homework_free);
}

const NqTaskKind nq_read_task = { sizeof (NqReadTask), read_in_worker, task_clear };
