/* Goes through a text line by line, and decides what each line is: JSON, records, FEN, brackets,
 * plain cells or prose. Each kind has a reader of its own, whose rows go to the grouper.
 */

#include "nq-grouper.h"
#include "nq-i18n.h"
#include "nq-limits.h"

#define SMALLEST_DIGIT_STRING 100

/* A statement of the size is a short line. */
#define LONGEST_SIZE_STATEMENT 80

static NqPattern size_statement = {
  "(?i)\\b(?:n|(?<!population |pop |batch |step )size)\\s*(?:[=:?]|be)\\s*(\\d+)[\\s;,:.]*$"
};

typedef struct
{
  NqReading *reading;
  NqPacer *pacer;
  gunichar queen;
  NqTextPosition position;
  NqRecords records;
  NqGrouper grouper;
  NqBlock *incoming; /* the grouper's */

  /* An Essence file is one board, given in two statements. */
  GArray *essence_queens;
  GArray *essence_crosses;
  guint essence_line;
} Scanner;

/* Returns the size that @text ends by stating, or 0. */
static guint
find_stated_size (NqSpan text)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;

  if (text.end - text.start > LONGEST_SIZE_STATEMENT || text.start == text.end ||
      (match = nq_pattern_match (&size_statement, text)) == NULL)
    return 0;

  digits = g_match_info_fetch (match, 1);

  return nq_read_capped (digits, NQ_MAX_SIZE + 1);
}

/* The position is at the line after @line, and moves past a table of which that is the heading. */
static gboolean
skip_prose (Scanner *self, NqSpan line, GError **error)
{
  guint size = find_stated_size (line);

  /* Records may have other fields between them; it is their rows that part the boards. */
  if (!nq_grouper_is_in_records (&self->grouper) && !nq_grouper_end_block (&self->grouper, error))
    return FALSE;

  self->reading->n_skipped_lines += size == 0;
  if (!nq_grouper_set_size (&self->grouper, size, error))
    return FALSE;

  self->reading->n_skipped_lines += nq_read_table (
      line, &self->position, nq_grouper_get_hints (&self->grouper).size, self->incoming);

  return self->incoming->rows->len == 0 || nq_grouper_end_block (&self->grouper, error);
}

static gboolean
has_word (NqSpan label, const char *word)
{
  return g_strstr_len (label.start, label.end - label.start, word) != NULL;
}

/* CSPLib's problem 79 counts its init from 0, and problem 80 its blocks from 1. */
static gboolean
take_essence (Scanner *self, gboolean blocks, guint line, GError **error)
{
  NqReadingHints hints = { blocks ? NQ_BASE_ONE : NQ_BASE_ZERO, NQ_FILL_ROWS,
                           nq_grouper_get_hints (&self->grouper).size };
  GArray **squares = blocks ? &self->essence_crosses : &self->essence_queens;

  if (hints.size == 0 || *squares != NULL ||
      (self->incoming->rows->len > 0 && !nq_block_is_pairs (self->incoming)))
    return nq_fail_at_line (
        error, NQ_ERROR_INVALID, line,
        _ ("An Essence file needs its n first, and then one list of pairs for init or blocks."));

  self->essence_line = line;
  *squares = nq_read_pairs (self->incoming, &hints, error);
  nq_block_empty (self->incoming);

  return *squares != NULL;
}

static const char *
find_opener (NqSpan text, NqPacer *pacer)
{
  const char *at = nq_span_find (text, NQ_OPENERS, pacer);

  return at < text.end && !nq_is_row_of_boxes ((NqSpan){ at, text.end }, pacer) ? at : NULL;
}

/* "N-Queens (8)" is a title and "q[0]" a name, but "Solution 1: [0]" is a board. */
static gboolean
is_number_in_title (const Scanner *self, guint n_rows_before, NqSpan label)
{
  const NqRow *row;

  if (self->incoming->rows->len != n_rows_before + 1 || label.start == label.end)
    return FALSE;

  row = nq_block_get_row (self->incoming, n_rows_before);
  label = nq_span_trim (label, " \t");

  return row->lone_number > 1 || (row->lone_number >= 0 && !row->ends_block &&
                                  (label.start == label.end || !nq_is_among (label.end[-1], ":=")));
}

/* Reads the brackets at @position and those right after them. If they are prose, it stays. */
static gboolean
read_neighbouring_brackets (Scanner *self,
                            NqSpan label,
                            NqTextPosition *position,
                            guint *n_groups,
                            GError **error)
{
  NqBrackets brackets = { *self->incoming, self->queen };
  NqTextPosition start = *position;
  NqBlockLength before = nq_block_get_length (self->incoming);
  guint n_read = 0;

  for (; nq_is_among (*position->at, NQ_OPENERS); n_read++)
    {
      guint n_rows_so_far = self->incoming->rows->len;

      if (!nq_read_brackets (&brackets, position, error))
        return FALSE;
      if (brackets.is_prose)
        break;

      /* A count after a list, as in "[1, 3, 0, 2] (28)". */
      if (n_rows_so_far > before.n_rows && self->incoming->rows->len == n_rows_so_far + 1 &&
          nq_block_get_row (self->incoming, n_rows_so_far)->lone_number >= 0 &&
          nq_block_get_row (self->incoming, n_rows_so_far - 1)->length > 1)
        g_array_set_size (self->incoming->rows, n_rows_so_far);
      position->at += strspn (position->at, " \t,;->");
    }

  if (n_read == 0)
    return TRUE;

  if (is_number_in_title (self, before.n_rows, label))
    {
      nq_block_truncate (self->incoming, before);
      if (position->line == start.line)
        *position = start;
      return TRUE;
    }

  *n_groups += self->incoming->rows->len > before.n_rows || has_word (label, "letting") ||
                       label.start == label.end || brackets.size > 0
                   ? n_read
                   : 0;

  return nq_grouper_set_size (&self->grouper, brackets.size, error);
}

/* The words around brackets may hold a list as well. A grid's row there is one that the brackets
 * describe. */
static gboolean
search_beside_brackets (Scanner *self, NqSpan text, guint line, GError **error)
{
  guint n_rows = self->incoming->rows->len;

  if (!nq_search_prose (text, self->queen, line, self->incoming))
    return nq_fail_as_left_over (error, line);

  if (n_rows > 0 && self->incoming->rows->len == n_rows + 1 &&
      nq_block_survey_row (self->incoming, nq_block_get_row (self->incoming, n_rows)).largest <= 1)
    g_array_set_size (self->incoming->rows, n_rows);

  return TRUE;
}

static gboolean
read_essence (Scanner *self, NqSpan label, guint line, GError **error)
{
  if (!has_word (label, "letting"))
    return TRUE;

  if (has_word (label, "diags") && self->incoming->rows->len > 0)
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("Excluded diagonals (“diags”) are not supported."));

  return !(has_word (label, "init") || has_word (label, "blocks")) ||
         take_essence (self, has_word (label, "blocks"), line, error);
}

/* Reads all the brackets from @opener to the end of the line on which the last of them closes. */
static gboolean
read_bracketed (Scanner *self, NqSpan line, NqTextPosition opener, gboolean *found, GError **error)
{
  NqTextPosition position = opener;
  NqSpan label = { line.start, opener.at };
  NqSpan words = line;
  guint n_groups = 0;

  while (position.at < words.end && !self->pacer->given_up)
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
      position.at = nq_span_find ((NqSpan){ position.at, words.end }, NQ_OPENERS, self->pacer);
    }

  *found = n_groups > 0 || words.end != line.end;
  if (!*found)
    {
      nq_block_empty (self->incoming);
      return TRUE;
    }

  if (!search_beside_brackets (self, words, position.line, error))
    return FALSE;

  if (n_groups > 1 && self->incoming->rows->len > 0)
    nq_block_get_last_row (self->incoming)->ends_line = TRUE;

  self->position = (NqTextPosition){ words.end, position.line };
  nq_take_line (&self->position);

  return nq_grouper_set_size (&self->grouper, find_stated_size (label), error) &&
         read_essence (self, label, opener.line, error);
}

/* Whether a search of @text finds anything that looks like a board. */
static gboolean
hides_board (Scanner *self, NqSpan text)
{
  NqBlockLength before = nq_block_get_length (self->incoming);
  gboolean found =
      text.start < text.end && (!nq_search_prose (text, self->queen, 0, self->incoming) ||
                                self->incoming->rows->len > before.n_rows);

  nq_block_truncate (self->incoming, before);

  return found;
}

/* Whether a line that was read as cells is really a size, digit strings, or more than one list. */
static gboolean
is_more_than_cells (Scanner *self, NqSpan line, NqSpan label, const NqRow *row)
{
  NqCell first = *nq_block_get_cells (self->incoming, row);
  gboolean may_be_digits =
      row->lone_number >= 0
          ? label.start < label.end
          : first > SMALLEST_DIGIT_STRING && first < NQ_CELL_A1 && first > (NqCell) row->length;

  /* Among the pairs of a large board, 2413 is a number. */
  if (row->length == 2 && self->grouper.block.rows->len > 0 &&
      nq_block_get_last_row (&self->grouper.block)->length == 2)
    may_be_digits = FALSE;

  if (may_be_digits && hides_board (self, line))
    return TRUE;

  return label.start < label.end && (find_stated_size (line) > 0 || hides_board (self, label));
}

/* For a line that is not simply cells. If it has no board among its words either, it is prose, or
 * else @fault says what is wrong with it. */
static gboolean
read_words (Scanner *self, NqSpan line, guint number, const GError *fault, GError **error)
{
  gboolean accounted_for;

  nq_block_empty (self->incoming);
  accounted_for = *line.start == '$' || g_error_matches (fault, NQ_ERROR, NQ_ERROR_LIMIT) ||
                  nq_search_prose (line, self->queen, number, self->incoming);
  if (accounted_for && self->incoming->rows->len > 0)
    return TRUE;

  if (fault != NULL)
    {
      g_propagate_error (error, g_error_copy (fault));
      return FALSE;
    }

  return accounted_for ? skip_prose (self, line, error) : nq_fail_as_left_over (error, number);
}

static gboolean
read_plain_line (Scanner *self, NqSpan line, NqSpan label, guint number, GError **error)
{
  g_autoptr (GError) fault = NULL;
  NqRow row = { .line = number };
  NqLineKind kind;

  if (!nq_read_line (line, self->queen, self->incoming, &row, &kind, &fault))
    return fault != NULL && read_words (self, line, number, fault, error);

  if (kind == NQ_LINE_KIND_PROSE ||
      (kind == NQ_LINE_KIND_CELLS && is_more_than_cells (self, line, label, &row)))
    return read_words (self, line, number, NULL, error);

  self->grouper.after_blank_line |= kind == NQ_LINE_KIND_BLANK;
  if (kind == NQ_LINE_KIND_BORDER && row.length > 0)
    self->grouper.heading_width = row.length;
  if (kind == NQ_LINE_KIND_CELLS)
    nq_grouper_add_plain_row (&self->grouper, &row);

  return TRUE;
}

/* A line that has a list or a grid's row as well is read for that. */
static gboolean
read_records (Scanner *self, NqSpan line, NqSpan text, guint number)
{
  self->records.is_among_records = nq_grouper_is_in_records (&self->grouper);
  if (!nq_read_records (&self->records, line, number, self->incoming))
    return FALSE;

  /* Without names, the records have used up every number after the label. */
  if (nq_span_find (text, NQ_LETTERS NQ_OPENERS, self->pacer) == text.end &&
      nq_span_has (text, ','))
    line.end = text.start;

  if (!hides_board (self, line))
    return TRUE;

  self->records = NQ_NO_RECORDS;
  nq_block_empty (self->incoming);

  return FALSE;
}

/* Brackets in a label may be a board, unless they only number the line. One that only opens a
 * column of records, as in "(" over "[0] => 1", is left aside. */
static const char *
find_first_opener (Scanner *self, NqSpan line, NqSpan text)
{
  NqSpan trimmed = nq_span_trim (line, " \t");
  const char *next = self->position.at + strspn (self->position.at, " [" NQ_DIGITS);

  if (nq_span_is (trimmed, "(") && strncmp (next, "] =", strlen ("] =")) == 0)
    return NULL;

  return find_opener (
      g_ascii_isalpha (*trimmed.start) && !nq_is_row_of_boxes (text, self->pacer) ? line : text,
      self->pacer);
}

static gboolean
read_line (Scanner *self, GError **error)
{
  guint number = self->position.line;
  NqSpan line = nq_take_line (&self->position);
  NqSpan text = { nq_skip_label (line, self->pacer), line.end };
  NqSpan label = { line.start, text.start };
  const char *opener = NULL;
  gboolean found = FALSE;

  /* An Essence comment begins with a dollar. */
  if (*line.start != '$')
    {
      if (nq_is_broken_record (line, self->pacer))
        return nq_fail_as_left_over (error, number);
      if (read_records (self, line, text, number))
        return nq_grouper_take_incoming (&self->grouper, error);
      opener = find_first_opener (self, line, text);
    }

  /* Only a line with a slash in it can be FEN, and it stands alone. */
  if (nq_span_has (text, '/') && !(nq_grouper_end_block (&self->grouper, error) &&
                                   nq_read_fen (text, number, self->reading, &found, error)))
    return FALSE;

  if (!found && opener != NULL &&
      !read_bracketed (self, line, (NqTextPosition){ opener, number }, &found, error))
    return FALSE;

  return (found || read_plain_line (self, line, label, number, error)) &&
         nq_grouper_take_incoming (&self->grouper, error);
}

static gboolean
read_text (Scanner *self, GError **error)
{
  while (*self->position.at != '\0' && nq_pacer_add (self->pacer, 1))
    {
      if (nq_json_board_starts_at (self->position.at, self->pacer))
        {
          if (!nq_grouper_end_block (&self->grouper, error) ||
              !nq_json_read_boards (&self->position, self->reading, error))
            return FALSE;
          self->position.at += *self->position.at == ',';
        }
      else if (!read_line (self, error))
        return FALSE;
    }

  if (self->pacer->given_up || !nq_grouper_end_block (&self->grouper, error))
    return FALSE;

  if (self->essence_line > 0 &&
      !nq_reading_add_listed (self->reading, nq_grouper_get_hints (&self->grouper).size,
                              self->essence_queens, self->essence_crosses, NQ_FORM_ESSENCE,
                              self->essence_line, error))
    return FALSE;

  return nq_list_reader_finish (&self->grouper.lists, error);
}

/* Adds the boards of a decoded and unwrapped @text to @reading. */
gboolean
nq_scan_text (const char *text, NqReading *reading, GError **error)
{
  Scanner self = { reading,       &reading->pacer,          reading->hints.queen,  { text, 1 },
                   NQ_NO_RECORDS, nq_grouper_new (reading), &self.grouper.incoming };
  gboolean read = read_text (&self, error);

  nq_grouper_clear (&self.grouper);
  g_clear_pointer (&self.essence_queens, g_array_unref);
  g_clear_pointer (&self.essence_crosses, g_array_unref);

  return read;
}
