/* Nested brackets, as JSON, Python, numpy, MiniZinc, Essence and C print them, over any number
 * of lines. Only the innermost hold cells; each of the others ends a block when it closes.
 */

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-reader-parts.h"

#define CLOSERS "])}"
#define QUOTES "\"'"
#define SEPARATORS " \t\n\f\v,;|" NQ_SOFT_BREAK

/* A word among so many cells is a mistake in a board, not a remark in brackets. */
#define FEWEST_CELLS_OF_BOARD 3

typedef struct
{
  NqBrackets *out;
  NqTextPosition *position;
  guint first_line;
  guint first_cell;
  GError **error;
} Parser;

static char
peek (Parser *self)
{
  return nq_skip_among (self->position, SEPARATORS);
}

static NqSpan
take_word (Parser *self, gboolean *quoted)
{
  const char *start = self->position->at;
  NqSpan word = { start,
                  start + MAX (1, strcspn (start, SEPARATORS NQ_OPENERS CLOSERS QUOTES ":=")) };

  *quoted = nq_is_among (*start, QUOTES);
  if (*quoted)
    word = (NqSpan){ start + 1,
                     start + 1 + strcspn (start + 1, (const char[]){ *start, '\n', '\0' }) };

  self->position->at = word.end + (*quoted && *word.end == *start);

  return word;
}

static gboolean
refuse_word (Parser *self, NqSpan word)
{
  self->out->is_prose = self->out->block.cells->len - self->first_cell <
                        (self->position->line == self->first_line ? FEWEST_CELLS_OF_BOARD : 1);

  return !self->out->is_prose &&
         nq_fail_at_word (self->error, self->position->line, word.start, word.end);
}

/* Makes a row of the cells from @start on. */
static gboolean
end_row (Parser *self, guint start, guint line)
{
  NqBlock *block = &self->out->block;
  NqRow row = { .line = line,
                .start = start,
                .length = block->cells->len - start,
                .lone_number = -1,
                .bracketed = TRUE };

  if (row.length == 1 && *nq_block_get_cells (block, &row) >= 0 &&
      *nq_block_get_cells (block, &row) < NQ_CELL_A1)
    row.lone_number = *nq_block_get_cells (block, &row);
  if (row.length > 0)
    g_array_append_val (block->rows, row);

  return nq_check_row_length (&row, self->error);
}

/* A string is one cell or a whole row. */
static gboolean
read_string (Parser *self, NqSpan text)
{
  GArray *cells = self->out->block.cells;
  guint start = cells->len;
  NqRow row = { .line = self->position->line };
  NqLineKind kind;

  if (!nq_read_line (text, self->out->queen, &self->out->block, &row, &kind, self->error))
    return FALSE;

  if (kind == NQ_LINE_KIND_BLANK)
    g_array_append_vals (cells, &(NqCell){ NQ_CELL_BLANK }, 1);
  else if (kind != NQ_LINE_KIND_CELLS)
    return refuse_word (self, text);

  /* "12" is a number, but "0100" is four. */
  if (row.lone_number >= 10 && row.length < 4 && row.lone_number != 100)
    g_array_append_val (g_array_set_size (cells, start), row.lone_number);

  return cells->len - start == 1 || end_row (self, start, row.line);
}

/* The "n": 8 of an object, the dtype=int of numpy, or the 0: 3 of a row and its column. */
static gboolean
read_keyed_value (Parser *self, NqSpan key)
{
  GArray *cells = self->out->block.cells;
  guint start = cells->len;
  gboolean quoted;
  NqSpan value;

  self->position->at += strspn (self->position->at, " ");
  self->position->at += strspn (self->position->at, *self->position->at == '-' ? "->" : ":=>");
  if (nq_is_among (peek (self), NQ_OPENERS CLOSERS) || peek (self) == '\0')
    return TRUE;

  value = take_word (self, &quoted);
  if (value.start < value.end && g_ascii_isdigit (*key.start) &&
      nq_read_cells (key, 0, cells, self->out->block.pacer) &&
      nq_read_cells (value, 0, cells, self->out->block.pacer))
    return end_row (self, start, self->position->line);

  g_array_set_size (cells, start);
  if (nq_span_is (key, "n") || nq_span_is (key, "size"))
    self->out->size = nq_read_capped (value.start, NQ_MAX_SIZE + 1);

  return TRUE;
}

/* Prolog's 1/2 or 1-2, among others like it. */
static gboolean
is_pair_term (NqSpan word)
{
  const char *mark = word.start + strspn (word.start, NQ_DIGITS);

  return mark > word.start && nq_is_among (*mark, "/-") && mark + 1 < word.end &&
         mark + 1 + strspn (mark + 1, NQ_DIGITS) == word.end &&
         (*word.end == ',' || word.start[-1] == ',' ||
          (word.start[-1] == ' ' && word.start[-2] == ','));
}

/* A row of squares is a row without its quotes too, as Java and Go print strings. */
static gboolean
read_bare_cells (Parser *self, NqSpan word)
{
  NqBlock *block = &self->out->block;
  guint start = block->cells->len;
  const char *mark = word.start + strspn (word.start, NQ_DIGITS);

  if (is_pair_term (word))
    return nq_read_cells ((NqSpan){ word.start, mark }, 0, block->cells, block->pacer) &&
           nq_read_cells ((NqSpan){ mark + 1, word.end }, 0, block->cells, block->pacer) &&
           end_row (self, start, self->position->line);

  if (!nq_read_cells (word, self->out->queen, block->cells, block->pacer))
    return refuse_word (self, word);

  return block->cells->len - start <= FEWEST_CELLS_OF_BOARD ||
         (nq_is_among (word.start[-1], NQ_OPENERS) && nq_is_among (*word.end, CLOSERS)) ||
         end_row (self, start, self->position->line);
}

static gboolean
read_word (Parser *self)
{
  gboolean quoted;
  NqSpan word = take_word (self, &quoted);
  const char *after = self->position->at + strspn (self->position->at, " ");

  if (nq_is_among (*after, ":=") || (after[0] == '-' && after[1] == '>'))
    return read_keyed_value (self, word);

  if (quoted)
    return read_string (self, word);

  /* The name in array(…), and the range in array1d(1..8, …). */
  if ((g_ascii_isalpha (*word.start) &&
       (*word.end == '(' || (word.end - word.start > 1 && nq_is_among (*word.end, "[{")))) ||
      (g_ascii_isdigit (*word.start) &&
       g_strstr_len (word.start, word.end - word.start, "..") != NULL))
    return TRUE;

  /* A tag beside cells, as in Erlang's {ok, […]}, is not one of them. */
  if (self->out->block.cells->len == self->first_cell && word.end - word.start > 1 &&
      *word.end == ',' && strspn (word.start, NQ_LETTERS) == (gsize) (word.end - word.start) &&
      word.end[1 + strspn (word.end + 1, " ")] == '[')
    return TRUE;

  return read_bare_cells (self, word);
}

static gboolean
read_group (Parser *self, guint depth)
{
  NqBlock *block = &self->out->block;
  NqSpan text = { self->position->at };
  char closer = CLOSERS[strchr (NQ_OPENERS, *self->position->at++) - NQ_OPENERS];
  guint line = self->position->line;
  guint n_rows = block->rows->len;
  guint start = block->cells->len;

  if (!nq_check_bracket_depth (depth, line, self->error))
    return FALSE;

  while (peek (self) != closer)
    {
      if (peek (self) == '\0' || nq_is_among (peek (self), CLOSERS))
        return nq_fail_at_line (self->error, NQ_ERROR_INVALID, self->position->line,
                                _ ("The list’s brackets do not match; it may be cut off."));

      if (!nq_pacer_add (block->pacer, 1) ||
          !(nq_is_among (peek (self), NQ_OPENERS) ? read_group (self, depth + 1)
                                                  : read_word (self)))
        return FALSE;

      /* Refused before it has filled the memory. */
      if (block->rows->len == n_rows && block->cells->len - start > NQ_MAX_SIZE)
        break;
    }
  self->position->at += *self->position->at == closer;

  /* Beside inner brackets, a bare number is only their numbering. */
  if (block->rows->len == n_rows)
    {
      gboolean fits = end_row (self, start, line);

      text.end = self->position->at;
      if (block->rows->len > n_rows)
        nq_block_get_row (block, n_rows)->parted =
            nq_span_find (text, ";|", block->pacer) < text.end;

      return fits;
    }

  nq_block_get_last_row (block)->ends_block = TRUE;

  return TRUE;
}

/**
 * nq_read_brackets:
 * @position: (inout): at an opening bracket; moves past the closing one, unless it is prose
 */
gboolean
nq_read_brackets (NqBrackets *self, NqTextPosition *position, GError **error)
{
  NqTextPosition start = *position;
  Parser parser = { self, position, position->line, self->block.cells->len, error };
  NqBlockLength before = nq_block_get_length (&self->block);

  self->is_prose = FALSE;
  if (read_group (&parser, 1))
    return TRUE;
  if (!self->is_prose)
    return FALSE;

  *position = start;
  nq_block_truncate (&self->block, before);

  return TRUE;
}
