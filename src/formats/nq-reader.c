/* The reader's last stage: finding the boards. Adjacent lines of cells make a block, and
 * what a block holds decides whether it is one board, drawn, or a list on each line.
 */

#include "nq-reader.h"

#include "nq-decode.h"
#include "nq-format-error.h"
#include "nq-i18n.h"
#include "nq-json-reader.h"
#include "nq-limits.h"
#include "nq-list-reader.h"
#include "nq-tokens.h"

typedef struct
{
  NqReading *reading;
  NqListReader *lists;
  NqListStyle stated;
  GArray *lines;  /* of the current block */
  GArray *tokens; /* of those lines */
} Reader;

static NqForm
recognise_block (const Reader *reader)
{
  gboolean binary = TRUE;

  for (guint i = 0; i < reader->tokens->len; i++)
    {
      NqToken token = g_array_index (reader->tokens, NqToken, i);

      if (token < NQ_TOKEN_DASH)
        return NQ_FORM_GRID;
      binary &= token == 0 || token == 1;
    }

  /* One row or one column is no matrix. */
  if (!binary || reader->lines->len == 1 || reader->lines->len == reader->tokens->len)
    return NQ_FORM_LIST;

  /* Lists of the 2×2 board are all zeros and ones; a stated base says that they are lists. */
  if (reader->stated.base != NQ_BASE_UNSTATED && reader->tokens->len == 2 * reader->lines->len)
    return NQ_FORM_LIST;

  return NQ_FORM_MATRIX;
}

static gboolean
check_square_shape (const GArray *lines, GError **error)
{
  const NqTokenLine *first = &g_array_index (lines, NqTokenLine, 0);
  const NqTokenLine *last = &g_array_index (lines, NqTokenLine, lines->len - 1);

  /* The first row is the odd one out if the last has the width that the height asks for. */
  guint width = last->length == lines->len ? last->length : first->length;

  for (const NqTokenLine *line = first; line <= last; line++)
    if (line->length != width)
      return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, line->number,
                              _ ("This row is %u wide, but its board is %u wide."), line->length,
                              width);

  if (lines->len != width)
    return nq_fail_at_line (
        error, NQ_FORMAT_ERROR_INVALID, last->number,
        _ ("The board that ends here is not square: it is %u wide and %u high."), width,
        lines->len);

  return TRUE;
}

static gboolean
read_drawn_board (Reader *reader, NqForm form, GError **error)
{
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  g_autoptr (GArray) crosses = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  guint size = reader->lines->len;

  if (!check_square_shape (reader->lines, error))
    return FALSE;

  for (guint i = 0; i < reader->tokens->len; i++)
    {
      NqToken token = g_array_index (reader->tokens, NqToken, i);
      NqSquare square = { i / size, i % size };

      if (token == NQ_TOKEN_QUEEN || token == 1)
        g_array_append_val (queens, square);
      else if (token == NQ_TOKEN_CROSS)
        g_array_append_val (crosses, square);
      else if (token > 1 || token == -1)
        return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID,
                                g_array_index (reader->lines, NqTokenLine, square.row).number,
                                _ ("The number %d stands among the squares of a grid."), token);
    }

  return nq_reading_add (reader->reading,
                         nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                                            nq_squares_from_array (crosses)),
                         form, error);
}

static gboolean
end_block (Reader *reader, GError **error)
{
  NqForm form;

  if (reader->lines->len == 0)
    return TRUE;

  form = recognise_block (reader);
  if (form != NQ_FORM_LIST && !read_drawn_board (reader, form, error))
    return FALSE;

  for (guint i = 0; form == NQ_FORM_LIST && i < reader->lines->len; i++)
    if (!nq_list_reader_add (reader->lists, &g_array_index (reader->lines, NqTokenLine, i),
                             reader->tokens, error))
      return FALSE;

  g_array_set_size (reader->lines, 0);
  g_array_set_size (reader->tokens, 0);

  return TRUE;
}

static gboolean
read_line (Reader *reader, NqTextPosition *position, GError **error)
{
  const char *end = position->at + strcspn (position->at, "\n");
  NqTokenLine line;

  if (!nq_tokenize_line (position->at, end, position->line, reader->tokens, &line, error))
    return FALSE;

  position->at = end + (*end == '\n');
  position->line++;

  if (line.kind == NQ_LINE_KIND_CELLS)
    {
      g_array_append_val (reader->lines, line);

      /* No grid is this tall within the limit on text, so these are lists. */
      return nq_check_board_count (reader->lines->len, error);
    }

  reader->reading->n_skipped_lines += line.kind == NQ_LINE_KIND_PROSE;

  return end_block (reader, error);
}

static gboolean
read_text (Reader *reader, const char *text, GError **error)
{
  NqTextPosition position = { text, 1 };

  while (*position.at != '\0')
    {
      gboolean read;

      if (nq_json_starts_at (position.at))
        {
          read =
              end_block (reader, error) && nq_json_read_boards (&position, reader->reading, error);
          position.at += *position.at == ',';
        }
      else
        read = read_line (reader, &position, error);

      if (!read)
        return FALSE;
    }

  return end_block (reader, error) && nq_list_reader_finish (reader->lists, reader->stated, error);
}

/**
 * nq_read_boards:
 * @bytes: the text, in any encoding that nq_decode_text() takes
 * @stated: what the user says about lists; all zeros leaves it to the text
 *
 * Finds every board in a text and recognises its form, as docs/formats.md describes.
 *
 * Returns: (transfer full) (nullable): a reading of at least one board
 */
NqReading *
nq_read_boards (const char *bytes, gsize length, NqListStyle stated, GError **error)
{
  g_autoptr (NqReading) reading = nq_reading_new ();
  g_autoptr (NqListReader) lists = nq_list_reader_new (reading);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (NqTokenLine));
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (NqToken));
  Reader reader = { reading, lists, stated, lines, tokens };
  g_autofree char *text = NULL;

  if (!nq_check_text_length (length, error))
    return NULL;

  text = nq_decode_text (bytes, length, error);
  if (text == NULL || !read_text (&reader, text, error))
    return NULL;

  if (reading->boards->len == 0)
    {
      g_set_error_literal (error, NQ_FORMAT_ERROR, NQ_FORMAT_ERROR_INVALID,
                           _ ("No board was found. A board is a grid of Q and dots, a matrix of "
                              "1 and 0, a list of columns, or JSON."));
      return NULL;
    }

  return g_steal_pointer (&reading);
}

/**
 * nq_check_text_length:
 *
 * Lets a caller refuse a text before it has loaded all of it.
 *
 * Returns: whether @n_bytes is within the limit
 */
gboolean
nq_check_text_length (guint64 n_bytes, GError **error)
{
  if (n_bytes > NQ_MAX_TEXT_BYTES)
    g_set_error (error, NQ_FORMAT_ERROR, NQ_FORMAT_ERROR_LIMIT,
                 _ ("The text is longer than the limit of %u MiB."), NQ_MAX_TEXT_MIB);

  return n_bytes <= NQ_MAX_TEXT_BYTES;
}
