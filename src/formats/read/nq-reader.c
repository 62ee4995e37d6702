/* Finds the boards in a text. It is decoded and unwrapped, and each line, bracket or record is
 * split into a row of cells. Rows that follow one another make a block, and what a block holds
 * decides whether it is read as drawn boards, pairs, squares or lists.
 *
 * Whatever looks like a board must end up in one. What is left over is an error, never a skip.
 */

#include "nq-reader.h"

#include <string.h>

#include "nq-files.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-reader-parts.h"

#define OPENERS "[({"

#define SMALLEST_DIGIT_STRING 100

/* A statement of the size is a short line. */
#define LONGEST_SIZE_STATEMENT 80
#define SIZE_STATEMENT                                                                             \
  "(?i)\\b(?:n|(?<!population |pop |batch |step )size)\\s*(?:[=:?]|be)\\s*(\\d+)[\\s;,:.]*$"

typedef struct
{
  NqReading *reading;
  NqListReader lists;
  NqRecords records;
  NqTextPosition position;

  NqBlock block;
  NqBlock incoming;
  gboolean after_blank_line;
  guint size;          /* as the text last stated it */
  guint heading_width; /* how many columns the last heading numbered */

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

/* One assignment is no board, and nor is a table such as "7: 40", "8: 92", whose values are far
 * beyond any board that its rows could begin. */
static gboolean
are_figures (const NqBlock *block, guint size)
{
  gint64 last_row = 0;
  gint64 largest = 0;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqCell *cells = nq_block_get_cells (block, nq_block_get_row (block, i));

      last_row = MAX (last_row, cells[0]);
      largest = MAX (largest, cells[1]);
    }

  return block->rows->len == 1 ? size != 1 : largest > size && largest > 4 * last_row + 8;
}

static gboolean
read_block (Reader *self, const NqBlock *block, GError **error)
{
  NqReadingHints hints = get_hints (self);
  const NqRow *first = nq_block_get_row (block, 0);

  if (first->record == NQ_RECORD_ASSIGNED && are_figures (block, hints.size))
    {
      self->reading->n_skipped_lines += first[block->rows->len - 1].line - first->line + 1;
      return TRUE;
    }

  if (nq_block_is_algebraic (block))
    return nq_read_algebraic (block, hints.size, self->reading, error);

  if (!first->record && nq_block_is_drawn (block, hints))
    return nq_read_grids (block, self->reading, error);

  if (nq_block_is_pairs (block))
    return nq_read_pair_boards (block, hints, self->reading, error);

  return nq_list_reader_add (&self->lists, block,
                             self->heading_width > 0 ? self->heading_width : hints.size, error);
}

/* Notes which of the boards from @start on are scraps: a 2×2 board that nothing announced, or a
 * queen or two that a sentence names. A list has no board yet, but its row tells its size. */
static void
note_sources (Reader *self, guint start)
{
  const NqRow *first = nq_block_get_row (&self->block, 0);
  guint stated = get_hints (self).size;

  for (guint i = start; i < self->reading->boards->len; i++)
    {
      const NqBoard *board = self->reading->boards->pdata[i];
      const NqRow *row =
          board == NULL && i - start < self->block.rows->len ? first + (i - start) : first;
      NqSource *source = &g_array_index (self->reading->sources, NqSource, i);
      guint size = board != NULL ? nq_board_get_size (board) : row->length;
      guint n_queens = board != NULL ? nq_board_get_queens (board).length : 0;

      source->line = row->line;
      if (board == NULL)
        source->is_scrap =
            size != stated && row->lone_number < 0 && (size == 1 || (size == 2 && row->bracketed));
      else if (source->form == NQ_FORM_GRID)
        source->is_scrap =
            size == 1 && stated != 1 && (n_queens == 0 || (first->bracketed && !first->ends_block));
      else if (source->form == NQ_FORM_PAIRS)
        source->is_scrap = (size <= 2 && size != stated) ||
                           (n_queens + 1 < size &&
                            (first->record || !first[self->block.rows->len - 1].ends_block) &&
                            self->reading->hints.size == 0);
      else if (source->form == NQ_FORM_SQUARES)
        source->is_scrap = n_queens == 1 && size > 1;
    }
}

static gboolean
end_block (Reader *self, GError **error)
{
  guint n_boards = self->reading->boards->len;

  if (self->block.rows->len == 0)
    return TRUE;

  if (!read_block (self, &self->block, error))
    return FALSE;

  note_sources (self, n_boards);
  block_empty (&self->block);
  self->heading_width = 0;

  return TRUE;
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

  if (!nq_rows_are_of_a_kind (last, row))
    return FALSE;

  if (row->record)
    return TRUE;

  /* A line of several brackets is complete, unless it is pairs that go on with the next row. */
  if (last->ends_line &&
      !(last->kind == NQ_ROW_KIND_PAIR &&
        *nq_block_get_cells (&self->incoming, row) == *nq_block_get_cells (&self->block, last) + 1))
    return FALSE;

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

/* A short number right above a drawn or bracketed board numbers it, or gives its size. */
static void
skip_numbering_line (Reader *self, const NqRow *next)
{
  const NqRow *first = nq_block_get_row (&self->block, 0);

  if (self->block.rows->len == 1 && first->lone_number >= 0 && first->length == 1 &&
      !first->bracketed && !self->after_blank_line && next->lone_number < 0 &&
      (next->kind == NQ_ROW_KIND_GRID || next->kind == NQ_ROW_KIND_MATRIX || next->bracketed))
    {
      self->reading->n_skipped_lines++;
      block_empty (&self->block);
    }
}

static gboolean
take_incoming_rows (Reader *self, GError **error)
{
  for (guint i = 0; i < self->incoming.rows->len; i++)
    {
      NqRow row = *nq_block_get_row (&self->incoming, i);
      const NqCell *cells = nq_block_get_cells (&self->incoming, &row);

      nq_block_classify_row (&self->incoming, &row);
      skip_numbering_line (self, &row);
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

/* Returns the size that @text ends by stating, or 0. */
static guint
find_stated_size (NqSpan text)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;

  if (text.end - text.start > LONGEST_SIZE_STATEMENT || text.start == text.end ||
      (match = nq_span_match (text, &regex, SIZE_STATEMENT)) == NULL)
    return 0;

  digits = g_match_info_fetch (match, 1);

  return (guint) MIN (g_ascii_strtoull (digits, NULL, 10), NQ_MAX_SIZE + 1);
}

/* The block before a statement is read first, because the size is not meant for it. */
static gboolean
take_size (Reader *self, guint size, GError **error)
{
  if (size == 0 || size == self->size)
    return TRUE;

  if (!end_block (self, error))
    return FALSE;
  self->size = size;

  return TRUE;
}

static gboolean
is_in_records (const Reader *self)
{
  return self->block.rows->len > 0 && nq_block_get_row (&self->block, 0)->record;
}

/* The position is at the line after @line, and moves past a table of which that is the heading. */
static gboolean
skip_prose (Reader *self, NqSpan line, GError **error)
{
  guint size = find_stated_size (line);

  /* Records may have other fields between them; it is their rows that part the boards. */
  if (!is_in_records (self) && !end_block (self, error))
    return FALSE;

  self->reading->n_skipped_lines += size == 0;
  if (!take_size (self, size, error))
    return FALSE;

  self->reading->n_skipped_lines +=
      nq_read_table (line, &self->position, get_hints (self).size, &self->incoming);

  return self->incoming.rows->len == 0 || end_block (self, error);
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

/* "N-Queens (8)" is a title and "q[0]" a name, but "Solution 1: [0]" is a board. */
static gboolean
is_number_in_title (const Reader *self, guint n_rows_before, NqSpan label)
{
  const NqRow *row;

  if (self->incoming.rows->len != n_rows_before + 1 || label.start == label.end)
    return FALSE;

  row = nq_block_get_row (&self->incoming, n_rows_before);
  label = nq_span_trim (label, " \t");

  return row->lone_number > 1 || (row->lone_number >= 0 && !row->ends_block &&
                                  (label.start == label.end || !nq_is_among (label.end[-1], ":=")));
}

/* Reads the brackets at @position and those right after them. If they are prose, it stays. */
static gboolean
read_neighbouring_brackets (Reader *self,
                            NqSpan label,
                            NqTextPosition *position,
                            guint *n_groups,
                            GError **error)
{
  NqBrackets brackets = { self->incoming, self->reading->hints.queen };
  NqTextPosition start = *position;
  guint n_rows = self->incoming.rows->len;
  guint n_cells = self->incoming.cells->len;
  guint n_read = 0;

  for (; nq_is_among (*position->at, OPENERS); n_read++)
    {
      guint n_rows_so_far = self->incoming.rows->len;

      if (!nq_read_brackets (&brackets, position, error))
        return FALSE;
      if (brackets.is_prose)
        break;

      /* A count after a list, as in "[1, 3, 0, 2] (28)". */
      if (n_rows_so_far > n_rows && self->incoming.rows->len == n_rows_so_far + 1 &&
          nq_block_get_row (&self->incoming, n_rows_so_far)->lone_number >= 0 &&
          nq_block_get_row (&self->incoming, n_rows_so_far - 1)->length > 1)
        g_array_set_size (self->incoming.rows, n_rows_so_far);
      position->at += strspn (position->at, " \t,;->");
    }

  if (n_read == 0)
    return TRUE;

  if (is_number_in_title (self, n_rows, label))
    {
      g_array_set_size (self->incoming.rows, n_rows);
      g_array_set_size (self->incoming.cells, n_cells);
      if (position->line == start.line)
        *position = start;
      return TRUE;
    }

  *n_groups += self->incoming.rows->len > n_rows || has_word (label, "letting") ||
                       label.start == label.end || brackets.size > 0
                   ? n_read
                   : 0;

  return take_size (self, brackets.size, error);
}

/* The words around brackets may hold a list as well. A grid's row there is one that the brackets
 * describe. */
static gboolean
search_beside_brackets (Reader *self, NqSpan text, guint line, GError **error)
{
  guint n_rows = self->incoming.rows->len;

  if (!nq_search_prose (text, self->reading->hints.queen, line, &self->incoming))
    return nq_fail_as_left_over (error, line);

  if (n_rows > 0 && self->incoming.rows->len == n_rows + 1 &&
      nq_block_survey_row (&self->incoming, nq_block_get_row (&self->incoming, n_rows)).largest <=
          1)
    g_array_set_size (self->incoming.rows, n_rows);

  return TRUE;
}

static gboolean
read_essence (Reader *self, NqSpan label, guint line, GError **error)
{
  if (!has_word (label, "letting"))
    return TRUE;

  if (has_word (label, "diags") && self->incoming.rows->len > 0)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("Excluded diagonals (“diags”) are not supported."));

  return !(has_word (label, "init") || has_word (label, "blocks")) ||
         take_essence (self, has_word (label, "blocks"), line, error);
}

/* Reads all the brackets from @opener to the end of the line on which the last of them closes. */
static gboolean
read_bracketed (Reader *self, NqSpan line, NqTextPosition opener, gboolean *found, GError **error)
{
  NqTextPosition position = opener;
  NqSpan label = { line.start, opener.at };
  NqSpan words = line;
  guint n_groups = 0;

  while (position.at < words.end && !self->reading->pacer.given_up)
    {
      NqTextPosition start = position;

      if (!read_neighbouring_brackets (self, (NqSpan){ words.start, start.at }, &position,
                                       &n_groups, error))
        return FALSE;

      if (position.at == start.at)
        position.at++;
      else if (!search_beside_brackets (self, (NqSpan){ words.start, start.at }, start.line, error))
        return FALSE;
      else
        words.start = position.at;

      if (position.at > words.end)
        words.end = position.at + strcspn (position.at, "\n" NQ_SOFT_BREAK);
      position.at =
          nq_span_find ((NqSpan){ position.at, words.end }, OPENERS, &self->reading->pacer);
    }

  *found = n_groups > 0 || words.end != line.end;
  if (!*found)
    {
      block_empty (&self->incoming);
      return TRUE;
    }

  if (!search_beside_brackets (self, words, position.line, error))
    return FALSE;

  if (n_groups > 1 && self->incoming.rows->len > 0)
    nq_block_get_row (&self->incoming, self->incoming.rows->len - 1)->ends_line = TRUE;

  self->position = (NqTextPosition){ words.end, position.line };
  nq_take_line (&self->position);

  return take_size (self, find_stated_size (label), error) &&
         read_essence (self, label, opener.line, error);
}

/* Beside rows that have bars, one with neither bars nor queens is the lid or the floor. */
static gboolean
is_lid (const NqBlock *block, const NqRow *row, const NqRow *neighbour)
{
  NqRowContents has;

  if (row->barred || !neighbour->barred || row->bracketed)
    return FALSE;

  has = nq_block_survey_row (block, row);

  return has.n_marks + has.n_numbers == 0;
}

static void
add_plain_row (Reader *self, const NqRow *row)
{
  guint n_rows = self->block.rows->len;
  const NqRow *last = n_rows > 0 ? nq_block_get_row (&self->block, n_rows - 1) : NULL;

  if (last != NULL && is_lid (&self->incoming, row, last))
    return;

  if (last != NULL && !self->after_blank_line && is_lid (&self->block, last, row))
    g_array_set_size (self->block.rows, n_rows - 1);
  g_array_append_vals (self->incoming.rows, row, 1);
}

/* Whether a search of @text finds anything that looks like a board. */
static gboolean
hides_board (Reader *self, NqSpan text)
{
  guint n_rows = self->incoming.rows->len;
  guint n_cells = self->incoming.cells->len;
  gboolean found = text.start < text.end &&
                   (!nq_search_prose (text, self->reading->hints.queen, 0, &self->incoming) ||
                    self->incoming.rows->len > n_rows);

  g_array_set_size (self->incoming.rows, n_rows);
  g_array_set_size (self->incoming.cells, n_cells);

  return found;
}

/* Whether a line that was read as cells is really a size, digit strings, or more than one list. */
static gboolean
is_more_than_cells (Reader *self, NqSpan line, NqSpan label, const NqRow *row)
{
  NqCell first = *nq_block_get_cells (&self->incoming, row);
  gboolean may_be_digits =
      row->lone_number >= 0
          ? label.start < label.end
          : first > SMALLEST_DIGIT_STRING && first < NQ_CELL_A1 && first > (NqCell) row->length;

  /* Among the pairs of a large board, 2413 is a number. */
  if (row->length == 2 && self->block.rows->len > 0 &&
      nq_block_get_row (&self->block, self->block.rows->len - 1)->length == 2)
    may_be_digits = FALSE;

  if (may_be_digits && hides_board (self, line))
    return TRUE;

  return label.start < label.end && (find_stated_size (line) > 0 || hides_board (self, label));
}

/* For a line that is not simply cells. If it has no board among its words either, it is prose, or
 * else @fault says what is wrong with it. */
static gboolean
read_words (Reader *self, NqSpan line, guint number, const GError *fault, GError **error)
{
  gboolean accounted_for;

  block_empty (&self->incoming);
  accounted_for = *line.start == '$' || g_error_matches (fault, NQ_ERROR, NQ_ERROR_LIMIT) ||
                  nq_search_prose (line, self->reading->hints.queen, number, &self->incoming);
  if (accounted_for && self->incoming.rows->len > 0)
    return TRUE;

  if (fault != NULL)
    {
      g_propagate_error (error, g_error_copy (fault));
      return FALSE;
    }

  return accounted_for ? skip_prose (self, line, error) : nq_fail_as_left_over (error, number);
}

static gboolean
read_plain_line (Reader *self, NqSpan line, NqSpan label, guint number, GError **error)
{
  g_autoptr (GError) fault = NULL;
  NqRow row = { .line = number };
  NqLineKind kind;

  if (!nq_read_line (line, self->reading->hints.queen, &self->incoming, &row, &kind, &fault))
    return fault != NULL && read_words (self, line, number, fault, error);

  if (kind == NQ_LINE_KIND_PROSE ||
      (kind == NQ_LINE_KIND_CELLS && is_more_than_cells (self, line, label, &row)))
    return read_words (self, line, number, NULL, error);

  self->after_blank_line |= kind == NQ_LINE_KIND_BLANK;
  if (kind == NQ_LINE_KIND_BORDER && row.length > 0)
    self->heading_width = row.length;
  if (kind == NQ_LINE_KIND_CELLS)
    add_plain_row (self, &row);

  return TRUE;
}

/* A line that has a list or a grid's row as well is read for that. */
static gboolean
read_records (Reader *self, NqSpan line, NqSpan text, guint number)
{
  self->records.is_among_records = is_in_records (self);
  if (!nq_read_records (&self->records, line, number, &self->incoming))
    return FALSE;

  /* Without names, the records have used up every number after the label. */
  if (nq_span_find (text, NQ_LETTERS OPENERS, &self->reading->pacer) == text.end &&
      memchr (text.start, ',', (gsize) (text.end - text.start)) != NULL)
    line.end = text.start;

  if (!hides_board (self, line))
    return TRUE;

  self->records = NQ_NO_RECORDS;
  block_empty (&self->incoming);

  return FALSE;
}

/* Brackets in a label may be a board, unless they only number the line. One that only opens a
 * column of records, as in "(" over "[0] => 1", is left aside. */
static const char *
find_first_opener (Reader *self, NqSpan line, NqSpan text)
{
  NqSpan trimmed = nq_span_trim (line, " \t");
  const char *next = self->position.at + strspn (self->position.at, " [" NQ_DIGITS);

  if (nq_span_is (trimmed, "(") && strncmp (next, "] =", strlen ("] =")) == 0)
    return NULL;

  return find_opener (
      g_ascii_isalpha (*trimmed.start) && !nq_is_row_of_boxes (text, &self->reading->pacer) ? line
                                                                                            : text,
      &self->reading->pacer);
}

static gboolean
read_line (Reader *self, GError **error)
{
  guint number = self->position.line;
  NqSpan line = nq_take_line (&self->position);
  NqSpan text = { nq_skip_label (line, &self->reading->pacer), line.end };
  NqSpan label = { line.start, text.start };
  const char *opener = NULL;
  gboolean found = FALSE;

  /* An Essence comment begins with a dollar. */
  if (*line.start != '$')
    {
      if (nq_is_broken_record (line, &self->reading->pacer))
        return nq_fail_as_left_over (error, number);
      if (read_records (self, line, text, number))
        return take_incoming_rows (self, error);
      opener = find_first_opener (self, line, text);
    }

  /* Only a line with a slash in it can be FEN, and it stands alone. */
  if (memchr (text.start, '/', (gsize) (text.end - text.start)) != NULL &&
      !(end_block (self, error) && nq_read_fen (text, number, self->reading, &found, error)))
    return FALSE;

  if (!found && opener != NULL &&
      !read_bracketed (self, line, (NqTextPosition){ opener, number }, &found, error))
    return FALSE;

  return (found || read_plain_line (self, line, label, number, error)) &&
         take_incoming_rows (self, error);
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

  return nq_list_reader_finish (&self->lists, error) && nq_settle_boards (self->reading, error);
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
  self.records = NQ_NO_RECORDS;
  if (text != NULL)
    nq_unwrap_lines (text, &self.reading->pacer);
  read = text != NULL && nq_flatten_objects (text, &self.reading->pacer, error) &&
         read_text (&self, error);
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
