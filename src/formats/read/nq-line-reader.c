/* A line without brackets becomes a row of cells, or is found to be something else.
 *
 * It is an optional label, then fields. Bars, commas, semicolons or tabs may part the fields,
 * and then a field with nothing in it is a blank cell; otherwise spaces do.
 */

#include <string.h>

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-reader-parts.h"

#define SPACES " \t\f\v"
#define PADDING SPACES "\"'"

/* With fewer cells than this, a line with a word in it is a title such as "Board 3 of 92". */
#define FEWEST_CELLS_AMONG_WORDS 3

#define WIDEST_BOX 3

typedef struct
{
  gunichar queen;
  GArray *cells;
  NqRow *row;
  NqPacer *pacer;

  gboolean has_wide_cells;
  guint n_fields; /* that are numbers or squares */
  guint n_words;
  NqSpan first_word;
  gsize narrowest_gap;
  gsize widest_gap;
} Scan;

static const char *
skip_digits (const char *at, const char *end)
{
  while (at < end && g_ascii_isdigit (*at))
    at++;

  return at;
}

/* "12:", "12.", "12)", "#12" or "[12]", and a space. */
static const char *
skip_numbering (NqSpan text, NqPacer *pacer)
{
  gboolean hash = *text.start == '#';
  const char *digits = text.start + (hash || *text.start == '[' || *text.start == '(');
  const char *mark = skip_digits (digits, text.end);
  const char *after = mark + (mark < text.end && nq_is_among (*mark, ":.)]"));

  if (mark == digits || (after == mark && !hash) ||
      (after < text.end && !nq_is_among (*after, SPACES)))
    return NULL;

  /* "[2: 7, …]" is a dictionary. */
  if (digits > text.start && !hash && !nq_is_among (*mark, ")]"))
    return NULL;

  /* In "1. 0. 0.", "[1] [0] [0]" and "[1]" it is a cell. */
  if (after > mark && *mark == '.' && after < text.end && text.end[-1] == '.' &&
      g_ascii_isdigit (text.end[-2]))
    return NULL;

  return *text.start == '[' && (after == text.end || nq_is_row_of_boxes (text, pacer)) ? NULL
                                                                                       : after;
}

/* The "Row 3" before squares, with the bar of a table if there is one. */
static const char *
skip_row_name (NqSpan text)
{
  const char *start = text.start + strspn (text.start, "| ");
  NqSpan word = { start, start + strspn (start, NQ_LETTERS) };
  const char *number = word.end + (*word.end == ' ');
  const char *after = skip_digits (number, text.end);

  return after > number && word.end > word.start && *after == ' ' &&
                 nq_is_among (after[strspn (after, " ")], "|._Q") && nq_is_row_word (word)
             ? after
             : NULL;
}

/**
 * nq_skip_label:
 *
 * Returns: what follows "Solution 3:", "q =", "3.", ">>>" or the like, or the line's start
 */
const char *
nq_skip_label (NqSpan line, NqPacer *pacer)
{
  NqSpan text = nq_span_trim (line, SPACES);
  const char *after = text.start < text.end ? skip_numbering (text, pacer) : NULL;

  if (after != NULL || (after = skip_row_name (text)) != NULL)
    return after;

  after = line.start;
  for (const char *at = text.start;
       at < text.end && !nq_is_among (*at, "[({|") && nq_pacer_add (pacer, 1); at++)
    if (nq_is_among (*at, ":=>"))
      after = at + 1;

  /* "Out[3]: …" and "Solution (3): …" */
  if (after == line.start && text.start < text.end && g_ascii_isalpha (*text.start))
    {
      const char *mark = nq_span_find (text, ":,", pacer);

      return mark < text.end && *mark == ':' ? mark + 1 : after;
    }

  return after;
}

/* "QQ", "--", "Q3" or "_Q_", rather than ".Q.." */
static gboolean
is_plainly_one_cell (NqSpan word)
{
  glong width = g_utf8_strlen (word.start, word.end - word.start);
  gsize step = (gsize) (g_utf8_next_char (word.start) - word.start);

  return memcmp (word.start, word.start + step, (gsize) (word.end - word.start) - step) == 0 ||
         g_ascii_isdigit (word.end[-1]) || nq_span_is (word, "queen") ||
         (width == 3 && (*word.start == word.end[-1] || nq_is_among (*word.start, "(<")));
}

/**
 * nq_is_row_of_boxes:
 *
 * Returns: whether @text is like "[ ][Q][ ]"
 */
gboolean
nq_is_row_of_boxes (NqSpan text, NqPacer *pacer)
{
  guint n_boxes = 0;

  for (text = nq_span_trim (text, SPACES); text.start < text.end && nq_pacer_add (pacer, 1);
       n_boxes++)
    {
      const char *close = memchr (text.start, *text.start == '(' ? ')' : ']',
                                  (gsize) MIN (text.end - text.start, 8));
      NqSpan inside =
          nq_span_trim ((NqSpan){ text.start + 1, close != NULL ? close : text.start + 1 }, SPACES);
      NqCell cell;

      if (!nq_is_among (*text.start, "[(") || close == NULL ||
          (g_utf8_strlen (inside.start, inside.end - inside.start) > 1 &&
           !(inside.end - inside.start <= WIDEST_BOX && nq_read_wide_cell (inside, 0, &cell) &&
             is_plainly_one_cell (inside))))
        return FALSE;
      text = nq_span_trim ((NqSpan){ close + 1, text.end }, SPACES);
    }

  return n_boxes > 1;
}

static gboolean
is_all_among (NqSpan text, const char *set)
{
  text = nq_span_trim (text, set);

  return text.start == text.end;
}

static gboolean
has (NqSpan text, char character)
{
  return memchr (text.start, character, (gsize) (text.end - text.start)) != NULL;
}

/* Three or more of one of these, as around a title. */
static gboolean
is_rule (NqSpan word)
{
  return word.end - word.start >= 3 && nq_is_among (*word.start, "-*#_") &&
         is_all_among (word, (const char[]){ *word.start, '\0' });
}

static gboolean
is_border (NqSpan text)
{
  gboolean has_run = FALSE;

  if (!is_all_among (text, SPACES "+-=|:~"))
    return FALSE;

  for (const char *at = text.start + 1; at < text.end; at++)
    has_run |= at[0] == at[-1] && nq_is_among (*at, "-=~");

  return has (text, '+') || (has_run && !is_all_among (text, "-"));
}

/* "a b c d", with any delimiters. */
static gboolean
is_column_letters (NqSpan text)
{
  char next = 'a';

  for (const char *at = text.start; at < text.end; at++)
    if (!nq_is_among (*at, PADDING ",;|") && g_ascii_tolower (*at) != next++)
      return FALSE;

  return next > 'b';
}

/* "# 1 2 3 4" over numbered lists, or "Row: 1 2 3 4" over a list. Returns how many there are. */
static guint
count_heading_numbers (NqSpan text)
{
  NqSpan word = { text.start, text.start + MAX (1, strspn (text.start, NQ_LETTERS)) };
  guint n_numbers = 0;
  guint64 next = 0;

  if (*text.start != '#' && (!g_ascii_isalpha (*text.start) || word.end - word.start < 3 ||
                             !(nq_is_row_word (word) || nq_is_column_word (word))))
    return 0;

  for (const char *at = word.end; (at += strspn (at, SPACES ",:|")) < text.end; n_numbers++)
    {
      guint64 number = g_ascii_strtoull (at, NULL, 10);

      if (!g_ascii_isdigit (*at) || (n_numbers == 0 ? number > 1 : number != next))
        return 0;
      next = number + 1;
      at = skip_digits (at, text.end);
    }

  return n_numbers > FEWEST_CELLS_AMONG_WORDS ? n_numbers : 0;
}

/* "q1, q2, q3, q4" over the values of those variables. A file's letter would make them squares. */
static gboolean
is_variable_names (NqSpan text)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;

  if (text.start < text.end && (g_ascii_isalpha (*text.start) || *text.start == '|'))
    match = nq_span_match (text, &regex,
                           "(?i)^[| ]*+(?:[a-z]++[ \t,;|]++)?([i-z]_?|[a-z_]{3,}+)[01]"
                           "(?:[ \t,;|]++\\1\\d++){3,100}+[| ]*$");

  return match != NULL;
}

static void
note_gap (Scan *self, gsize width)
{
  if (self->cells->len == self->row->start)
    return;

  self->narrowest_gap = MIN (self->narrowest_gap, width);
  if (width > self->widest_gap)
    {
      self->widest_gap = width;
      self->row->before_gap = self->cells->len - self->row->start;
    }
}

static void
read_word (Scan *self, NqSpan word, gboolean has_neighbours)
{
  guint before = self->cells->len;
  gboolean is_bits = word.end - word.start > 2 && *word.start == '0' && is_all_among (word, "01");
  NqCell cell;

  if (self->has_wide_cells && nq_read_wide_cell (word, self->queen, &cell))
    {
      g_array_append_val (self->cells, cell);
      self->n_fields++;
    }
  else if (!(has_neighbours && is_rule (word)) &&
           (is_bits ? nq_read_digits (word, self->cells, self->pacer)
                    : nq_read_cells (word, self->queen, self->cells, self->pacer)))
    self->n_fields++;
  else if (self->n_words++ == 0)
    self->first_word = word;

  if (self->cells->len - before > 1)
    self->narrowest_gap = 0;
}

/* Returns how many words there were. @gap is the width of what came just before. */
static guint
read_words (Scan *self, NqSpan field, gsize gap, gboolean has_neighbours)
{
  guint n_words = 0;

  for (NqSpan word = { field.start, field.start };
       self->cells->len - self->row->start <= NQ_MAX_SIZE; n_words++)
    {
      for (word.start = word.end; word.start < field.end && nq_is_among (*word.start, PADDING);
           word.start++)
        gap++;
      word.end = nq_span_find ((NqSpan){ word.start, field.end }, PADDING, self->pacer);
      if (word.start == word.end || self->pacer->given_up)
        break;

      note_gap (self, gap);
      read_word (self, word, has_neighbours);
      gap = 0;
    }

  return n_words;
}

static gsize
measure_last_field (NqSpan text, const char *delimiters, NqPacer *pacer)
{
  gsize width = 0;

  for (const char *at = nq_span_find (text, delimiters, pacer); at < text.end;)
    {
      const char *next = nq_span_find ((NqSpan){ at + 1, text.end }, delimiters, pacer);

      if (next < text.end && next > at + 1)
        width = (gsize) g_utf8_strlen (at + 1, next - at - 1);
      at = next;
    }

  return width;
}

/* Bars are a frame, and leave no cell outside them or between two boards. */
static void
read_fields (Scan *self, NqSpan text, const char *delimiters)
{
  gboolean framed = nq_is_among (*delimiters, "|[");
  gsize usual_width = framed ? measure_last_field (text, delimiters, self->pacer) : 0;
  gsize gap = 0;

  for (NqSpan field = { text.start };
       field.start <= text.end && self->cells->len - self->row->start <= NQ_MAX_SIZE;
       field.start = field.end + 1)
    {
      gboolean inside;
      gsize width;

      field.end = nq_span_find ((NqSpan){ field.start, text.end }, delimiters, self->pacer);
      width = (gsize) (field.end - field.start);
      inside =
          field.start > text.start && field.end < text.end && !nq_is_among (field.start[-1], "])");

      if (read_words (self, field, gap, FALSE) > 1)
        gap = 2;
      else if (!is_all_among (field, PADDING))
        gap = 0;
      else if (!framed ||
               (inside && (width > 0 || field.start[-1] == '[') && width <= usual_width + 1))
        {
          note_gap (self, gap + 1);
          g_array_append_vals (self->cells, &(NqCell){ NQ_CELL_BLANK }, 1);
          gap = 0;
        }
      else
        gap += inside ? width + 2 : 0;
    }
}

/* Whether each word is one square, however wide, and not a row of a board beside others. */
static gboolean
has_wide_cells (const Scan *self, NqSpan text)
{
  guint n_bars = 0;
  guint n_words = 0;
  gsize widest = 0;
  gboolean all_plain = TRUE;

  for (NqSpan word = { text.start }; word.start < text.end && !self->pacer->given_up;
       word.start = word.end + 1)
    {
      NqCell cell;

      word.end = nq_span_find ((NqSpan){ word.start, text.end }, PADDING "|,;", self->pacer);
      n_bars += word.end < text.end && nq_is_among (*word.end, "|,;\t");
      if (word.start == word.end || (skip_digits (word.start, word.end) == word.end &&
                                     n_words == 0 && word.start - text.start < 4))
        continue;
      if (!nq_read_wide_cell (word, self->queen, &cell))
        return FALSE;

      n_words++;
      widest = MAX (widest, (gsize) g_utf8_strlen (word.start, word.end - word.start));
      all_plain &= is_plainly_one_cell (word);
    }

  return widest > 1 && (all_plain ? MAX (n_words, n_bars + 1) > FEWEST_CELLS_AMONG_WORDS ||
                                        (widest == 2 && n_words > 2)
                                  : (has (text, '|') && n_bars > widest + 1) ||
                                        (widest == 2 && n_words > FEWEST_CELLS_AMONG_WORDS));
}

static void
read_row (Scan *self, NqSpan text)
{
  static const char *const delimiters[] = { "|", ";", ",", "\t" };
  NqSpan trimmed = nq_span_trim (text, PADDING);

  if (!has (text, '\t') && nq_read_digits (trimmed, self->cells, self->pacer))
    {
      self->row->lone_number =
          (NqCell) MIN (g_ascii_strtoull (trimmed.start, NULL, 10), NQ_CELL_LARGEST);
      self->n_fields = 1;
      return;
    }

  if (nq_is_row_of_boxes (text, self->pacer))
    {
      self->has_wide_cells = TRUE;
      read_fields (self, text, "[]()");
      return;
    }

  self->has_wide_cells = has_wide_cells (self, text);
  for (gsize i = 0; i < G_N_ELEMENTS (delimiters); i++)
    /* Where spaces part the cells, a tab only indents them or parts two boards. */
    if (has (text, *delimiters[i]) && (*delimiters[i] != '\t' || !has (trimmed, ' ')))
      {
        read_fields (self, text, i == 1 ? ";," : delimiters[i]);
        return;
      }

  read_words (self, text, 0, has (trimmed, ' '));
}

static gboolean
is_all_blank (const GArray *cells, guint start)
{
  for (guint i = start; i < cells->len; i++)
    if (g_array_index (cells, NqCell, i) != NQ_CELL_BLANK)
      return FALSE;

  return TRUE;
}

/* "Solving . . ." or "N = 8 ...": dots after a word or a figure, and no queen. */
static gboolean
trails_off (const Scan *self, NqSpan line, NqSpan text)
{
  NqRowContents contents =
      nq_block_survey_row (&(NqBlock){ NULL, self->cells, self->pacer }, self->row);
  NqSpan first = { line.start, line.start + strspn (line.start, NQ_LETTERS) };

  return first.end - first.start > 0 && line.end[-1] == '.' && contents.n_marks == 0 &&
         contents.n_numbers < FEWEST_CELLS_AMONG_WORDS && !nq_is_row_word (first) &&
         (self->n_words > 0 ? first.end - first.start > 1
                            : text.start > line.start && contents.n_numbers > 0);
}

/* Prose has words and few cells. A mistyped list, such as "2 4 l 3", is not prose. */
static gboolean
is_prose (const Scan *self, NqSpan text, gboolean labelled)
{
  const NqCell *cells = &g_array_index (self->cells, NqCell, self->row->start);

  if (self->n_words > 0)
    return self->n_fields < FEWEST_CELLS_AMONG_WORDS || self->n_fields <= self->n_words;

  /* "8 x 8" */
  if (self->row->length == 3 && cells[0] > 1 && cells[0] == cells[2] && cells[1] <= NQ_CELL_CROSS)
    return TRUE;

  /* "Nodes: 2,057" */
  if (labelled && self->row->length == 2 && text.end - text.start > 4 && text.end[-4] == ',' &&
      skip_digits (text.end - 3, text.end) == text.end)
    return TRUE;

  /* "Total: 92", but not "Solution: 2413" */
  return labelled && (self->n_fields == 0 ||
                      (self->n_fields == 1 && self->row->length == 2 && cells[0] >= 0 &&
                       cells[1] == NQ_CELL_BLANK) ||
                      self->row->length <= (self->row->lone_number >= 0 ? 3 : 1));
}

gboolean
nq_check_row_length (const NqRow *row, GError **error)
{
  return row->length <= NQ_MAX_SIZE ||
         nq_fail_at_line (error, NQ_ERROR_LIMIT, row->line,
                          _ ("The board is larger than the size limit of %s."),
                          nq_digits (NQ_MAX_SIZE).text);
}

/**
 * nq_read_line:
 * @block: gets the cells of the line, if it has any
 * @row: (inout): has its line number, and gets the rest. A border that numbers the columns has
 *   their number for its length
 *
 * Returns: %FALSE if the line has cells but cannot be read
 */
gboolean
nq_read_line (NqSpan line,
              gunichar queen,
              const NqBlock *block,
              NqRow *row,
              NqLineKind *kind,
              GError **error)
{
  NqSpan trimmed = nq_span_trim (line, SPACES);
  NqSpan text = { nq_skip_label (line, block->pacer), line.end };
  GArray *cells = block->cells;
  Scan scan = { queen, cells, row, block->pacer, .narrowest_gap = G_MAXSIZE };

  *row = (NqRow){ .line = row->line,
                  .start = cells->len,
                  .indent = (guint) (trimmed.start - line.start),
                  .lone_number = -1 };
  if (trimmed.start == trimmed.end && !has (line, '\t'))
    *kind = NQ_LINE_KIND_BLANK;
  else if (is_border (trimmed) || is_column_letters (trimmed) || is_variable_names (trimmed))
    *kind = NQ_LINE_KIND_BORDER;
  else
    *kind = trimmed.start < trimmed.end && *trimmed.start == '$' ? NQ_LINE_KIND_PROSE
                                                                 : NQ_LINE_KIND_CELLS;

  if (*kind == NQ_LINE_KIND_CELLS && trimmed.start < trimmed.end &&
      (row->length = count_heading_numbers (trimmed)) > 0)
    *kind = NQ_LINE_KIND_BORDER;

  if (*kind != NQ_LINE_KIND_CELLS)
    return TRUE;

  read_row (&scan, text);
  if (block->pacer->given_up)
    return FALSE;

  row->length = cells->len - row->start;
  row->barred = (guint8) has (text, '|');
  row->parted = row->barred || has (text, ';');
  row->optional = is_rule (trimmed) || is_all_blank (cells, row->start);
  if (scan.widest_gap <= scan.narrowest_gap)
    row->before_gap = 0;

  if (is_prose (&scan, text, text.start != line.start) || row->length == 0 ||
      (trimmed.start < trimmed.end && trails_off (&scan, trimmed, text)))
    {
      g_array_set_size (cells, row->start);
      *kind = NQ_LINE_KIND_PROSE;
      return TRUE;
    }

  return nq_check_row_length (row, error) &&
         (scan.n_words == 0 ||
          nq_fail_at_word (error, row->line, scan.first_word.start, scan.first_word.end));
}
