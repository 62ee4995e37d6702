/* Turns a mode's board or document into a text, a picture or a file, in a worker. */

#include "nq-export-task.h"

#include "nq-document.h"
#include "nq-files.h"

/* The ending of the file's name wins over the plan, if it names a format that will do. */
static const NqFormat *
choose_format (NqExportPlan plan, const char *path)
{
  gboolean has_own_formats = plan.kind != NULL && plan.kind->formats[0] != NULL;
  const NqFormat *named;

  if (path == NULL)
    return plan.format;

  named = nq_format_find_for_path (has_own_formats ? plan.kind->formats : nq_formats, path);

  /* A document without formats of its own is a text. */
  if (plan.kind != NULL && !has_own_formats && nq_format_is_picture (named))
    return plan.format;

  return named != NULL ? named : plan.format;
}

/**
 * nq_export_task_new:
 *
 * Returns: a task with a copy of all that it needs of @mode
 */
NqExportTask
nq_export_task_new (NqMode *mode, NqExportPlan plan, const char *path)
{
  NqScene scene = nq_mode_get_scene (mode);

  plan.format = choose_format (plan, path);

  return (NqExportTask){
    .plan = plan,
    .path = g_strdup (path),
    .subject = plan.kind != NULL ? plan.kind->dup_subject (mode, &plan) : NULL,
    .attacks = nq_attacks_ref (nq_mode_get_attacks (mode)),
    .search = scene.search != NULL ? nq_search_copy (scene.search) : NULL,
    .from_zero = scene.from_zero,
    .caption = plan.captioned ? g_strdup (nq_mode_get_sentence (mode)) : NULL,
  };
}

/* Takes @text. */
static void
deliver_text (NqExportTask *task, char *text, NqProgress progress)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (task->path == NULL)
    task->text = g_steal_pointer (&bytes);
  else if (nq_progress_report (progress, 0, 0) && !nq_replace_file (task->path, text, &task->error))
    nq_prefix_error_with_file (&task->error, task->path);
}

static void
write_board (NqExportTask *task, NqProgress progress)
{
  const NqBoard *board = nq_attacks_get_board (task->attacks);
  NqWriter writer = { .format = task->plan.format, .progress = progress };
  GString *text;

  if (!nq_format_can_hold (task->plan.format, board, &task->error))
    return;

  text = g_string_new (NULL);
  nq_writer_append (&writer, board, text);
  deliver_text (task, g_string_free (text, FALSE), progress);
}

static void
write_document (NqExportTask *task, NqProgress progress)
{
  g_autoptr (NqNewFile) file = nq_new_file_open (task->path, &task->error);

  if (file == NULL ||
      !task->plan.kind->write (task->subject, &task->plan, file, progress, &task->error) ||
      !nq_new_file_commit (file, &task->error))
    nq_prefix_error_with_file (&task->error, task->path);
}

static void
draw (NqExportTask *task, NqProgress progress)
{
  const NqExportPlan *plan = &task->plan;
  g_autoptr (NqDocument) document =
      plan->kind != NULL
          ? plan->kind->make (task->subject, plan, progress, &task->error)
          : nq_figure_new (task->attacks, task->search, task->caption, task->from_zero);

  if (plan->to_clipboard)
    task->png = nq_document_to_png (document);
  else if (task->path == NULL)
    task->document = g_steal_pointer (&document);
  else if (document != NULL &&
           !nq_write_document (document, plan->format, task->path, progress, &task->error))
    nq_prefix_error_with_file (&task->error, task->path);
}

static void
export_in_worker (NqWorker *worker, gpointer data)
{
  NqExportTask *task = data;
  NqProgress progress = nq_worker_get_progress (worker);

  if (task->path != NULL && !nq_format_fits_path (task->plan.format, task->path, &task->error))
    return;

  if (nq_format_is_picture (task->plan.format))
    draw (task, progress);
  else if (task->plan.kind == NULL)
    write_board (task, progress);
  else if (task->plan.kind->compose != NULL)
    deliver_text (task, task->plan.kind->compose (task->subject, progress), progress);
  else
    write_document (task, progress);
}

static void
task_clear (gpointer data)
{
  NqExportTask *task = data;

  g_free (task->path);
  g_free (task->caption);
  g_clear_error (&task->error);
  g_clear_pointer (&task->text, g_bytes_unref);
  g_clear_pointer (&task->png, g_bytes_unref);
  g_clear_pointer (&task->document, nq_document_free);
  g_clear_pointer (&task->search, nq_search_free);
  nq_attacks_unref (task->attacks);
  if (task->subject != NULL)
    task->plan.kind->free_subject (task->subject);
}

const NqTaskKind nq_export_task = { sizeof (NqExportTask), export_in_worker, task_clear };
