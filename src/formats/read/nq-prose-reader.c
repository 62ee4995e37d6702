/* Boards that stand among words, as in "The answer is 2 4 1 3, or else 3 1 4 2". No line is skipped
 * as prose before it has been searched here for a run of cells.
 */

#include "nq-limits.h"
#include "nq-reader-parts.h"

#define DELIMITERS " \t,\"'"
#define BREAKS ":=;[](){}"

/* Fewer cells in a row come about by chance. */
#define FEWEST_CELLS 4

/* A shorter string of digits, alone among words, is a number even if no digit repeats. */
#define FEWEST_LONE_DIGITS 6

typedef struct
{
  const NqBlock *block;
  guint line;
  guint start;       /* of the run, in the block's cells */
  gboolean labelled; /* the run follows a colon */
  guint n_arrows;    /* in the run */
  gboolean has_stray;
  GArray *digit_strings; /* NqSpan */
} Search;

/* Makes a row of the run if it looks like a board, or like a row of one. */
static void
end_run (Search *self)
{
  NqRow row = { .line = self->line,
                .start = self->start,
                .length = self->block->cells->len - self->start,
                .lone_number = -1 };
  NqRowContents has = nq_block_survey_row (self->block, &row);
  gboolean is_long = row.length >= FEWEST_CELLS && !has.counts_up;
  gboolean is_list = has.n_numbers == row.length && has.largest <= (NqCell) row.length;
  const NqCell *cells = nq_block_get_cells (self->block, &row);

  /* Names of squares have different letters, unlike those of variables. */
  if (is_long && ((cells[0] >= NQ_CELL_A1 && cells[0] % 32 != cells[1] % 32) ||
                  (has.n_queens > 0 && has.largest <= 0) ||
                  (is_list && (self->labelled || has.largest == 1 ||
                               nq_block_is_permutation (self->block, &row)))))
    g_array_append_val (self->block->rows, row);
  else
    {
      self->has_stray |= is_long && (is_list || (has.n_queens > 0 && has.n_numbers <= 2));
      g_array_set_size (self->block->cells, self->start);
    }

  self->start = self->block->cells->len;
  self->n_arrows = 0;
}

/* Adds it as a row if it has each column once. */
static gboolean
add_digit_string (Search *self, NqSpan word)
{
  NqRow row = { .line = self->line,
                .start = self->block->cells->len,
                .length = (guint) (word.end - word.start),
                .lone_number = NQ_CELL_LARGEST };

  if (nq_read_digits (word, self->block->cells, self->block->pacer) &&
      nq_block_is_permutation (self->block, &row))
    {
      g_array_append_val (self->block->rows, row);
      return TRUE;
    }

  g_array_set_size (self->block->cells, row.start);

  return FALSE;
}

/* Two on a line are boards, but a short one alone is more likely a count. */
static void
add_digit_strings (Search *self)
{
  const NqSpan *words = (const NqSpan *) (gconstpointer) self->digit_strings->data;
  guint n_rows = self->block->rows->len;
  guint n_added = 0;

  for (guint i = 0; i < self->digit_strings->len; i++)
    n_added += (guint) add_digit_string (self, words[i]);

  if (n_added == 1 && nq_block_get_row (self->block, n_rows)->length < FEWEST_LONE_DIGITS)
    {
      g_array_set_size (self->block->cells, nq_block_get_row (self->block, n_rows)->start);
      g_array_set_size (self->block->rows, n_rows);
    }
  else
    self->has_stray |= n_added > 0 && n_added < self->digit_strings->len;
}

/* "Q_10" and "Q100 =" are made of the symbols of squares, but are no rows. */
static gboolean
is_variable (NqSpan word)
{
  return g_ascii_isalpha (*word.start) && g_ascii_isdigit (word.end[-1]) &&
         (word.start[1] == '_' || (word.end[0] == ' ' && word.end[1] == '='));
}

/* "2-4-1-3", or the rows of a grid with slashes between them. */
static gboolean
read_chain (Search *self, NqSpan word, gunichar queen)
{
  const char *links = g_ascii_isdigit (*word.start) ? "->→" : "/";
  GArray *cells = self->block->cells;
  guint before = cells->len;
  guint n_parts = 0;

  for (NqSpan part = { word.start }; part.start < word.end; n_parts++)
    {
      part.end = nq_span_find ((NqSpan){ part.start, word.end }, links, self->block->pacer);
      if (part.start == part.end || !nq_read_cells (part, queen, cells, self->block->pacer))
        {
          n_parts = 0;
          break;
        }
      part.start = part.end + strspn (part.end, links);
    }

  if (n_parts < FEWEST_CELLS)
    g_array_set_size (cells, before);

  return n_parts >= FEWEST_CELLS;
}

/* Returns FALSE if @word is no part of a run. */
static gboolean
extend_run (Search *self, NqSpan word, gunichar queen)
{
  GArray *cells = self->block->cells;
  gsize n_digits = strspn (word.start, NQ_DIGITS);
  guint before = cells->len;

  if (n_digits >= FEWEST_CELLS && n_digits <= 10 && word.start + n_digits == word.end &&
      self->digit_strings->len <= NQ_MAX_BOARDS)
    g_array_append_val (self->digit_strings, word);

  /* The 1 of "Solution 1:" belongs to the label. */
  if (nq_is_among (*word.end, ":=") || is_variable (word))
    return FALSE;

  /* The full stop after "d3". */
  word.end -= word.end - word.start > 2 && word.end[-1] == '.' && g_ascii_isalpha (*word.start);
  if (!nq_read_cells (word, queen, cells, self->block->pacer) && !read_chain (self, word, queen))
    return FALSE;

  if ((g_array_index (cells, NqCell, before) < NQ_CELL_A1) ==
          (g_array_index (cells, NqCell, self->start) < NQ_CELL_A1) &&
      cells->len - self->start <= NQ_MAX_SIZE)
    return TRUE;

  g_array_set_size (cells, before);

  return FALSE;
}

/* The "and" of "2, 4, 1 and 3", which only one more entry follows. */
static gboolean
joins_last_entry (NqSpan word)
{
  const char *next = word.end + strspn (word.end, " ");
  const char *after = next + strspn (next, NQ_DIGITS NQ_LETTERS);
  const char *later = after + strspn (after, ", ");

  return nq_span_is (word, "and") && after > next && after - next < FEWEST_CELLS &&
         g_ascii_isdigit (after[-1]) && !g_ascii_isdigit (*later);
}

/* An arrow leads on to the next entry only if it has come after each of them so far. */
static gboolean
is_arrow_in_run (Search *self, NqSpan word)
{
  const char *next = word.end + strspn (word.end, " ");
  const char *after = next + strspn (next, NQ_DIGITS);
  gboolean goes_on = (nq_span_is (word, "->") || nq_span_is (word, "→")) &&
                     self->block->cells->len - self->start == self->n_arrows + 1 && after > next &&
                     !g_ascii_isdigit (after[strspn (after, ", ")]);

  self->n_arrows += (guint) goes_on;

  return goes_on;
}

/* A typing error, such as the l in "1 3 2 4 l 6", must not cut a list short. */
static gboolean
is_typo (NqSpan word)
{
  return g_ascii_isdigit (*word.start) || (word.end - word.start == 1 && *word.start != '<') ||
         (word.end - word.start == 2 && g_ascii_isdigit (word.start[1]));
}

/**
 * nq_search_prose:
 * @block: gets a row for each run that is a list, or a row of a grid
 * @line: the number of the line that @text is in
 *
 * Returns: %FALSE if something in @text looks like a board but cannot be read as one
 */
gboolean
nq_search_prose (NqSpan text, gunichar queen, guint line, const NqBlock *block)
{
  g_autoptr (GArray) digit_strings = g_array_new (FALSE, FALSE, sizeof (NqSpan));
  Search self = { block, line, block->cells->len, .digit_strings = digit_strings };
  gboolean after_typo = FALSE;

  for (NqSpan word = { text.start }; word.start < text.end && !block->pacer->given_up;
       word.start = word.end + 1)
    {
      guint n_rows = block->rows->len;
      gboolean goes_on = TRUE;
      gboolean at_typo = FALSE;

      word.end = nq_span_find ((NqSpan){ word.start, text.end }, DELIMITERS BREAKS, block->pacer);
      if (word.start < word.end && !joins_last_entry (word) && !is_arrow_in_run (&self, word) &&
          !extend_run (&self, word, queen))
        {
          goes_on = FALSE;
          at_typo = is_typo (word) && !nq_is_among (*word.end, ":=");
        }

      if (goes_on && word.end + 1 < text.end && !nq_is_among (*word.end, BREAKS))
        continue;

      end_run (&self);
      self.has_stray |= block->rows->len > n_rows && (at_typo || after_typo);
      self.labelled = nq_is_among (*word.end, ":=");
      after_typo = at_typo;
    }

  add_digit_strings (&self);

  return !self.has_stray;
}
