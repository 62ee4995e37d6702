/* Marks the files of a whole class in a worker, and keeps only a verdict on each. */

#include "nq-class-task.h"

#include "nq-files.h"
#include "nq-narrate-cause.h"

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
  g_autofree char *verdict =
      homework != NULL ? nq_narrate_homework_in_brief (homework) : g_strdup (error->message);

  return (NqFileVerdict){ g_strdup (path), g_strjoin ("\n", name, verdict, NULL),
                          homework == NULL || !nq_homework_is_right (homework) };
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
