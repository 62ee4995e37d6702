/* Gathers what a command prints, and sends it to its file as text or as a picture. */

#include "nq-output.h"

#include <unistd.h>

#include "nq-document.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-status-line.h"

static gboolean
flush_cb (double fraction, guint64 n_found, gpointer data)
{
  NqOutput *self = data;

  return self->write_error == NULL && nq_output_flush (self, &self->write_error);
}

NqOutput *
nq_output_new (void)
{
  NqOutput *self = g_new0 (NqOutput, 1);

  self->text = g_string_new (NULL);
  self->boards = nq_board_array_new ();
  self->first_number = 1;
  self->writer = (NqWriter){ .progress = { flush_cb, self } };

  return self;
}

void
nq_output_free (NqOutput *self)
{
  g_clear_pointer (&self->file, nq_new_file_free);
  g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->boards);
  g_free (self->title);
  g_free (self->path);
  g_free (self);
}

static gboolean
fail_to_write (NqOutput *self, GError **error)
{
  nq_prefix_error_with_file (error, self->path);

  return FALSE;
}

/**
 * nq_output_set_target:
 * @path: (nullable): %NULL for standard output
 *
 * Returns: %FALSE if the file could not be written, which is better known before a long search
 */
gboolean
nq_output_set_target (NqOutput *self, const char *path, const NqFormat *format, GError **error)
{
  self->writer.format = format;
  self->path = g_strdup (path);

  return self->path == NULL || nq_check_writable (self->path, error) || fail_to_write (self, error);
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

  if (nq_format_is_picture (self->writer.format))
    {
      g_ptr_array_add (self->boards, nq_board_ref ((NqBoard *) board));
      return nq_check_page_count ((self->boards->len - 1) / NQ_BOARDS_PER_SHEET + 1, error);
    }

  nq_writer_append (&self->writer, board, self->text);
  if (self->write_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self->write_error));
      return FALSE;
    }

  return nq_output_flush_if_full (self, error);
}

gboolean
nq_output_flush_if_full (NqOutput *self, GError **error)
{
  return self->text->len < NQ_WRITER_CHUNK_BYTES || nq_output_flush (self, error);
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

static gboolean
page_done_cb (double fraction, guint64 n_found, gpointer progress)
{
  if (nq_status_line_is_due (progress))
    nq_status_line_show (progress, _ ("Drawing: %u%%"), (guint) (100 * fraction));

  return TRUE;
}

/**
 * nq_output_write_document:
 *
 * Writes @document as the whole output, whose format must be a picture.
 */
gboolean
nq_output_write_document (NqOutput *self, NqDocument *document, GError **error)
{
  NqStatusLine progress = nq_status_line_begin ();
  gboolean written;

  if (self->path == NULL && self->writer.format != &nq_format_svg && isatty (STDOUT_FILENO))
    return nq_fail (error, NQ_ERROR_INVALID,
                    _ ("A terminal cannot show this format; use --output."));

  written = nq_write_document (document, self->writer.format, self->path,
                               (NqProgress){ page_done_cb, &progress }, error);
  nq_status_line_end (&progress);

  return written || fail_to_write (self, error);
}

static gboolean
draw_boards (NqOutput *self, GError **error)
{
  g_autoptr (NqAttacks) attacks = NULL;
  g_autoptr (NqDocument) document = NULL;

  if (self->boards->len > 1 || (self->title != NULL && self->writer.format == &nq_format_pdf))
    document = nq_contact_sheet_new (self->boards, self->first_number,
                                     self->title != NULL ? self->title : _ ("Boards"));
  else
    {
      attacks = nq_attacks_new (g_ptr_array_index (self->boards, 0));
      document = nq_figure_new (attacks, NULL, NULL, FALSE);
    }

  return nq_output_write_document (self, document, error);
}

/**
 * nq_output_finish:
 *
 * Writes the rest and puts the file in place. With nothing to write, no file is touched.
 */
gboolean
nq_output_finish (NqOutput *self, GError **error)
{
  if (self->boards->len > 0)
    return draw_boards (self, error);

  return nq_output_flush (self, error) &&
         (self->file == NULL || nq_new_file_commit (self->file, error) ||
          fail_to_write (self, error));
}
