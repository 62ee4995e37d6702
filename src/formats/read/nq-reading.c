/* The result of reading a text, and errors that say on which line the fault is. */

#include "nq-reading.h"

#include "nq-i18n.h"

/* Takes @text. */
NqReading *
nq_reading_new (char *text, NqReadingHints hints)
{
  NqReading *self = g_atomic_rc_box_new0 (NqReading);

  self->text = text;
  self->hints = hints;
  self->boards = nq_board_array_new ();
  self->sources = g_array_new (FALSE, FALSE, sizeof (NqSource));
  self->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_run_free);
  self->claims = g_array_new (FALSE, FALSE, sizeof (NqClaim));
  self->parts = g_array_new (FALSE, FALSE, sizeof (NqPart));

  return self;
}

NqReading *
nq_reading_ref (NqReading *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
reading_clear (gpointer data)
{
  NqReading *self = data;

  g_free (self->text);
  g_ptr_array_unref (self->boards);
  g_array_unref (self->sources);
  g_ptr_array_unref (self->runs);
  g_array_unref (self->claims);
  g_array_unref (self->parts);
}

void
nq_reading_unref (NqReading *self)
{
  g_atomic_rc_box_release_full (self, reading_clear);
}

/* Returns the size of every board, or 0 if they differ or there is none. */
guint
nq_reading_get_common_size (const NqReading *self)
{
  guint size = self->boards->len > 0 ? nq_board_get_size (self->boards->pdata[0]) : 0;

  for (guint i = 1; i < self->boards->len; i++)
    if (nq_board_get_size (self->boards->pdata[i]) != size)
      return 0;

  return size;
}

/* Returns the size of the board that so many squares fill, else 8 if they fit that, else 0. */
guint
nq_size_of_algebraic (guint n_squares, guint32 largest_coordinate)
{
  if (largest_coordinate < n_squares)
    return n_squares;

  return largest_coordinate < 8 ? 8 : 0;
}

/* Lines count from 1. A final line end begins no new line. */
guint
nq_find_line (const char *text, guint32 offset)
{
  guint line = 1;

  for (guint32 i = 0; i < offset; i++)
    line += text[i] == '\n' && text[i + 1] != '\0';

  return line;
}

/* Sets @error to a message that begins with its line, and returns FALSE to be passed on. */
gboolean
nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a line number, and a sentence that says what is wrong there */
  nq_fail (error, code, _ ("Line %u: %s"), line, cause);
  if (error != NULL)
    nq_error_set_line (*error, line);

  return FALSE;
}
