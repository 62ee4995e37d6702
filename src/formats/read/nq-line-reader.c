/* A line without brackets becomes a row of cells, or is found to be something else.
 *
 * It is an optional label, then fields. Bars, commas, semicolons or tabs may part the fields,
 * and then a field with nothing in it is a blank cell; otherwise spaces do.
 */

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-reader-parts.h"

#define PADDING NQ_SPACES "\"'"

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

  for (text = nq_span_trim (text, NQ_SPACES); text.start < text.end && nq_pacer_add (pacer, 1);
       n_boxes++)
    {
      const char *close = memchr (text.start, *text.start == '(' ? ')' : ']',
                                  (gsize) MIN (text.end - text.start, 8));
      NqSpan inside = nq_span_trim (
          (NqSpan){ text.start + 1, close != NULL ? close : text.start + 1 }, NQ_SPACES);
      NqCell cell;

      if (!nq_is_among (*text.start, "[(") || close == NULL ||
          (g_utf8_strlen (inside.start, inside.end - inside.start) > 1 &&
           !(inside.end - inside.start <= WIDEST_BOX && nq_read_wide_cell (inside, 0, &cell) &&
             is_plainly_one_cell (inside))))
        return FALSE;
      text = nq_span_trim ((NqSpan){ close + 1, text.end }, NQ_SPACES);
    }

  return n_boxes > 1;
}

/* Three or more of one of these, as around a title. */
static gboolean
is_rule (NqSpan word)
{
  return word.end - word.start >= 3 && nq_is_among (*word.start, "-*#_") &&
         nq_span_has_only (word, (const char[]){ *word.start, '\0' });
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
  gboolean is_bits =
      word.end - word.start > 2 && *word.start == '0' && nq_span_has_only (word, "01");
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
      else if (!nq_span_has_only (field, PADDING))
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
      if (word.start == word.end ||
          (nq_span_skip_digits (word) == word.end && n_words == 0 && word.start - text.start < 4))
        continue;
      if (!nq_read_wide_cell (word, self->queen, &cell))
        return FALSE;

      n_words++;
      widest = MAX (widest, (gsize) g_utf8_strlen (word.start, word.end - word.start));
      all_plain &= is_plainly_one_cell (word);
    }

  return widest > 1 && (all_plain ? MAX (n_words, n_bars + 1) > FEWEST_CELLS_AMONG_WORDS ||
                                        (widest == 2 && n_words > 2)
                                  : (nq_span_has (text, '|') && n_bars > widest + 1) ||
                                        (widest == 2 && n_words > FEWEST_CELLS_AMONG_WORDS));
}

static void
read_row (Scan *self, NqSpan text)
{
  static const char *const delimiters[] = { "|", ";", ",", "\t" };
  NqSpan trimmed = nq_span_trim (text, PADDING);

  if (!nq_span_has (text, '\t') && nq_read_digits (trimmed, self->cells, self->pacer))
    {
      self->row->lone_number = (NqCell) nq_read_capped (trimmed.start, NQ_CELL_LARGEST);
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
    if (nq_span_has (text, *delimiters[i]) &&
        (*delimiters[i] != '\t' || !nq_span_has (trimmed, ' ')))
      {
        read_fields (self, text, i == 1 ? ";," : delimiters[i]);
        return;
      }

  read_words (self, text, 0, nq_span_has (trimmed, ' '));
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
ends_in_ellipsis (const Scan *self, NqSpan line, NqSpan text)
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
      nq_span_skip_digits ((NqSpan){ text.end - 3, text.end }) == text.end)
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
  NqSpan trimmed = nq_span_trim (line, NQ_SPACES);
  NqSpan text = { nq_skip_label (line, block->pacer), line.end };
  GArray *cells = block->cells;
  Scan scan = { queen, cells, row, block->pacer, .narrowest_gap = G_MAXSIZE };

  *row = (NqRow){ .line = row->line,
                  .start = cells->len,
                  .indent = (guint) (trimmed.start - line.start),
                  .lone_number = -1 };
  if (trimmed.start == trimmed.end)
    *kind = nq_span_has (line, '\t') ? NQ_LINE_KIND_CELLS : NQ_LINE_KIND_BLANK;
  else if (nq_is_border (trimmed, &row->length))
    *kind = NQ_LINE_KIND_BORDER;
  else
    *kind = *trimmed.start == '$' ? NQ_LINE_KIND_PROSE : NQ_LINE_KIND_CELLS;

  if (*kind != NQ_LINE_KIND_CELLS)
    return TRUE;

  read_row (&scan, text);
  if (block->pacer->given_up)
    return FALSE;

  row->length = cells->len - row->start;
  row->barred = (guint8) nq_span_has (text, '|');
  row->parted = row->barred || nq_span_has (text, ';');
  row->optional = is_rule (trimmed) || is_all_blank (cells, row->start);
  if (scan.widest_gap <= scan.narrowest_gap)
    row->before_gap = 0;

  if (is_prose (&scan, text, text.start != line.start) || row->length == 0 ||
      (trimmed.start < trimmed.end && ends_in_ellipsis (&scan, trimmed, text)))
    {
      g_array_set_size (cells, row->start);
      *kind = NQ_LINE_KIND_PROSE;
      return TRUE;
    }

  return nq_check_row_length (row, error) &&
         (scan.n_words == 0 ||
          nq_fail_at_word (error, row->line, scan.first_word.start, scan.first_word.end));
}
