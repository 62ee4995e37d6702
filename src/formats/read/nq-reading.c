/* The result of reading a text, the checks that every form of board goes through, and errors that
 * say on which line the fault is. */

#include "nq-reading.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

static void
release_board (gpointer board)
{
  if (board != NULL)
    nq_board_unref (board);
}

NqReading *
nq_reading_new (NqReadingHints hints, NqPacer pacer)
{
  NqReading *self = g_new0 (NqReading, 1);

  self->hints = hints;
  self->pacer = pacer;
  self->boards = g_ptr_array_new_with_free_func (release_board);
  self->sources = g_array_new (FALSE, FALSE, sizeof (NqSource));

  return self;
}

void
nq_reading_free (NqReading *self)
{
  g_ptr_array_unref (self->boards);
  g_array_unref (self->sources);
  g_free (self);
}

/**
 * nq_reading_add:
 * @board: (transfer full) (nullable): the next one, or %NULL to keep its place
 *
 * Returns: %FALSE if that is one board too many
 */
gboolean
nq_reading_add (NqReading *self, NqBoard *board, NqForm form, GError **error)
{
  g_ptr_array_add (self->boards, board);
  g_array_append_vals (self->sources, &(NqSource){ form }, 1);
  self->has_form[form] |= board != NULL;

  return nq_check_board_count (self->boards->len, error);
}

/**
 * nq_reading_add_listed:
 * @queens: (nullable) (element-type NqSquare): on the board, in any order, as are @crosses
 *
 * Adds a board whose squares were named one by one, and so may contradict each other.
 */
gboolean
nq_reading_add_listed (NqReading *self,
                       guint size,
                       const GArray *queens,
                       const GArray *crosses,
                       NqForm form,
                       guint line,
                       GError **error)
{
  NqSquares listed = nq_squares_from_array (queens);
  NqSquares blocked = nq_squares_from_array (crosses);
  g_autoptr (NqBoard) board = NULL;

  for (guint i = 0; i < listed.length + blocked.length; i++)
    if (!nq_check_on_board (i < listed.length ? listed.items[i] : blocked.items[i - listed.length],
                            size, line, error))
      return FALSE;

  board = nq_board_new_full (size, listed, NQ_NO_SQUARES, blocked, &self->pacer);
  if (nq_board_get_queens (board).length != listed.length)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("Two queens are on one square."));

  for (guint i = 0; i < listed.length && nq_pacer_add (&self->pacer, 1); i++)
    if (nq_board_has_cross (board, listed.items[i]))
      return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                              _ ("Row %u, column %u has a queen but is blocked."),
                              listed.items[i].row + 1, listed.items[i].column + 1);

  return nq_reading_add (self, g_steal_pointer (&board), form, error);
}

/**
 * nq_reading_get_common_size:
 *
 * Returns: the size of every board, or 0 if they differ
 */
guint
nq_reading_get_common_size (const NqReading *self)
{
  guint size = nq_board_get_size (g_ptr_array_index (self->boards, 0));

  for (guint i = 1; i < self->boards->len; i++)
    if (nq_board_get_size (g_ptr_array_index (self->boards, i)) != size)
      return 0;

  return size;
}

gboolean
nq_check_on_board (NqSquare square, guint size, guint line, GError **error)
{
  return MAX (square.row, square.column) < size ||
         nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("A square is off the %u×%u board."),
                          size, size);
}

gboolean
nq_check_bracket_depth (guint depth, guint line, GError **error)
{
  return depth <= NQ_MAX_BRACKET_DEPTH ||
         nq_fail_at_line (error, NQ_ERROR_LIMIT, line,
                          _ ("Brackets are nested deeper than the limit of %u."),
                          NQ_MAX_BRACKET_DEPTH);
}

gboolean
nq_check_board_count (guint n_boards, GError **error)
{
  return n_boards <= NQ_MAX_BOARDS ||
         nq_fail (error, NQ_ERROR_LIMIT, _ ("The text holds more boards than the limit of %s."),
                  nq_digits (NQ_MAX_BOARDS).text);
}

gboolean
nq_check_stated_size (const NqReading *self, guint size, guint line, GError **error)
{
  return self->hints.size == 0 || self->hints.size == size ||
         nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("The board is of size %u, not %u."),
                          size, self->hints.size);
}

/**
 * nq_size_of_algebraic:
 * @largest_coordinate: among their files and ranks, from 0
 *
 * Returns: the size of the board that so many squares fill, else 8 if they fit that, else 0
 */
guint
nq_size_of_algebraic (guint n_squares, guint32 largest_coordinate)
{
  if (largest_coordinate < n_squares)
    return n_squares;

  return largest_coordinate < 8 ? 8 : 0;
}

/**
 * nq_fail_at_line:
 * @line: counted from 1
 *
 * Sets @error to a message that begins with its line number.
 *
 * Returns: %FALSE, for the caller to pass on
 */
gboolean
nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a line number, and a sentence that says what is wrong there */
  return nq_fail (error, code, _ ("Line %u: %s"), line, cause);
}

gboolean
nq_fail_as_left_over (GError **error, guint line)
{
  return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                          _ ("This looks like part of a board, but belongs to none."));
}

gboolean
nq_fail_at_word (GError **error, guint line, const char *start, const char *end)
{
  g_autofree char *excerpt = nq_excerpt (start, end - start);

  return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                          _ ("“%s” is neither a square nor a column number."), excerpt);
}
