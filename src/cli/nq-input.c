#include "nq-input.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "nq-narrate-reading.h"
#include "nq-reader.h"

#define CHUNK_BYTES 65536

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return FALSE;
}

/* Not g_file_get_contents(): an endless pipe must be given up at the limit. */
static gboolean
load (FILE *file, GString *bytes, GError **error)
{
  char chunk[CHUNK_BYTES];
  struct stat status;
  gsize n_read;

  if (fstat (fileno (file), &status) == 0 &&
      !nq_check_text_length ((guint64) status.st_size, error))
    return FALSE;

  do
    {
      n_read = fread (chunk, 1, sizeof chunk, file);
      if (!nq_check_text_length (bytes->len + n_read, error))
        return FALSE;
      g_string_append_len (bytes, chunk, (gssize) n_read);
    }
  while (n_read == sizeof chunk);

  return !ferror (file) || fail_with_errno (error);
}

static gboolean
load_path (const char *path, GString *bytes, GError **error)
{
  FILE *file = fopen (path, "rb");
  gboolean loaded;

  if (file == NULL)
    return fail_with_errno (error);

  loaded = load (file, bytes, error);
  fclose (file);

  return loaded;
}

/**
 * nq_input_read:
 *
 * Reads the boards of the file that @options name, or of standard input.
 *
 * Returns: (transfer full) (nullable): at least one board
 */
NqReading *
nq_input_read (const NqOptions *options, GError **error)
{
  gboolean from_stdin = g_str_equal (options->operand, "-");
  g_autoptr (GString) bytes = g_string_new (NULL);
  NqReading *reading = NULL;

  if (from_stdin ? load (stdin, bytes, error) : load_path (options->operand, bytes, error))
    reading = nq_read_boards (bytes->str, bytes->len, (NqListStyle){ options->base, options->fill },
                              error);

  if (reading == NULL && !from_stdin)
    {
      g_autofree char *name = g_filename_display_name (options->operand);

      g_prefix_error (error, "%s: ", name);
    }

  return reading;
}

/**
 * nq_input_report:
 *
 * Says on standard error how the input was read.
 */
void
nq_input_report (const NqReading *reading)
{
  g_autofree char *sentence = nq_narrate_reading (reading);

  fprintf (stderr, "%s\n", sentence);
}
