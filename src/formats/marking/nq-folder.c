/* Finds the programs' output in a folder of submissions, among their source code and binaries. */

#include "nq-folder.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "nq-decode.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-marks.h"
#include "nq-number.h"

#define SAMPLE_BYTES 4096

/* A list, and not the desktop's MIME types, so that a class gets the same marks on any computer.
 * It also has the documents that begin as text does. */
#define SOURCE_ENDINGS                                                                             \
  "ada|adb|ads|asm|bas|bash|bat|c|c\\+\\+|cbl|cc|cjs|cl|clj|cmake|cob|cpp|cs|csproj|css|cu|cxx|d|" \
  "dart|el|elm|erl|ex|exs|f|f90|f95|for|fs|go|gradle|groovy|h|hh|hpp|hs|iml|ipynb|java|jl|js|jsx|" \
  "kt|kts|lisp|lua|m|mjs|mk|ml|mod|mzn|nim|pas|pdf|php|pl|pp|pro|ps1|py|pyw|r|rb|rexx|rkt|rs|s|"   \
  "scala|scm|sh|sln|sql|swift|tcl|toml|ts|tsx|vb|zig"
#define SOURCE_NAMES "\\.(" SOURCE_ENDINGS ")$|^(makefile|cmakelists\\.txt|dockerfile|pom\\.xml)$"

typedef enum
{
  FILE_FOLDER,
  FILE_OUTPUT,
  FILE_PASSED_OVER,
  FILE_MARKS, /* that were saved beside the submissions */
} FileKind;

typedef struct
{
  const char *root;
  GRegex *source_names;
  GPtrArray *outputs;
  GQueue folders; /* that are still to be listed. All paths are relative to the root */
  guint n_entries;
  guint n_passed_over;
} Walk;

/* A file that cannot be opened counts as output, so that its error is told. */
static FileKind
classify_by_start (const char *path)
{
  char sample[SAMPLE_BYTES];
  FILE *file = g_fopen (path, "rbe");
  g_autofree char *text = NULL;
  gsize length;

  if (file == NULL)
    return FILE_OUTPUT;

  length = fread (sample, 1, sizeof sample, file);
  fclose (file);
  text = nq_decode_text (sample, length, &(NqPacer){ 0 }, NULL);
  if (text == NULL || g_str_has_prefix (text, "#!/"))
    return FILE_PASSED_OVER;

  return g_str_has_prefix (text, NQ_MARKS_HEADING) ? FILE_MARKS : FILE_OUTPUT;
}

/* What is named as a text is always marked, so that a stray byte takes no student off the list. */
static FileKind
classify (const Walk *self, const char *path, const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  GStatBuf status;

  if (g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode))
    return FILE_FOLDER;
  if (g_regex_match (self->source_names, lower, 0, NULL))
    return FILE_PASSED_OVER;

  /* A pipe would never end, and a link to a folder could lead anywhere. */
  if (g_stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return FILE_PASSED_OVER;

  return g_str_has_suffix (lower, ".txt") ? FILE_OUTPUT : classify_by_start (path);
}

static void
add_entry (Walk *self, const char *folder, const char *name)
{
  g_autofree char *relative = g_build_filename (folder, name, NULL);
  g_autofree char *path = g_build_filename (self->root, relative, NULL);
  FileKind kind = classify (self, path, name);

  if (kind == FILE_FOLDER)
    g_queue_push_tail (&self->folders, g_steal_pointer (&relative));
  else if (kind == FILE_OUTPUT)
    g_ptr_array_add (self->outputs, g_steal_pointer (&relative));
  else if (kind == FILE_PASSED_OVER)
    self->n_passed_over++;
}

/* A folder that cannot be opened is kept like a file, so that its error is told. */
static gboolean
add_entries (Walk *self, const char *folder, NqProgress progress, GError **error)
{
  g_autofree char *path = g_build_filename (self->root, folder, NULL);
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  const char *name;

  if (entries == NULL)
    {
      g_ptr_array_add (self->outputs, g_strdup (folder));
      return TRUE;
    }

  while ((name = g_dir_read_name (entries)) != NULL)
    {
      if (!nq_progress_report (progress, 0, 0))
        return nq_fail_cancelled (error);
      if (++self->n_entries > NQ_MAX_FOLDER_ENTRIES)
        return nq_fail (error, NQ_ERROR_LIMIT, _ ("The folder has more than %s files."),
                        nq_digits (NQ_MAX_FOLDER_ENTRIES).text);
      if (name[0] != '.')
        add_entry (self, folder, name);
    }

  return TRUE;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/**
 * nq_list_folder:
 * @n_passed_over: grows by the files of source code and the binaries. Hidden ones do not count
 *
 * Returns: (transfer full) (nullable): the other files at any depth, at least one, as paths from
 *   @path. Their order is that of their bytes, and so the same in every locale
 */
GPtrArray *
nq_list_folder (const char *path, guint *n_passed_over, NqProgress progress, GError **error)
{
  g_autoptr (GRegex) source_names = g_regex_new (SOURCE_NAMES, G_REGEX_RAW, 0, NULL);
  g_autoptr (GPtrArray) outputs = g_ptr_array_new_with_free_func (g_free);
  Walk walk = { path, source_names, outputs };
  gboolean ok = add_entries (&walk, "", progress, error);

  while (ok && walk.folders.length > 0)
    {
      g_autofree char *folder = g_queue_pop_head (&walk.folders);

      ok = add_entries (&walk, folder, progress, error);
    }
  g_queue_clear_full (&walk.folders, g_free);
  if (!ok)
    return NULL;

  *n_passed_over += walk.n_passed_over;
  if (outputs->len == 0)
    {
      nq_fail (
          error, NQ_ERROR_NO_BOARD, "%s",
          walk.n_passed_over == 0
              ? _ ("The folder has no files.")
              : _ ("The folder has only source code and binaries. Run the programs, and save what they print."));
      return NULL;
    }

  g_ptr_array_sort (outputs, compare_paths);

  return g_steal_pointer (&outputs);
}
