/* Loads a text, reads its boards and marks them, in a worker. */

#include "nq-read-task.h"

#include "nq-error.h"
#include "nq-files.h"
#include "nq-reader.h"

/* Nobody hands in all solutions of a larger board, and even its first ones take a while. */
#define LARGEST_SIZE_CHECKED_FOR_MISSING 16

static NqMarking *
mark (const NqReading *reading, NqProgress progress)
{
  guint size = nq_reading_get_common_size (reading);
  NqMarking *marking = nq_marking_new (reading->boards, progress);

  if (marking != NULL && size > 0 && size <= LARGEST_SIZE_CHECKED_FOR_MISSING)
    nq_marking_find_missing (marking, size, progress);

  return marking;
}

static void
read_in_worker (NqWorker *worker, gpointer data)
{
  NqReadTask *task = data;
  NqProgress progress = nq_worker_get_progress (worker);
  const char *bytes = NULL;
  gsize length = 0;

  if (task->stream != NULL)
    task->text = nq_load_stream (task->stream, nq_worker_get_cancellable (worker), &task->error);
  else if (task->text == NULL)
    task->text = nq_load_file (task->path, nq_worker_get_cancellable (worker), &task->error);
  if (task->text != NULL)
    {
      bytes = g_bytes_get_data (task->text, &length);
      task->reading = nq_read_boards (bytes, length, task->hints, progress, &task->error);
    }

  if (g_error_matches (task->error, NQ_ERROR, NQ_ERROR_AMBIGUOUS))
    task->choices = nq_list_readings (bytes, length, task->likely_size, progress);
  else
    g_clear_pointer (&task->text, g_bytes_unref);

  if (task->reading == NULL)
    nq_prefix_error_with_file (&task->error, task->path);
  else if (task->reading->boards->len > 1)
    task->marking = mark (task->reading, progress);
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
  g_clear_pointer (&task->marking, nq_marking_free);
  g_clear_pointer (&task->reading, nq_reading_free);
}

const NqTaskKind nq_read_task = { sizeof (NqReadTask), read_in_worker, task_clear };
