/* Finds the boards in a text. It is decoded, and each line or bracket is split into a row of cells.
 * Rows that follow one another make a block, and what a block holds decides whether it is read as
 * drawn boards, pairs, squares or lists.
 */

#include "nq-reader.h"

#include <string.h>

#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-reader-parts.h"

#define OPENERS "[({"

/* A statement of the size is a short line. */
#define LONGEST_SIZE_STATEMENT 80

typedef struct
{
  NqReading *reading;
  NqListReader lists;
  GRegex *size_statement;
  NqTextPosition position;

  NqBlock block;
  NqBlock incoming;
  gboolean after_blank_line;
  guint size; /* as the text last stated it */

  /* An Essence file is one board, given in two statements. */
  GArray *essence_queens;
  GArray *essence_crosses;
  guint essence_line;
} Reader;

/* With some room, so that even an empty row's cells have an address. */
static NqBlock
block_new (NqPacer *pacer)
{
  return (NqBlock){ g_array_sized_new (FALSE, FALSE, sizeof (NqRow), 1),
                    g_array_sized_new (FALSE, FALSE, sizeof (NqCell), 1), pacer };
}

static void
block_empty (NqBlock *block)
{
  g_array_set_size (block->rows, 0);
  g_array_set_size (block->cells, 0);
}

static void
reader_clear (Reader *self)
{
  GArray **arrays[] = { &self->block.rows,     &self->block.cells,    &self->incoming.rows,
                        &self->incoming.cells, &self->essence_queens, &self->essence_crosses,
                        &self->lists.lists,    &self->lists.entries };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_clear_pointer (arrays[i], g_array_unref);
  g_clear_pointer (&self->size_statement, g_regex_unref);
  g_clear_pointer (&self->reading, nq_reading_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, reader_clear)

static NqReadingHints
get_hints (const Reader *self)
{
  NqReadingHints hints = self->reading->hints;

  hints.size = hints.size > 0 ? hints.size : self->size <= NQ_MAX_SIZE ? self->size : 0;

  return hints;
}

static gboolean
read_block (Reader *self, const NqBlock *block, GError **error)
{
  NqReadingHints hints = get_hints (self);
  g_autoptr (GArray) queens = NULL;

  if (nq_block_is_algebraic (block))
    return nq_read_algebraic (block, hints.size, self->reading, error);

  if (nq_block_is_drawn (block, hints))
    return nq_read_grids (block, self->reading, error);

  if (!nq_block_is_pairs (block))
    return nq_list_reader_add (&self->lists, block, error);

  queens = nq_read_pairs (block, &hints, error);
  self->reading->pair_base = hints.base;

  return queens != NULL &&
         nq_reading_add_listed (self->reading, hints.size, queens, NULL, NQ_FORM_PAIRS,
                                nq_block_get_row (block, 0)->line, error);
}

static gboolean
end_block (Reader *self, GError **error)
{
  gboolean read = self->block.rows->len == 0 || read_block (self, &self->block, error);

  block_empty (&self->block);

  return read;
}

/* A blank line ends a block, unless that is a board which may go on after it. */
static gboolean
may_go_on (const Reader *self, const NqRow *next)
{
  const NqRow *last = nq_block_get_row (&self->block, self->block.rows->len - 1);
  const NqCell *cells = nq_block_get_cells (&self->block, last);
  guint n_zeros = 0;
  guint n_others = 0;

  for (guint i = 0; i < last->length; i++)
    {
      n_zeros += cells[i] == 0;
      n_others += cells[i] > 1 || cells[i] == -1;
      if (cells[i] < NQ_CELL_DASH)
        return !nq_block_has_whole_grids (&self->block);
    }

  /* The first row of a matrix looks like a list until the second comes, as do column numbers. */
  if (n_others > 0)
    return self->block.rows->len == 1 && next->length >= last->length &&
           *nq_block_get_cells (&self->incoming, next) < NQ_CELL_BLANK &&
           cells[last->length - 1] == cells[0] + (NqCell) last->length - 1;

  return n_zeros > 1 && !nq_block_has_whole_grids (&self->block);
}

static gboolean
belongs_to_block (const Reader *self, const NqRow *row)
{
  const NqRow *last = nq_block_get_row (&self->block, self->block.rows->len - 1);

  if (row->bracketed != last->bracketed || (row->lone_number >= 0) != (last->lone_number >= 0))
    return FALSE;

  /* A matrix without spaces, after its size or before a count. */
  if (row->lone_number >= 0 && row->length != last->length &&
      nq_block_get_row (&self->block, 0)->length == last->length &&
      (self->block.rows->len == 1 ? last->lone_number == (NqCell) row->length && row->length > 3
                                  : last->length > 3 && self->block.rows->len % last->length == 0))
    return FALSE;

  return !self->after_blank_line || may_go_on (self, row);
}

static gboolean
take_incoming_rows (Reader *self, GError **error)
{
  for (guint i = 0; i < self->incoming.rows->len; i++)
    {
      NqRow row = *nq_block_get_row (&self->incoming, i);
      const NqCell *cells = nq_block_get_cells (&self->incoming, &row);

      if (!nq_pacer_add (&self->reading->pacer, row.length) ||
          (self->block.rows->len > 0 && !belongs_to_block (self, &row) && !end_block (self, error)))
        return FALSE;

      row.start = self->block.cells->len;
      row.after_blank_line = (guint8) self->after_blank_line;
      self->after_blank_line = FALSE;
      g_array_append_vals (self->block.cells, cells, row.length);
      g_array_append_val (self->block.rows, row);

      /* No board has this many rows, so these are lists. */
      if (self->block.rows->len > NQ_MAX_SIZE)
        return nq_check_board_count (self->block.rows->len, error);

      if (row.ends_block && !end_block (self, error))
        return FALSE;
    }

  block_empty (&self->incoming);

  return TRUE;
}

static gboolean
skip_prose (Reader *self, NqSpan line, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!end_block (self, error))
    return FALSE;

  if (line.end - line.start > LONGEST_SIZE_STATEMENT ||
      !g_regex_match_full (self->size_statement, line.start, line.end - line.start, 0, 0, &match,
                           NULL))
    self->reading->n_skipped_lines++;
  else
    {
      g_autofree char *digits = g_match_info_fetch (match, 1);

      self->size = (guint) MIN (g_ascii_strtoull (digits, NULL, 10), NQ_MAX_SIZE + 1);
    }

  return TRUE;
}

static gboolean
has_word (NqSpan label, const char *word)
{
  return g_strstr_len (label.start, label.end - label.start, word) != NULL;
}

/* CSPLib's problem 79 counts its init from 0, and problem 80 its blocks from 1. */
static gboolean
take_essence (Reader *self, gboolean blocks, guint line, GError **error)
{
  NqReadingHints hints = { blocks ? NQ_BASE_ONE : NQ_BASE_ZERO, NQ_FILL_ROWS,
                           get_hints (self).size };
  GArray **squares = blocks ? &self->essence_crosses : &self->essence_queens;

  if (hints.size == 0 || *squares != NULL ||
      (self->incoming.rows->len > 0 && !nq_block_is_pairs (&self->incoming)))
    return nq_fail_at_line (
        error, NQ_ERROR_INVALID, line,
        _ ("An Essence file needs its n first, and then one list of pairs for init or blocks."));

  self->essence_line = line;
  *squares = nq_read_pairs (&self->incoming, &hints, error);
  block_empty (&self->incoming);

  return *squares != NULL;
}

static const char *
find_opener (NqSpan text, NqPacer *pacer)
{
  const char *at = nq_span_find (text, OPENERS, pacer);

  return at < text.end && !nq_is_row_of_boxes ((NqSpan){ at, text.end }, pacer) ? at : NULL;
}

/* Reads the brackets that begin at @opener and those that follow on their last line. */
static gboolean
read_bracketed (Reader *self, NqSpan line, const char *opener, gboolean *found, GError **error)
{
  NqBrackets brackets = { self->incoming, self->reading->hints.queen };
  NqTextPosition position = { opener, self->position.line };
  NqSpan label = { line.start, opener };
  guint n_groups = 0;

  for (; nq_is_among (*position.at, OPENERS); n_groups++)
    {
      if (!nq_read_brackets (&brackets, &position, error))
        return FALSE;
      if (brackets.is_prose)
        break;
      position.at += strspn (position.at, " \t,;->");
    }

  /* "N-Queens (8)" is a title. */
  *found = n_groups > 0 &&
           !(self->incoming.cells->len <= 1 && self->incoming.rows->len == 1 &&
             nq_block_get_row (&self->incoming, 0)->lone_number >= 0 && label.end > label.start);
  if (!*found)
    {
      block_empty (&self->incoming);
      return TRUE;
    }

  self->size = brackets.size > 0 ? brackets.size : self->size;
  if (n_groups > 1 && self->incoming.rows->len > 0)
    nq_block_get_row (&self->incoming, self->incoming.rows->len - 1)->ends_block = TRUE;

  if (has_word (label, "letting") && (has_word (label, "init") || has_word (label, "blocks")))
    {
      if (!take_essence (self, has_word (label, "blocks"), self->position.line, error))
        return FALSE;
    }

  self->position = position;

  return TRUE;
}

static gboolean
read_plain_line (Reader *self, NqSpan line, GError **error)
{
  NqRow row = { .line = self->position.line };
  NqLineKind kind;

  if (!nq_read_line (line, self->reading->hints.queen, &self->incoming, &row, &kind, error))
    return FALSE;

  self->after_blank_line |= kind == NQ_LINE_KIND_BLANK;
  if (kind == NQ_LINE_KIND_CELLS)
    g_array_append_val (self->incoming.rows, row);

  return kind != NQ_LINE_KIND_PROSE || skip_prose (self, line, error);
}

static gboolean
read_line (Reader *self, GError **error)
{
  NqSpan line = { self->position.at, self->position.at + strcspn (self->position.at, "\n") };
  NqSpan text = { nq_skip_label (line, &self->reading->pacer), line.end };
  const char *opener = *line.start != '$' ? find_opener (text, &self->reading->pacer) : NULL;
  gboolean found = FALSE;

  /* Only a line with a slash in it can be FEN, and it stands alone. */
  if (memchr (text.start, '/', (gsize) (text.end - text.start)) != NULL &&
      !(end_block (self, error) &&
        nq_read_fen (text, self->position.line, self->reading, &found, error)))
    return FALSE;

  if (!found && opener != NULL && !read_bracketed (self, line, opener, &found, error))
    return FALSE;

  if (!(found || read_plain_line (self, line, error)) || !take_incoming_rows (self, error))
    return FALSE;

  self->position.at += strcspn (self->position.at, "\n");
  self->position.at += *self->position.at == '\n';
  self->position.line++;

  return TRUE;
}

static gboolean
read_text (Reader *self, GError **error)
{
  while (*self->position.at != '\0' && nq_pacer_add (&self->reading->pacer, 1))
    {
      if (nq_json_board_starts_at (self->position.at, &self->reading->pacer))
        {
          if (!end_block (self, error) ||
              !nq_json_read_boards (&self->position, self->reading, error))
            return FALSE;
          self->position.at += *self->position.at == ',';
        }
      else if (!read_line (self, error))
        return FALSE;
    }

  if (self->reading->pacer.given_up || !end_block (self, error))
    return FALSE;

  if (self->essence_line > 0 &&
      !nq_reading_add_listed (self->reading, get_hints (self).size, self->essence_queens,
                              self->essence_crosses, NQ_FORM_ESSENCE, self->essence_line, error))
    return FALSE;

  return nq_list_reader_finish (&self->lists, error);
}

static NqReading *
read_boards (const char *bytes, gsize length, NqReadingHints hints, NqPacer *pacer, GError **error)
{
  g_autofree char *text =
      nq_check_text_length (length, error) ? nq_decode_text (bytes, length, pacer, error) : NULL;
  g_auto (Reader) self = { .reading = nq_reading_new (hints, *pacer), .position = { text, 1 } };
  gboolean read;

  self.block = block_new (&self.reading->pacer);
  self.incoming = block_new (&self.reading->pacer);
  self.lists = nq_list_reader_new (self.reading);
  self.size_statement = g_regex_new ("\\b(?:n|size)\\s*(?:[=:?]|be)\\s*(\\d+)[\\s;,]*$",
                                     G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  read = text != NULL && read_text (&self, error);
  *pacer = self.reading->pacer;

  /* Loops that ended early may have seen faults that the text does not have. */
  if (pacer->given_up)
    {
      g_clear_error (error);
      nq_fail_cancelled (error);
    }
  else if (read && self.reading->boards->len == 0)
    nq_fail (
        error, NQ_ERROR_NO_BOARD,
        _ ("No board was found. A board is a grid of Q and dots, a matrix of 1 and 0, a list of columns, pairs, squares, FEN or JSON."));
  else if (read)
    return g_steal_pointer (&self.reading);

  return NULL;
}

/**
 * nq_read_boards:
 * @bytes: the text, in any encoding that nq_decode_text() takes
 *
 * Finds every board in a text and recognises its form, as docs/formats.md describes. If
 * @progress gives up, the error is %G_IO_ERROR_CANCELLED.
 *
 * Returns: (transfer full) (nullable): a reading of at least one board
 */
NqReading *
nq_read_boards (const char *bytes,
                gsize length,
                NqReadingHints hints,
                NqProgress progress,
                GError **error)
{
  return read_boards (bytes, length, hints, &(NqPacer){ progress }, error);
}

static gboolean
has_same_first_board (gconstpointer a, gconstpointer b)
{
  return nq_board_compare (((const NqReading *) a)->boards->pdata[0],
                           ((const NqReading *) b)->boards->pdata[0]) == 0;
}

/**
 * nq_list_readings:
 * @bytes: a text that is ambiguous
 * @likely_size: one to try besides the chessboard's
 *
 * Returns: (transfer full) (nullable) (element-type NqReading): the different ones that a hint or
 *   two give, unless @progress gave up
 */
GPtrArray *
nq_list_readings (const char *bytes, gsize length, guint likely_size, NqProgress progress)
{
  const NqReadingHints tries[] = {
    { NQ_BASE_ZERO },
    { NQ_BASE_ONE },
    { .queen = '*' },
    { .queen = 'O' },
    { .queen = 'o' },
    { .queen = 'Q' },
    { NQ_BASE_ONE, .size = likely_size },
    { NQ_BASE_ZERO, .size = likely_size },
    { NQ_BASE_ONE, .size = 8 },
    { NQ_BASE_ZERO, .size = 8 },
  };
  g_autoptr (GPtrArray) readings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  NqPacer pacer = { progress };

  /* A size is only guessed where nothing else helps. */
  for (gsize i = 0;
       i < G_N_ELEMENTS (tries) && (tries[i].size == 0 || readings->len == 0 ||
                                    ((NqReading *) readings->pdata[0])->hints.size > 0);
       i++)
    {
      g_autoptr (NqReading) reading = read_boards (bytes, length, tries[i], &pacer, NULL);

      if (pacer.given_up)
        return NULL;

      if (reading != NULL &&
          !g_ptr_array_find_with_equal_func (readings, reading, has_same_first_board, NULL))
        g_ptr_array_add (readings, g_steal_pointer (&reading));
    }

  return g_steal_pointer (&readings);
}
