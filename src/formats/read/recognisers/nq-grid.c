/* A board with a line for each row. Lines that split into the same number of cells make a table.
 * Its columns of labels, frames and prefixes are cut off, and what is left must be square.
 */

#include "nq-recognisers.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-row.h"

/* The most blank lines and rules that may stand between two rows. */
#define MOST_LINES_BETWEEN 3

/* The most rules, titles and empty rows above a board that may be mistaken for its rows. */
#define MOST_ROWS_ABOVE 8

/* A table that is no board is looked at again from its second line, unless it has more rows than
 * this. */
#define MANY_ROWS 24

typedef struct
{
  NqRow row;
  guint n_blanks_above;
  guint n_rules_above;
} Line;

typedef struct
{
  NqTokens *at;
  GArray *cells; /* NqCell, row by row */
  GArray *lines; /* Line */
  guint stride;
  guint left; /* the columns from here to before @right are the board's */
  guint right;
  guint n_even; /* rows from the top that are evenly spaced */
  NqRow misfit; /* the line after the rows, if it is like them but for its width */
} Table;

static const NqCell *
get_cells (const Table *self, guint row)
{
  return &g_array_index (self->cells, NqCell, (gsize) row * self->stride);
}

static const Line *
get_line (const Table *self, guint row)
{
  return &g_array_index (self->lines, Line, row);
}

static guint
count_key (const NqCell *cells, guint length, gunichar key)
{
  guint count = 0;

  for (guint i = 0; i < length; i++)
    count += cells[i].key == key;

  return count;
}

/* A row has one kind of cell that fills much of it, or else familiar ones. Returns that kind, or 0.
 */
static gunichar
find_fill (const NqCell *cells, guint length, NqReadingHints hints)
{
  guint n_familiar = 0;

  /* The labels over a grid's columns count up. */
  for (guint i = 1; i < MIN (length, 5); i++)
    if (cells[i].key == cells[i - 1].key + 1 &&
        (cells[i].key == 'b' ||
         (i > 1 && cells[i].key == cells[i - 2].key + 2 && cells[i].key > '1')))
      return 0;

  for (guint i = length / 2; i < MIN (length, length / 2 + 4); i++)
    if (count_key (cells, length, cells[i].key) * 3 >= length)
      return cells[i].key;

  for (guint i = 0; i < length; i++)
    n_familiar += nq_key_is_queen (cells[i].key, hints) || nq_key_is_empty (cells[i].key) ||
                  cells[i].key == NQ_CROSS;

  return 3 * n_familiar >= 2 * length && length > 0 ? cells[length / 2].key : 0;
}

/* A rule has only dashes and the like, and of a kind or a width that the first row does not use. */
static gboolean
is_rule (const Table *self, NqRow row, const NqCell *cells)
{
  const NqCell *top = get_cells (self, 0);
  NqCell middle = cells[row.n_cells / 2];

  for (guint i = 0; i < row.n_cells; i++)
    if (cells[i].key >= 0x80 || strchr (" -=_~+*#.:", (int) cells[i].key) == NULL)
      return FALSE;

  /* A row that lacks one square is a fault, and no rule. */
  if (row.n_cells > 1 && row.n_cells + 1 == self->stride && middle.key == '.' &&
      count_key (top, self->stride, '.') > 0)
    return FALSE;

  for (guint i = 0; i < self->stride && row.n_cells == self->stride; i++)
    if ((top[i].key == middle.key || middle.key == '.') &&
        top[i].span.end - top[i].span.start + 1 >= middle.span.end - middle.span.start)
      return FALSE;

  return TRUE;
}

/* Output that goes on in the line of a prompt may have some of the prompt's signs before it. */
static void
shorten_first_row (Table *self, NqRow second)
{
  if (self->lines->len != 1 || !get_line (self, 0)->row.has_words_before ||
      second.n_cells >= self->stride || second.n_cells < NQ_SMALLEST_SURE_SIZE)
    return;

  g_array_remove_range (self->cells, 0, self->stride - second.n_cells);
  self->stride = second.n_cells;
}

static gboolean
is_spaced_alike (const Line *a, const Line *b)
{
  return a->n_blanks_above == b->n_blanks_above && a->n_rules_above == b->n_rules_above;
}

/* Takes enough rows to tell a board with a rule above it from boards with nothing between them. */
static void
gather_rows (Table *self, NqSplit split)
{
  Line next = { nq_split_row (self->at, 0, split, self->cells) };

  self->stride = next.row.n_cells;
  if (find_fill (get_cells (self, 0), self->stride, self->at->hints) == 0)
    return;

  g_array_append_val (self->lines, next);
  self->n_even = 1;
  while (!nq_is_last (self->at, next.row.line_end) && !self->at->is_overfull &&
         self->lines->len < 2 * self->stride)
    {
      guint n_rows = self->lines->len;
      gboolean is_even =
          self->n_even == n_rows && (n_rows < 2 || is_spaced_alike (&next, get_line (self, 1)));
      const NqCell *cells;

      g_array_set_size (self->cells, n_rows * self->stride);
      next.row = nq_split_row (self->at, next.row.line_end + 1, split, self->cells);
      cells = get_cells (self, n_rows);
      if (next.row.n_cells == 0 || (next.row.n_cells == 1 && cells->key == NQ_BLANK_CELL))
        next.n_blanks_above += next.row.has_words_before ? MOST_LINES_BETWEEN + 1 : 1;
      else if (!next.row.has_words_after && is_rule (self, next.row, cells))
        next.n_rules_above++;
      else if (find_fill (cells, next.row.n_cells, self->at->hints) == 0 ||
               (!is_even && n_rows >= self->stride + (next.n_blanks_above == 0)))
        return;
      else
        {
          shorten_first_row (self, next.row);
          if (next.row.n_cells != self->stride)
            {
              self->misfit = next.n_blanks_above == 0 ? next.row : self->misfit;
              return;
            }
          g_array_append_val (self->lines, next);
          self->n_even += is_even;
          next.n_blanks_above = next.n_rules_above = 0;
        }

      if (next.n_blanks_above + next.n_rules_above > MOST_LINES_BETWEEN)
        return;
    }
}

static gboolean
is_constant (const Table *self, guint column)
{
  for (guint row = 1; row < MIN (self->lines->len, self->stride); row++)
    if (get_cells (self, row)[column].key != get_cells (self, 0)[column].key)
      return FALSE;

  return TRUE;
}

/* Labels count up or down through the rows. */
static gboolean
is_label (const Table *self, guint column)
{
  guint n_rows = MIN (self->lines->len, MIN (3, self->right - self->left - 1));
  int step = (int) (get_cells (self, n_rows > 1)[column].key - get_cells (self, 0)[column].key);
  gunichar last = get_cells (self, 0)[column].key;

  for (guint row = 1; row < n_rows; row++)
    {
      gunichar key = get_cells (self, row)[column].key;

      step = last == NQ_NUMBER_KEY + 10 && key == '9' && row == 1 ? -1 : step;
      if ((int) (key - last) != step && !(last == NQ_NUMBER_KEY + 10 && key == '9'))
        return FALSE;
      last = key;
    }

  return ABS (step) == 1 && (nq_key_is_number (last) || g_unichar_isalpha (last)) &&
         (n_rows > 2 || !nq_key_is_number (get_cells (self, 0)[self->stride / 2].key));
}

/* Whether no cell of @column is of a kind that the middle of the table has. */
static gboolean
is_foreign (const Table *self, guint column)
{
  guint n_rows = MIN (self->lines->len, self->stride);
  guint margin = (self->right - self->left + 2) / 4;

  for (guint row = 0; row < n_rows; row++)
    {
      gunichar key = get_cells (self, row)[column].key;
      const NqCell *middle = get_cells (self, row) + self->left + margin;

      if (nq_key_is_queen (key, self->at->hints) ||
          count_key (middle, self->right - self->left - 2 * margin, key) > 0)
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_blank (const Table *self, guint column)
{
  return get_cells (self, 0)[column].key == NQ_BLANK_CELL && is_constant (self, column);
}

static gboolean
is_margin (const Table *self, guint column, gboolean is_beside_words)
{
  gboolean is_outermost = column == 0 || column == self->stride - 1;
  gboolean is_dash = get_cells (self, 0)[column].key == '-' && is_constant (self, column);

  if (self->right - self->left <= 2)
    return FALSE;
  if (is_blank (self, column))
    return is_foreign (self, column) || (is_outermost && get_line (self, 0)->row.has_bars);
  if (is_label (self, column))
    return TRUE;

  return self->right - self->left > self->n_even &&
         (is_foreign (self, column) || (is_dash && is_beside_words && is_outermost));
}

static void
cut_margins (Table *self)
{
  const NqRow *row = &get_line (self, self->lines->len > 1)->row;

  for (self->right = self->stride; TRUE;)
    if (is_margin (self, self->right - 1, row->has_words_after))
      self->right--;
    else if (is_margin (self, self->left, row->has_words_before))
      self->left++;
    else
      break;

  /* A comma or a tab at the end of each row is the last thing that can make it too wide. */
  if (self->right == self->stride && self->right - self->left == self->n_even + 1 &&
      is_blank (self, self->right - 1))
    self->right--;
  else if (self->left == 0 && self->right == self->n_even + 1 && is_blank (self, 0))
    self->left++;
}

/* Whether a row has marks on its fill, and only such cells as the rows below it have too. */
static gboolean
has_marks (const Table *self, guint row)
{
  const NqCell *cells = get_cells (self, row) + self->left;
  guint width = self->right - self->left;
  guint n_below = (MIN (self->n_even, row + width) - row - 1) * self->stride;

  for (guint i = 0; i < width && n_below > 0; i++)
    if (cells[i].key != cells[width / 2].key && !nq_key_is_queen (cells[i].key, self->at->hints) &&
        count_key (get_cells (self, row + 1), n_below, cells[i].key) == 0)
      return FALSE;

  return count_key (cells, width, cells->key) < width;
}

/* With more rows than a board has, a first one without a queen is a rule or a title. */
static gboolean
begins_further_down (const Table *self)
{
  guint size = self->right - self->left;
  gboolean rest_is_full = TRUE;

  if (self->n_even <= size || has_marks (self, 0))
    return FALSE;

  for (guint row = 1; row <= size; row++)
    rest_is_full &= count_key (get_cells (self, row) + self->left, size,
                               get_cells (self, row)[self->left].key) < size;

  return rest_is_full || self->n_even < MIN (2 * size, size + MOST_ROWS_ABOVE);
}

/* Returns the distance between boards that stand side by side, or 0. A wide gap parts them. */
static guint
measure_pitch (const Table *self)
{
  const NqCell *cells = get_cells (self, 0) + self->left;
  guint width = self->right - self->left;
  guint size = self->n_even;

  if (size < 2 || 2 * size > width)
    return 0;

  for (guint i = 1; i < size; i++)
    if (cells[i].span.start - cells[i - 1].span.end >=
        cells[size].span.start - cells[size - 1].span.end)
      return 0;

  if (width % size == 0)
    return size;

  return (width + 1) % (size + 1) == 0 && is_constant (self, self->left + size) ? size + 1 : 0;
}

/* Whether the rows have a mark or two on their fill, and are no lists of numbers. */
static gboolean
look_like_a_board (const Table *self, guint n_rows)
{
  guint width = self->right - self->left;
  guint n_marked = 0;
  guint n_queens = 0;
  guint n_columns = 0; /* cells that rather give a column */

  for (guint row = 0; row < n_rows; row++)
    {
      const NqCell *cells = get_cells (self, row) + self->left;
      guint n_fill = count_key (cells, width, find_fill (cells, width, self->at->hints));
      gboolean has_zero = count_key (cells, width, '0') > 0;

      n_marked += n_fill < width && n_fill + 2 >= width && n_fill > 1;
      for (guint i = 0; i < width; i++)
        {
          n_queens += nq_key_is_queen (cells[i].key, self->at->hints);
          n_columns += nq_key_is_number (cells[i].key) && cells[i].key >= (has_zero ? '2' : '1');
          n_columns += strncmp (self->at->text + cells[i].span.start, "-1", 2) == 0;
        }
    }

  if (n_queens > 0)
    return n_marked > 0;

  return n_marked > 1 && n_columns == 0 && self->at->hints.base == NQ_BASE_UNSTATED;
}

/* Rows that are clearly a board's, though they make none, must not be passed over. */
static void
find_fault (const Table *self, guint n_rows, NqCandidates *found)
{
  const NqRow *first = &get_line (self, 0)->row;
  guint width = self->right - self->left;
  guint n_misfit = self->cells->len - self->lines->len * self->stride;
  gunichar fill = find_fill (get_cells (self, 0), self->stride, self->at->hints);
  gboolean is_plain_row =
      !first->has_words_before && !first->has_words_after && nq_key_is_empty (fill);
  gboolean is_ragged;

  if (width < 3 || (n_rows == 1 && !is_plain_row) || nq_key_is_queen (fill, self->at->hints))
    return;
  if (!look_like_a_board (self, n_rows))
    return;

  is_ragged = self->misfit.n_cells > 0 && n_rows == self->lines->len && n_rows < width &&
              count_key (get_cells (self, n_rows), n_misfit, fill) > 0;
  if (is_ragged)
    nq_candidates_fail (found, NQ_ERROR_INVALID, nq_peek (self->at, self->misfit.first).span.start,
                        _ ("This row is %u wide, and the one above it %u."),
                        n_misfit + width - MIN (self->stride, n_misfit + width), width);
  else
    nq_candidates_fail (found, NQ_ERROR_INVALID,
                        nq_peek (self->at, get_line (self, n_rows - 1)->row.first).span.start,
                        _ ("The board that ends here is not square: it is %u wide and %u high."),
                        width, n_rows);
}

/* Returns how many rows from the top could be one board's. An empty line may have got between
 * them, but rules come between all rows or none. */
static guint
count_rows (const Table *self, guint size)
{
  guint n_rows = MIN (self->lines->len, size);
  gboolean goes_on = self->lines->len > size && get_line (self, size)->n_blanks_above == 0;

  for (guint row = self->n_even; row < n_rows; row++)
    if (goes_on || get_line (self, row)->n_rules_above != get_line (self, 1)->n_rules_above)
      return get_line (self, 1)->n_blanks_above > 0 && self->n_even == 2 ? 1 : self->n_even;

  return n_rows;
}

/* One character, alone on its line, that is no number. */
static gboolean
is_lone_square (NqTokens *at, const NqCell *cell)
{
  if (cell->key == '-' || nq_key_is_number (cell->key) || nq_peek (at, 0).is_literal)
    return FALSE;

  return nq_is (at, 0, NQ_TOKEN_MARK) && nq_is (at, 1, NQ_TOKEN_END) &&
         g_utf8_next_char (at->text + cell->span.start) == at->text + cell->span.end;
}

/* Whether a small table is more likely some lists than a grid: words or blank lines set its rows
 * apart, or it is 2×2 and a base was given. */
static gboolean
are_lists (const Table *self, guint size)
{
  const NqCell *cells = get_cells (self, 0) + self->left;
  gboolean has_wide_margins = self->stride > size + 3 && self->n_even != size;

  if (size == 1)
    return !is_lone_square (self->at, cells);

  for (guint row = 0; row < size && size < NQ_SMALLEST_SURE_SIZE; row++)
    {
      const Line *line = get_line (self, row);
      gboolean is_set_apart = row > 0 && (line->row.has_words_before || line->n_blanks_above > 0);

      if (is_set_apart || line->row.has_words_after || has_wide_margins)
        return TRUE;
    }

  if (size == 2 && nq_key_is_number (cells->key) && self->at->hints.base != NQ_BASE_UNSTATED)
    return TRUE;

  return count_key (cells, size, '1') == size && get_line (self, 1)->n_blanks_above > 0;
}

static void
read_table (NqTokens *at, NqSplit split, NqCandidates *found)
{
  g_autoptr (GArray) cells = g_array_sized_new (FALSE, FALSE, sizeof (NqCell), 256);
  g_autoptr (GArray) lines = g_array_sized_new (FALSE, FALSE, sizeof (Line), 16);
  Table self = { at, cells, lines };
  guint pitch;
  guint size;
  guint n_rows;
  NqSpan span;

  gather_rows (&self, split);
  if (lines->len == 0)
    return;

  cut_margins (&self);
  if (begins_further_down (&self) && self.stride > 1)
    return;

  pitch = measure_pitch (&self);
  size = pitch > 0 ? self.n_even : self.right - self.left;
  n_rows = count_rows (&self, size);
  span = nq_span (at, get_line (&self, 0)->row.first, get_line (&self, n_rows - 1)->row.end - 1);
  span.end = MAX (span.start, span.end);

  if (n_rows < size)
    find_fault (&self, n_rows, found);
  else if (!are_lists (&self, size))
    for (guint left = self.left; left < self.right; left += MAX (pitch, size))
      if (!nq_read_lattice ((NqLattice){ get_cells (&self, 0) + left, self.stride, size }, span, at,
                            found))
        {
          nq_candidates_empty (found);
          break;
        }

  if (found->items->len == 0 && n_rows > MANY_ROWS)
    found->looked_until = span.end;
}

/* Any board beats a fault, a sure one a doubtful one, and a large one a small one. */
static guint
rate (const NqCandidates *found)
{
  const NqCandidate *first = found->items->len > 0 ? nq_candidates_get (found, 0) : NULL;

  if (found->fault != NULL)
    return 2 * NQ_MAX_GRID_SIZE;
  if (first == NULL)
    return found->looked_until > 0;

  return first->evidence * 2 * NQ_MAX_GRID_SIZE + 1 + MIN (first->size, NQ_MAX_GRID_SIZE);
}

/* Whether the first line could come out otherwise than with NQ_SPLIT_SPACED. */
static gboolean
is_worth_trying (NqTokens *at, NqSplit split)
{
  for (int i = 0; i < 64; i++)
    {
      NqToken token = nq_peek (at, i);
      gboolean is_long = nq_measure (at, i) > 1 + (token.kind == NQ_TOKEN_NUMBER);

      if (split == NQ_SPLIT_TABBED && token.gap > 0 &&
          memchr (at->text + token.span.start - token.gap, '\t', token.gap) != NULL)
        return TRUE;
      if (token.kind == NQ_TOKEN_END)
        break;
      if (split == NQ_SPLIT_PACKED && (token.kind & NQ_TOKEN_MARK) != 0 &&
          (is_long || (nq_is_joined (at, i) && nq_is (at, i - 1, NQ_TOKEN_MARK))))
        return TRUE;
      if (split == NQ_SPLIT_NUMBERED && token.kind == NQ_TOKEN_LETTERS &&
          nq_is (at, i + 1, NQ_TOKEN_NUMBER) && !nq_is_joined (at, i + 1))
        return TRUE;
    }

  return FALSE;
}

void
nq_recognise_grid (NqTokens *at, NqCandidates *found)
{
  read_table (at, NQ_SPLIT_SPACED, found);

  for (NqSplit split = NQ_SPLIT_PACKED; split <= NQ_SPLIT_NUMBERED; split++)
    if (rate (found) < NQ_EVIDENCE_CERTAIN * 2 * NQ_MAX_GRID_SIZE && is_worth_trying (at, split))
      {
        g_auto (NqCandidates) other = nq_candidates_new ();

        read_table (at, split, &other);
        if (rate (&other) > rate (found))
          nq_candidates_swap (found, &other);
      }
}
