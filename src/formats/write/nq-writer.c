#include "nq-writer.h"

#include "nq-cells.h"
#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-reading.h"

#define LARGEST_DEFAULT_GRID 64

static const char *const format_names[] = {
  [NQ_FORMAT_GRID] = "grid", [NQ_FORMAT_MATRIX] = "matrix", [NQ_FORMAT_LIST] = "list",
  [NQ_FORMAT_JSON] = "json", [NQ_FORMAT_FEN] = "fen",       [NQ_FORMAT_SQUARES] = "squares",
  [NQ_FORMAT_SVG] = "svg",   [NQ_FORMAT_PNG] = "png",       [NQ_FORMAT_PDF] = "pdf",
};

/**
 * nq_format_from_name:
 *
 * Returns: whether @name, in any case, is that of a format
 */
gboolean
nq_format_from_name (const char *name, NqFormat *format)
{
  for (NqFormat candidate = NQ_FORMAT_GRID; candidate < G_N_ELEMENTS (format_names); candidate++)
    if (g_ascii_strcasecmp (name, format_names[candidate]) == 0)
      {
        *format = candidate;
        return TRUE;
      }

  return FALSE;
}

/**
 * nq_format_from_path:
 *
 * Returns: whether the ending of @path is the name of a format
 */
gboolean
nq_format_from_path (const char *path, NqFormat *format)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && nq_format_from_name (dot + 1, format);
}

const char *
nq_format_get_name (NqFormat format)
{
  return format_names[format];
}

gboolean
nq_format_is_picture (NqFormat format)
{
  return format >= NQ_FORMAT_SVG;
}

static gboolean
has_shared_row (NqSquares queens)
{
  for (guint i = 1; i < queens.length; i++)
    if (queens.items[i].row == queens.items[i - 1].row)
      return TRUE;

  return FALSE;
}

static gboolean
squares_give_size (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  guint32 most = 0;

  for (guint i = 0; i < queens.length; i++)
    most = MAX (most, MAX (size - 1 - queens.items[i].row, queens.items[i].column));

  return size <= NQ_MOST_FILES && queens.length > 0 &&
         nq_size_of_algebraic (queens.length, most) == size;
}

/**
 * nq_format_can_hold:
 *
 * Returns: whether @board would read back with the same size, queens and crosses
 */
gboolean
nq_format_can_hold (NqFormat format, const NqBoard *board, GError **error)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  const char *loss = NULL;

  if (format == NQ_FORMAT_DEFAULT || format == NQ_FORMAT_JSON || nq_format_is_picture (format))
    return TRUE;

  if ((format == NQ_FORMAT_GRID || format == NQ_FORMAT_MATRIX) && size > NQ_MAX_GRID_SIZE)
    {
      g_set_error (error, NQ_ERROR, NQ_ERROR_LIMIT,
                   _ ("A grid or a matrix takes sizes up to %s; use the list or json format."),
                   nq_digits (NQ_MAX_GRID_SIZE).text);
      return FALSE;
    }

  if (format != NQ_FORMAT_GRID && nq_board_get_crosses (board).length > 0)
    loss = _ ("This format cannot show crossed-out squares; use the json format.");
  else if (format == NQ_FORMAT_LIST && has_shared_row (queens))
    loss = _ ("A list cannot show two queens in one row; use the json format.");
  else if ((format == NQ_FORMAT_MATRIX || format == NQ_FORMAT_FEN) && size == 1 &&
           queens.length == 0)
    loss = _ ("In this format the empty 1×1 board would read back as a list; use the json format.");
  else if (format == NQ_FORMAT_SQUARES && !squares_give_size (board))
    loss = _ (
        "Algebraic squares go up to size 26, and these would not give the board’s size; use the json format.");

  if (loss != NULL)
    g_set_error_literal (error, NQ_ERROR, NQ_ERROR_LOSSY, loss);

  return loss == NULL;
}

static NqFormat
choose_default (const NqBoard *board)
{
  if (nq_board_get_size (board) <= LARGEST_DEFAULT_GRID)
    return NQ_FORMAT_GRID;

  return nq_format_can_hold (NQ_FORMAT_LIST, board, NULL) ? NQ_FORMAT_LIST : NQ_FORMAT_JSON;
}

/* Not printf: with ten million numbers to write, that would be most of the time. */
static void
append_number (GString *text, guint32 number)
{
  char digits[10];
  gsize start = sizeof digits;

  do
    digits[--start] = (char) ('0' + number % 10);
  while ((number /= 10) != 0);

  g_string_append_len (text, digits + start, (gssize) (sizeof digits - start));
}

/* Returns whether to go on. */
static gboolean
drain (const NqWriter *self, const GString *text)
{
  return self->drain == NULL || text->len < NQ_WRITER_CHUNK_BYTES || self->drain (self->drain_data);
}

static void
append_cells (GString *text, const NqBoard *board, char queen, char empty)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  NqSquares crosses = nq_board_get_crosses (board);

  for (guint row = 0; row < size; row++)
    for (guint column = 0; column < size; column++)
      {
        NqSquare square = { row, column };

        if (nq_squares_take (&queens, square))
          g_string_append_c (text, queen);
        else if (nq_squares_take (&crosses, square))
          g_string_append (text, "×");
        else
          g_string_append_c (text, empty);

        g_string_append_c (text, column + 1 < size ? ' ' : '\n');
      }
}

static void
append_list (const NqWriter *self, GString *text, const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  guint next = 0;

  for (guint row = 0; row < size && drain (self, text); row++)
    {
      if (next < queens.length && queens.items[next].row == row)
        append_number (text, queens.items[next++].column + 1);
      else
        g_string_append_c (text, '-');

      g_string_append_c (text, row + 1 < size ? ' ' : '\n');
    }
}

static void
append_fen (const NqWriter *self, GString *text, const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  guint next = 0;

  for (guint row = 0; row < size && drain (self, text); row++)
    {
      guint column = 0;

      for (; next < queens.length && queens.items[next].row == row; next++)
        {
          if (queens.items[next].column > column)
            append_number (text, queens.items[next].column - column);
          g_string_append_c (text, 'Q');
          column = queens.items[next].column + 1;
        }

      if (column < size)
        append_number (text, size - column);
      g_string_append_c (text, row + 1 < size ? '/' : '\n');
    }
}

/* File by file, as chess players list them. */
static void
append_squares (GString *text, const NqBoard *board)
{
  guint size = nq_board_get_size (board);

  for (guint32 column = 0; column < size; column++)
    for (guint32 rank = 1; rank <= size; rank++)
      if (nq_board_has_queen (board, (NqSquare){ size - rank, column }))
        g_string_append_printf (text, "%c%u ", 'a' + column, rank);

  text->str[text->len - 1] = '\n';
}

static void
append_json_member (const NqWriter *self, GString *text, const char *key, NqSquares squares)
{
  g_string_append_printf (text, ",\"%s\":[", key);
  for (guint i = 0; i < squares.length && drain (self, text); i++)
    {
      g_string_append (text, i == 0 ? "[" : ",[");
      append_number (text, squares.items[i].row + 1);
      g_string_append_c (text, ',');
      append_number (text, squares.items[i].column + 1);
      g_string_append_c (text, ']');
    }
  g_string_append_c (text, ']');
}

static void
append_json (const NqWriter *self, GString *text, const NqBoard *board)
{
  g_string_append (text, "{\"n\":");
  append_number (text, nq_board_get_size (board));
  append_json_member (self, text, "queens", nq_board_get_queens (board));
  append_json_member (self, text, "blocked", nq_board_get_crosses (board));
  if (nq_board_get_givens (board).length > 0)
    append_json_member (self, text, "given", nq_board_get_givens (board));
  g_string_append (text, "}\n");
}

/* Several lists of nothing but ones, on adjacent lines, would read back as a matrix. */
static gboolean
lists_as_ones (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 0; i < queens.length; i++)
    if (queens.items[i].column != 0)
      return FALSE;

  return queens.length > 1 && queens.length == nq_board_get_size (board);
}

/**
 * nq_writer_append:
 * @board: one that nq_format_can_hold() accepts
 *
 * Appends @board to @text, set apart from the board before as its format needs.
 */
void
nq_writer_append (NqWriter *self, const NqBoard *board, GString *text)
{
  NqFormat format = self->format == NQ_FORMAT_DEFAULT ? choose_default (board) : self->format;
  gboolean stands_apart = format == NQ_FORMAT_GRID || format == NQ_FORMAT_MATRIX ||
                          (format == NQ_FORMAT_LIST && lists_as_ones (board)) ||
                          (format == NQ_FORMAT_SQUARES && nq_board_get_queens (board).length == 1);

  if (self->started && (stands_apart || self->gap_needed))
    g_string_append_c (text, '\n');
  self->started = TRUE;
  self->gap_needed = stands_apart;

  if (format == NQ_FORMAT_GRID)
    append_cells (text, board, 'Q', '.');
  else if (format == NQ_FORMAT_MATRIX)
    append_cells (text, board, '1', '0');
  else if (format == NQ_FORMAT_LIST)
    append_list (self, text, board);
  else if (format == NQ_FORMAT_FEN)
    append_fen (self, text, board);
  else if (format == NQ_FORMAT_SQUARES)
    append_squares (text, board);
  else
    append_json (self, text, board);
}
