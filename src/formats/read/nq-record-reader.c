/* Queens that are given one to a record: "row 1, column 2" in either order and over any number of
 * lines, "q[1] = 2", "x_1_2 = 1" or "1 -> 2". Each becomes a row of two cells, as a pair does.
 */

#include "nq-reader-parts.h"

#define ROW_WORD "(?:row|zeile|reihe|fila|ligne|linha|riga)"
#define COLUMN_WORD "(?:col|column|spalte|columna|colonne|coluna|colonna)"
#define NUMBER "(\\d++)(?!\\.\\d|\\w)"
#define ARROW " *+(?:-+>|=>|→|:=|[:=]) *+"
#define IS "[\"']?(?:[ _]?(?:index|idx|number))?[ \\t]*+(?:=>|[:=#]|is)?[ \\t\"']*+"

/* Groups: the number of a row, that of a column, and that of a queen, which may stand for one. */
static NqPattern named_record = { "(?i)(?<![a-z])(?:(?:" ROW_WORD IS "|[ry][\"']? *[:=] *)" NUMBER
                                  "|(?:(?:position|" COLUMN_WORD ")" IS
                                  "|[cx][\"']? *[:=] *)" NUMBER "|(?:queen|dame|reina|q) *#?" NUMBER
                                  ")" };

/* Groups: an index, perhaps a second, and a value, which may be left to the next line. */
static NqPattern indexed_record = {
  "(?i)(?<!\\w)(?!sol|case|answer|test|result|gen|iter|step|run|n_?\\d)"
  "(?:(?:row|queen|col|column) #?|[a-z][a-z_]*+[\\[(]?|\\[(?=\\d+\\] =))(\\d++)"
  "(?:(?:_|, ?|\\]\\[)(\\d++))?[\\])]?[\"']?"
  "(?:(?:" ARROW
  "| \\(\\) \\w+ +| +(?=\\d+(?:\\)| *$)))(\\d++|true|false)(?:\\.0*+)?(?![.\\w])| \\(\\) \\w+ *$)"
};

/* A comma or a dash makes a record only beside another like it, as in "1,2 2,4". */
static NqPattern bare_record = { "(?|(?<![\\w.:])(\\d++)()" ARROW NUMBER "(?! *[-:=])"
                                 "|(?<![^ ;])(\\d++)()[-,](\\d++)(?=;? ?\\d++[-,]\\d++(?:[ ;]|$))"
                                 "|(?<=\\d |\\d; |\\d;)(\\d++)()[-,](\\d++)(?=[ ;]*+$))" };

static NqPattern broken_record = {
  "(?i)(?<![a-z])(?:" ROW_WORD "|" COLUMN_WORD
  ")[\"']? *[:=] *[\"']?(?:null|none|nil|nan|n/a|undefined|-?inf(?:inity)?|-\\d+)\\b"
};

/* A longer number is a string of digits, unless it comes among records. */
#define LARGEST_FIRST_VALUE 999

#define LONGEST_RECORD 200

#define FEWEST_SURE_RECORDS 4

static NqCell
get_number (const GMatchInfo *match, int group)
{
  int start = -1;
  int end = -1;
  const char *text = g_match_info_get_string (match);

  if (!g_match_info_fetch_pos (match, group, &start, &end) || start == end)
    return -1;

  return g_ascii_isdigit (text[start]) ? (NqCell) nq_read_capped (text + start, NQ_CELL_LARGEST)
                                       : g_ascii_tolower (text[start]) == 't';
}

static NqSpan
get_span (const GMatchInfo *match)
{
  const char *text = g_match_info_get_string (match);
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (match, 0, &start, &end);

  return (NqSpan){ text + start, text + end };
}

/**
 * nq_block_add_record:
 *
 * Adds a queen's row and column as a row of @self.
 */
void
nq_block_add_record (const NqBlock *self, NqCell row, NqCell column, guint line, NqRecordKind kind)
{
  NqRow record = {
    .line = line, .start = self->cells->len, .length = 2, .lone_number = -1, .record = (guint8) kind
  };

  g_array_append_vals (self->cells, (NqCell[]){ row, column }, 2);
  g_array_append_val (self->rows, record);
}

gboolean
nq_is_row_word (NqSpan word)
{
  static NqPattern pattern = { "(?i)^(?:" ROW_WORD "s?|r|y)$" };

  return nq_pattern_is_in (&pattern, word);
}

gboolean
nq_is_column_word (NqSpan word)
{
  static NqPattern pattern = { "(?i)^(?:" COLUMN_WORD "s?|c|x)$" };

  return nq_pattern_is_in (&pattern, word);
}

/**
 * nq_is_broken_record:
 *
 * Returns: whether @line names a row or a column and gives it no number. The other half would be
 * lost, or paired with the next queen's
 */
gboolean
nq_is_broken_record (NqSpan line, NqPacer *pacer)
{
  return nq_span_find (line, ":=", pacer) < line.end && line.end - line.start <= LONGEST_RECORD &&
         nq_pattern_is_in (&broken_record, line);
}

static gboolean
has_any (NqSpan text, const char *set, NqPacer *pacer)
{
  return nq_span_find (text, set, pacer) < text.end;
}

/* A row or a column alone on its line waits for the other, if the line says little else. */
static gboolean
read_named (NqRecords *self, NqSpan line, guint number, const NqBlock *block)
{
  g_autoptr (GMatchInfo) match = nq_pattern_match (&named_record, line);
  NqCell queen = -1;
  NqSpan last = line;
  guint n_matches = 0;

  for (; match != NULL && g_match_info_matches (match) && nq_pacer_add (block->pacer, 8);
       g_match_info_next (match, NULL), n_matches++)
    {
      NqCell row = get_number (match, 1);
      NqCell column = get_number (match, 2);

      last = get_span (match);
      if (row < 0 && column < 0)
        {
          queen = get_number (match, 3);
          continue;
        }

      self->row = row >= 0 ? row : self->row;
      self->column = column >= 0 ? column : self->column;
      if (self->row >= 0 && self->column >= 0)
        {
          nq_block_add_record (block, self->row, self->column, number, NQ_RECORD_NAMED);
          self->row = self->column = queen = -1;
        }
    }

  if (block->rows->len > 0)
    self->row = self->column = -1;
  if (n_matches == 0 || MAX (self->row, self->column) < 0)
    return block->rows->len > 0;

  /* In "Row 1: . Q . ." it is a label. */
  if (!nq_span_has_only ((NqSpan){ last.end, line.end }, " \t,;.\"')}"))
    self->row = self->column = -1;
  else if (queen >= 0 && n_matches == 2)
    {
      nq_block_add_record (block, self->row >= 0 ? self->row : queen,
                           self->column >= 0 ? self->column : queen, number, NQ_RECORD_NAMED);
      self->row = self->column = -1;
      return TRUE;
    }

  return MAX (self->row, self->column) >= 0;
}

/* What comes before the first record may be a label, with any words and numbers. */
static NqSpan
drop_label (NqSpan text)
{
  for (const char *at = text.end; at > text.start; at--)
    if (at[-1] == ':')
      return (NqSpan){ at, text.end };

  return text;
}

static void
add_assignment (NqRecords *self, const GMatchInfo *match, guint number, const NqBlock *block)
{
  NqCell index = get_number (match, 1);
  NqCell second = get_number (match, 2);
  NqCell value = get_number (match, 3);

  if (value < 0)
    {
      self->index = index;
      self->second_index = second;
    }
  else if (second < 0 || value != 0)
    nq_block_add_record (block, index, second < 0 ? value : second, number, NQ_RECORD_ASSIGNED);
}

/* A few matches among other figures are chance, and so are bare numbers among words. */
static gboolean
read_assignments (NqRecords *self,
                  NqSpan line,
                  GMatchInfo *match,
                  gboolean is_bare,
                  guint number,
                  const NqBlock *block)
{
  NqSpan gap = drop_label ((NqSpan){ line.start, get_span (match).start });
  const char *foreign = is_bare ? NQ_DIGITS NQ_LETTERS "[({." : NQ_DIGITS "Q";
  gboolean has_foreign = FALSE;

  if (!self->is_among_records && get_number (match, 3) > LARGEST_FIRST_VALUE)
    return FALSE;

  while (g_match_info_matches (match) && nq_pacer_add (block->pacer, 8))
    {
      has_foreign |= has_any (gap, foreign, block->pacer);
      add_assignment (self, match, number, block);
      gap.start = get_span (match).end;
      gap.end = g_match_info_next (match, NULL) ? get_span (match).start : line.end;
    }

  if (!(has_foreign || has_any (gap, foreign, block->pacer)) ||
      (!is_bare && block->rows->len >= FEWEST_SURE_RECORDS))
    return TRUE;

  nq_block_empty (block);

  return FALSE;
}

/* The "3)" under "(define-fun q1 () Int". */
static gboolean
read_late_value (NqRecords *self, NqSpan line, guint number, const NqBlock *block)
{
  NqSpan word = nq_span_trim (line, " \t)");
  NqCell index = self->index;

  self->index = -1;
  if (index >= 0 && self->second_index >= 0)
    {
      if (nq_span_is (word, "true") || nq_span_is (word, "1"))
        nq_block_add_record (block, index, self->second_index, number, NQ_RECORD_ASSIGNED);
      return block->rows->len > 0 || nq_span_is (word, "false") || nq_span_is (word, "0");
    }

  if (index < 0 || !g_ascii_isdigit (*word.start))
    return FALSE;

  nq_block_add_record (block, index, (NqCell) nq_read_capped (word.start, NQ_CELL_LARGEST), number,
                       NQ_RECORD_ASSIGNED);

  return TRUE;
}

static gboolean
may_have_records (NqSpan line, NqPacer *pacer)
{
  gboolean has_digit = FALSE;
  gboolean has_name = FALSE;

  for (const char *at = line.start; at < line.end && nq_pacer_add (pacer, 1); at++)
    {
      has_digit |= g_ascii_isdigit (*at);
      has_name |= g_ascii_isalpha (*at) || nq_is_among (*at, ":=>\xE2") ||
                  (nq_is_among (*at, " ;") && at - line.start >= 3 && g_ascii_isdigit (at[-1]) &&
                   (nq_is_among (at[-2], ",-") || nq_is_among (at[-3], ",-")));
    }

  return has_digit && has_name;
}

/**
 * nq_read_records:
 * @number: that of @line
 * @block: is empty, and gets a row for each queen
 *
 * Returns: whether the line is records, or a part of one
 */
gboolean
nq_read_records (NqRecords *self, NqSpan line, guint number, const NqBlock *block)
{
  g_autoptr (GMatchInfo) indexed = NULL;
  g_autoptr (GMatchInfo) bare = NULL;

  if (read_late_value (self, line, number, block))
    return TRUE;

  if (!may_have_records (line, block->pacer))
    return FALSE;

  if (read_named (self, line, number, block))
    return TRUE;

  self->row = self->column = -1;
  indexed = nq_pattern_match (&indexed_record, line);
  if (indexed != NULL)
    return read_assignments (self, line, indexed, FALSE, number, block);

  /* A dictionary in brackets is for the bracket reader. */
  bare = nq_pattern_match (&bare_record, line);

  return bare != NULL && read_assignments (self, line, bare, TRUE, number, block);
}
