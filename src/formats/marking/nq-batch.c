/* Loads the files and folders of a class, and marks them all. A file that cannot be loaded is a
 * submission like any other, with an error in place of marks.
 */

#include "nq-batch.h"

#include "nq-folder.h"
#include "nq-i18n.h"
#include "nq-marks.h"

typedef struct
{
  NqBatch *batch;
  NqProgress progress;
  GCancellable *cancellable;
  guint64 n_bytes;
} Loader;

static NqBatch *
batch_new (gboolean is_class, guint n_passed_over)
{
  NqBatch *self = g_atomic_rc_box_new0 (NqBatch);

  self->submissions = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_submission_unref);
  self->is_class = is_class;
  self->n_passed_over = n_passed_over;

  return self;
}

/**
 * nq_batch_new_for_text:
 * @text: (nullable): that has no file; %NULL if it could not be had, because of @error
 */
NqBatch *
nq_batch_new_for_text (GBytes *text, const GError *error)
{
  NqBatch *self = batch_new (FALSE, 0);

  g_ptr_array_add (self->submissions, nq_submission_new ("-", NULL, text, error));

  return self;
}

static gboolean
can_go_on (const Loader *self)
{
  return self->n_bytes <= (guint64) NQ_MAX_CLASS_MIB << 20 &&
         nq_progress_report (self->progress, 0, 0);
}

static void
add_submission (Loader *self,
                const char *name,
                const char *title,
                GBytes *bytes,
                const GError *error)
{
  g_autofree char *printable = nq_printable_name (title);

  self->n_bytes += bytes != NULL ? g_bytes_get_size (bytes) : 0;
  g_ptr_array_add (self->batch->submissions, nq_submission_new (name, printable, bytes, error));
}

static void
add_file (Loader *self, const char *path, const char *name, const char *title)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nq_load_file (path, self->cancellable, &error);

  add_submission (self, name, title, bytes, error);
}

/* Titles leave out the folder if that @is_alone. */
static void
add_folder (Loader *self, const char *path, const char *name, const char *title, gboolean is_alone)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files =
      nq_list_folder (path, &self->batch->n_passed_over, self->progress, &error);

  self->batch->is_class |= files != NULL;
  if (files == NULL)
    add_submission (self, name, title, NULL, error);

  for (guint i = 0; files != NULL && i < files->len && can_go_on (self); i++)
    {
      g_autofree char *file_path = g_build_filename (path, files->pdata[i], NULL);
      g_autofree char *file_name = g_build_filename (name, files->pdata[i], NULL);
      g_autofree char *file_title = g_build_filename (is_alone ? "" : title, files->pdata[i], NULL);

      add_file (self, file_path, file_name, file_title);
    }
}

/* Returns how many bytes of each path name the folder that holds them all. Titles leave those
 * out, and so tell ann/out.txt from bob/out.txt. */
static gsize
measure_common_folder (GStrv paths)
{
  gsize length = 0;

  for (gsize at = 0; paths[0][at] != '\0'; at++)
    {
      for (guint i = 1; paths[i] != NULL; i++)
        if (paths[i][at] != paths[0][at])
          return length;
      if (paths[0][at] == G_DIR_SEPARATOR && paths[0][at + 1] != '\0')
        length = at + 1;
    }

  return length;
}

/**
 * nq_batch_load:
 * @paths: of files and folders, at least one
 * @names: for each of them, as the marks are to give it
 *
 * Returns: (transfer full): not yet marked, and not to be trusted if @progress gave up
 */
NqBatch *
nq_batch_load (GStrv paths, GStrv names, NqProgress progress, GCancellable *cancellable)
{
  gboolean is_alone = paths[1] == NULL;
  g_autoptr (NqBatch) self = batch_new (!is_alone, 0);
  g_autoptr (GError) error = NULL;
  Loader loader = { self, progress, cancellable };
  gsize common = measure_common_folder (paths);

  for (guint i = 0; paths[i] != NULL && can_go_on (&loader); i++)
    if (g_file_test (paths[i], G_FILE_TEST_IS_DIR))
      add_folder (&loader, paths[i], names[i], paths[i] + common, is_alone);
    else
      add_file (&loader, paths[i], names[i], paths[i] + common);

  if (can_go_on (&loader))
    return g_steal_pointer (&self);

  nq_fail (&error, NQ_ERROR_LIMIT,
           _ ("Together the files are longer than the limit of %u MiB. Open fewer at a time."),
           NQ_MAX_CLASS_MIB);

  return nq_batch_new_for_text (NULL, error);
}

NqBatch *
nq_batch_ref (NqBatch *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
batch_clear (gpointer data)
{
  g_ptr_array_unref (((NqBatch *) data)->submissions);
}

void
nq_batch_unref (NqBatch *self)
{
  g_atomic_rc_box_release_full (self, batch_clear);
}

NqBatch *
nq_batch_copy (const NqBatch *self)
{
  NqBatch *copy = batch_new (self->is_class, self->n_passed_over);

  for (guint i = 0; i < self->submissions->len; i++)
    g_ptr_array_add (copy->submissions, nq_submission_ref (nq_batch_get (self, i)));

  return copy;
}

/* Returns the same batch, in which one submission waits to be read as @choice says. */
NqBatch *
nq_batch_choose (const NqBatch *self, guint index, NqReadingHints choice)
{
  NqBatch *chosen = nq_batch_copy (self);
  g_autoptr (NqSubmission) before = nq_batch_get (chosen, index);

  chosen->submissions->pdata[index] = nq_submission_choose (before, choice);

  return chosen;
}

gboolean
nq_batch_is_marked_for (const NqBatch *self, NqAsked asked)
{
  for (guint i = 0; i < self->submissions->len; i++)
    if (!nq_submission_is_marked_for (nq_batch_get (self, i), asked))
      return FALSE;

  return TRUE;
}

/* Marks one submission of a copy that nobody else has yet. Threads may each mark their own. */
void
nq_batch_mark (NqBatch *self, guint index, NqAsked asked, NqProgress progress)
{
  g_autoptr (NqSubmission) before = nq_batch_get (self, index);

  self->submissions->pdata[index] = nq_submission_mark (before, asked, progress);
}

/* Of a batch that has been marked. It is what `check --format csv` prints. */
char *
nq_batch_to_csv (const NqBatch *self)
{
  GString *text = g_string_new (NQ_MARKS_HEADING);

  for (guint i = 0; i < self->submissions->len; i++)
    nq_append_mark (text, nq_batch_get (self, i)->name, nq_batch_get (self, i)->homework, TRUE);

  return g_string_free (text, FALSE);
}
