#include "nq-output.h"

#include "nq-files.h"

struct _NqOutput
{
  char *path;      /* NULL for standard output */
  NqNewFile *file; /* opened by the first flush */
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

void
nq_output_free (NqOutput *self)
{
  g_clear_pointer (&self->file, nq_new_file_free);
  g_string_free (self->text, TRUE);
  g_free (self->path);
  g_free (self);
}

/**
 * nq_output_set_target:
 * @path: (nullable): %NULL or `-` for standard output
 */
void
nq_output_set_target (NqOutput *self, const char *path, NqFormat format)
{
  self->writer.format = format;
  self->path = g_strcmp0 (path, "-") != 0 ? g_strdup (path) : NULL;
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

static gboolean
fail_to_write (NqOutput *self, GError **error)
{
  nq_prefix_error_with_file (error, self->path);

  return FALSE;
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

  if (self->file == NULL)
    self->file = nq_new_file_open (self->path, error);

  if (self->file == NULL ||
      !nq_new_file_write (self->file, self->text->str, self->text->len, error))
    return fail_to_write (self, error);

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
  return nq_output_flush (self, error) &&
         (self->file == NULL || nq_new_file_commit (self->file, error) ||
          fail_to_write (self, error));
}
