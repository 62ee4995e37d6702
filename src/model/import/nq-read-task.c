/* Loads a text, or the files of a whole class, and marks them in a worker. */

#include "nq-read-task.h"

#include "nq-error.h"
#include "nq-files.h"
#include "nq-narrate-cause.h"
#include "nq-reader.h"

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
      task->homework = nq_homework_new (task->text, task->hints, NQ_DEMAND_ALL_IF_SEVERAL, FALSE,
                                        progress, &task->error);
    }

  if (g_error_matches (task->error, NQ_ERROR, NQ_ERROR_AMBIGUOUS))
    task->choices = nq_list_readings (bytes, length, task->likely_size, progress);
  else
    g_clear_pointer (&task->text, g_bytes_unref);

  if (task->homework == NULL)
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

static NqFileVerdict
mark_file (NqWorker *worker, const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  g_autofree char *name = nq_printable_name (base);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = nq_load_file (path, nq_worker_get_cancellable (worker), &error);
  g_autoptr (NqHomework) homework =
      text != NULL ? nq_homework_new (text, (NqReadingHints){ 0 }, NQ_DEMAND_ALL_IF_SEVERAL, FALSE,
                                      nq_worker_get_progress (worker), &error)
                   : NULL;
  g_autofree char *figures = NULL;
  g_autofree char *cause = NULL;

  if (homework == NULL)
    return (NqFileVerdict){ g_strdup (path), g_strjoin ("\n", name, error->message, NULL), TRUE };

  figures = nq_narrate_homework (homework);
  cause = nq_narrate_cause (homework);

  return (NqFileVerdict){ g_strdup (path),
                          homework->size > 0 && homework->reading->boards->len > 0
                              ? g_strdup_printf ("%s\nN=%u, %s%s%s", name, homework->size, figures,
                                                 cause != NULL ? " " : "",
                                                 cause != NULL ? cause : "")
                              : g_strjoin ("\n", name, figures, cause, NULL),
                          !nq_homework_is_right (homework) };
}

static void
file_verdict_clear (gpointer data)
{
  g_free (((NqFileVerdict *) data)->path);
  g_free (((NqFileVerdict *) data)->label);
}

static void
mark_class_in_worker (NqWorker *worker, gpointer data)
{
  NqClassTask *task = data;

  task->verdicts = g_array_new (FALSE, FALSE, sizeof (NqFileVerdict));
  g_array_set_clear_func (task->verdicts, file_verdict_clear);

  for (char **path = task->paths;
       *path != NULL && nq_progress_report (nq_worker_get_progress (worker), 0, 0); path++)
    {
      NqFileVerdict verdict = mark_file (worker, *path);

      g_array_append_val (task->verdicts, verdict);
    }
}

static void
class_task_clear (gpointer data)
{
  NqClassTask *task = data;

  g_strfreev (task->paths);
  g_clear_pointer (&task->verdicts, g_array_unref);
}

const NqTaskKind nq_class_task = { sizeof (NqClassTask), mark_class_in_worker, class_task_clear };
