/* Each format, as its functions and then its descriptor, and then the table of all. The
 * window's menus and the command line's --format are made from that table. Last comes the writer
 * of a series of boards, which picks the default format and puts blank lines between them.
 */

#include "nq-format.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-reading.h"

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

static gboolean
keep_going (const GString *text, NqProgress progress)
{
  return text->len < NQ_WRITER_CHUNK_BYTES || nq_progress_report (progress, 0, 0);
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

static gboolean
always (const NqBoard *board)
{
  return TRUE;
}

static void
append_grid (GString *text, const NqBoard *board, NqProgress progress)
{
  append_cells (text, board, 'Q', '.');
}

const NqFormat nq_format_grid = {
  .id = "grid",
  .name = N_ ("_Grid"),
  .endings = { "grid" },
  .holds_crosses = TRUE,
  .draws_squares = TRUE,
  .needs_blank_line = always,
  .append = append_grid,
};

static const char *
find_lone_digit_loss (const NqBoard *board)
{
  if (nq_board_get_size (board) > 1 || nq_board_get_queens (board).length > 0)
    return NULL;

  return _ ("In this format the empty 1×1 board would read back as a list; use the json format.");
}

static void
append_matrix (GString *text, const NqBoard *board, NqProgress progress)
{
  append_cells (text, board, '1', '0');
}

const NqFormat nq_format_matrix = {
  .id = "matrix",
  .name = N_ ("_Matrix"),
  .endings = { "matrix" },
  .draws_squares = TRUE,
  .find_loss = find_lone_digit_loss,
  .needs_blank_line = always,
  .append = append_matrix,
};

static const char *
find_list_loss (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 1; i < queens.length; i++)
    if (queens.items[i].row == queens.items[i - 1].row)
      return _ ("A list cannot show two queens in one row; use the json format.");

  return NULL;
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

static void
append_list (GString *text, const NqBoard *board, NqProgress progress)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  guint next = 0;

  for (guint row = 0; row < size && keep_going (text, progress); row++)
    {
      if (next < queens.length && queens.items[next].row == row)
        append_number (text, queens.items[next++].column + 1);
      else
        g_string_append_c (text, '-');

      g_string_append_c (text, row + 1 < size ? ' ' : '\n');
    }
}

const NqFormat nq_format_list = {
  .id = "list",
  .name = N_ ("_List of Columns"),
  .endings = { "list" },
  .find_loss = find_list_loss,
  .needs_blank_line = lists_as_ones,
  .append = append_list,
};

static void
append_json_member (GString *text, const char *key, NqSquares squares, NqProgress progress)
{
  g_string_append_printf (text, ",\"%s\":[", key);
  for (guint i = 0; i < squares.length && keep_going (text, progress); i++)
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
append_json (GString *text, const NqBoard *board, NqProgress progress)
{
  g_string_append (text, "{\"n\":");
  append_number (text, nq_board_get_size (board));
  append_json_member (text, "queens", nq_board_get_queens (board), progress);
  append_json_member (text, "blocked", nq_board_get_crosses (board), progress);
  if (nq_board_get_givens (board).length > 0)
    append_json_member (text, "given", nq_board_get_givens (board), progress);
  g_string_append (text, "}\n");
}

const NqFormat nq_format_json = {
  .id = "json",
  .name = N_ ("_JSON"),
  .endings = { "json" },
  .holds_crosses = TRUE,
  .append = append_json,
};

static void
append_fen (GString *text, const NqBoard *board, NqProgress progress)
{
  guint size = nq_board_get_size (board);
  NqSquares queens = nq_board_get_queens (board);
  guint next = 0;

  for (guint row = 0; row < size && keep_going (text, progress); row++)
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

static const NqFormat nq_format_fen = {
  .id = "fen",
  .name = N_ ("_FEN"),
  .endings = { "fen" },
  .find_loss = find_lone_digit_loss,
  .append = append_fen,
};

static const char *
find_squares_loss (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  guint size = nq_board_get_size (board);
  guint32 most = 0;

  for (guint i = 0; i < queens.length; i++)
    most = MAX (most, MAX (size - 1 - queens.items[i].row, queens.items[i].column));

  if (size <= NQ_MOST_FILES && queens.length > 0 &&
      nq_size_of_algebraic (queens.length, most) == size)
    return NULL;

  return _ (
      "Algebraic squares go up to size 26, and these would not give the board’s size; use the json format.");
}

/* Single squares on adjacent lines would read back as one board. */
static gboolean
has_one_queen (const NqBoard *board)
{
  return nq_board_get_queens (board).length == 1;
}

/* File by file, as chess players list them. */
static void
append_squares (GString *text, const NqBoard *board, NqProgress progress)
{
  guint size = nq_board_get_size (board);

  for (guint32 column = 0; column < size; column++)
    for (guint32 rank = 1; rank <= size; rank++)
      if (nq_board_has_queen (board, (NqSquare){ size - rank, column }))
        g_string_append_printf (text, "%c%u ", 'a' + column, rank);

  text->str[text->len - 1] = '\n';
}

static const NqFormat nq_format_squares = {
  .id = "squares",
  .name = N_ ("_Algebraic Squares"),
  .endings = { "squares" },
  .find_loss = find_squares_loss,
  .needs_blank_line = has_one_queen,
  .append = append_squares,
};

const NqFormat nq_format_svg = { "svg", "SVG", { "svg" }, NQ_PICTURE_SVG };
const NqFormat nq_format_png = { "png", "PNG", { "png" }, NQ_PICTURE_PNG };
const NqFormat nq_format_pdf = { "pdf", "PDF", { "pdf" }, NQ_PICTURE_PDF };

const NqFormat nq_format_csv = { "csv", "CSV", { "csv" } };

const NqFormat *const nq_formats[] = {
  &nq_format_grid,    &nq_format_matrix, &nq_format_list, &nq_format_json, &nq_format_fen,
  &nq_format_squares, &nq_format_svg,    &nq_format_png,  &nq_format_pdf,  NULL,
};

/**
 * nq_format_find:
 *
 * Returns: (nullable): the format with that @id, in upper or lower case
 */
const NqFormat *
nq_format_find (const char *id)
{
  const NqFormat *const *format = nq_formats;

  while (*format != NULL && g_ascii_strcasecmp ((*format)->id, id) != 0)
    format++;

  return *format;
}

/**
 * nq_format_can_hold:
 * @self: (nullable)
 *
 * Returns: whether @board would read back with the same size, queens and crosses. The default
 *   and the pictures take any board
 */
gboolean
nq_format_can_hold (const NqFormat *self, const NqBoard *board, GError **error)
{
  const char *loss = NULL;

  if (self == NULL || nq_format_is_picture (self))
    return TRUE;

  if (self->draws_squares && nq_board_get_size (board) > NQ_MAX_GRID_SIZE)
    return nq_fail (error, NQ_ERROR_LIMIT,
                    _ ("A grid or a matrix takes sizes up to %s; use the list or json format."),
                    nq_digits (NQ_MAX_GRID_SIZE).text);

  if (!self->holds_crosses && nq_board_get_crosses (board).length > 0)
    loss = _ ("This format cannot show crossed-out squares; use the json format.");
  else if (self->find_loss != NULL)
    loss = self->find_loss (board);

  return loss == NULL || nq_fail (error, NQ_ERROR_LOSSY, "%s", loss);
}

#define LARGEST_DEFAULT_GRID 64

static const NqFormat *
choose_default (const NqBoard *board)
{
  if (nq_board_get_size (board) <= LARGEST_DEFAULT_GRID)
    return &nq_format_grid;

  return nq_format_can_hold (&nq_format_list, board, NULL) ? &nq_format_list : &nq_format_json;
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
  const NqFormat *format = self->format != NULL ? self->format : choose_default (board);
  gboolean stands_apart = format->needs_blank_line != NULL && format->needs_blank_line (board);

  if (self->started && (stands_apart || self->gap_needed))
    g_string_append_c (text, '\n');
  self->started = TRUE;
  self->gap_needed = stands_apart;

  format->append (text, board, self->progress);
}
