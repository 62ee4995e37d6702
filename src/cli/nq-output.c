#include "nq-output.h"

#include <gio/gunixoutputstream.h>
#include <stdlib.h>
#include <unistd.h>

struct _NqOutput
{
  GFile *file; /* NULL for standard output */
  gboolean file_is_new;
  GOutputStream *stream; /* opened by the first flush */
  NqWriter writer;
  GString *text; /* not yet flushed */
  GError *drain_error;
};

static gboolean
drain_cb (gpointer data)
{
  NqOutput *self = data;

  return self->drain_error == NULL && nq_output_flush (self, &self->drain_error);
}

/**
 * nq_output_new:
 *
 * Returns: (transfer full): an output to standard output, in the default format
 */
NqOutput *
nq_output_new (void)
{
  NqOutput *self = g_new0 (NqOutput, 1);

  self->text = g_string_new (NULL);
  self->writer = (NqWriter){ .drain = drain_cb, .drain_data = self };

  return self;
}

/* A cancelled close drops the temporary file that was to replace the old one. */
static void
abandon_file (NqOutput *self)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_output_stream_close (self->stream, cancelled, NULL);
  if (self->file_is_new)
    g_file_delete (self->file, NULL, NULL);
}

void
nq_output_free (NqOutput *self)
{
  if (self->file != NULL && self->stream != NULL)
    abandon_file (self);

  g_clear_object (&self->stream);
  g_clear_object (&self->file);
  g_string_free (self->text, TRUE);
  g_free (self);
}

/**
 * nq_output_set_target:
 * @path: (nullable): %NULL or `-` for standard output
 */
void
nq_output_set_target (NqOutput *self, const char *path, NqFormat format)
{
  g_autofree char *real_path = NULL;

  self->writer.format = format;
  if (path == NULL || g_str_equal (path, "-"))
    return;

  /* Through a symbolic link, GIO would overwrite the file in place. */
  real_path = realpath (path, NULL);

  /* The local file system by name, so that no desktop service is started for one file. */
  self->file = g_vfs_get_file_for_path (g_vfs_get_local (), real_path != NULL ? real_path : path);
}

/**
 * nq_output_get_text:
 *
 * Returns: (transfer none): what is to be written next, for appending to
 */
GString *
nq_output_get_text (NqOutput *self)
{
  return self->text;
}

/**
 * nq_output_add_board:
 *
 * Returns: %FALSE if the format cannot hold @board, or a write failed
 */
gboolean
nq_output_add_board (NqOutput *self, const NqBoard *board, GError **error)
{
  if (!nq_format_can_hold (self->writer.format, board, error))
    return FALSE;

  nq_writer_append (&self->writer, board, self->text);
  if (self->drain_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->drain_error));
      return FALSE;
    }

  return nq_output_flush_if_full (self, error);
}

gboolean
nq_output_flush_if_full (NqOutput *self, GError **error)
{
  return self->text->len < NQ_WRITER_CHUNK_BYTES || nq_output_flush (self, error);
}

static GOutputStream *
open_stream (NqOutput *self, GError **error)
{
  if (self->file == NULL)
    return g_unix_output_stream_new (STDOUT_FILENO, FALSE);

  /* A device or a pipe can be written to, but not replaced. */
  if (g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    return G_OUTPUT_STREAM (g_file_append_to (self->file, G_FILE_CREATE_NONE, NULL, error));

  self->file_is_new = g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                                              NULL) == G_FILE_TYPE_UNKNOWN;

  return G_OUTPUT_STREAM (
      g_file_replace (self->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
}

/**
 * nq_output_flush:
 *
 * Writes what has gathered, so that a reader need not wait for what is slow to come.
 */
gboolean
nq_output_flush (NqOutput *self, GError **error)
{
  if (self->text->len == 0)
    return TRUE;

  if (self->stream == NULL)
    self->stream = open_stream (self, error);

  if (self->stream == NULL || !g_output_stream_write_all (self->stream, self->text->str,
                                                          self->text->len, NULL, NULL, error))
    return FALSE;

  g_string_truncate (self->text, 0);

  return TRUE;
}

/**
 * nq_output_finish:
 *
 * Writes the rest and puts the file in place. With nothing to write, no file is touched.
 */
gboolean
nq_output_finish (NqOutput *self, GError **error)
{
  if (!nq_output_flush (self, error) ||
      (self->stream != NULL && !g_output_stream_close (self->stream, NULL, error)))
    return FALSE;

  g_clear_object (&self->stream);

  return TRUE;
}
