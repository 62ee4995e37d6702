/* Boards that are drawn square by square. A block is first trimmed of its rules, labels and
 * spare columns, and then cut into boards, one under another or side by side.
 */

#include <math.h>

#include "nq-i18n.h"
#include "nq-reader-parts.h"

/* With fewer numbers, 0 1 could be a matrix row as well as column labels. */
#define FEWEST_LABELS 3
#define MOST_SPARE_COLUMNS 4
#define FEWEST_QUEENS_OF_FLAT_BOARD 4

static NqCell
get_cell (const NqBlock *block, guint row, guint column)
{
  return nq_block_get_cells (block, nq_block_get_row (block, row))[column];
}

static gboolean
is_square (NqCell cell)
{
  return cell < -1 || cell == 0 || cell == 1;
}

static gboolean
is_column_numbers (const NqBlock *block, const NqRow *row)
{
  const NqCell *cells = nq_block_get_cells (block, row);
  guint n_numbers = 0;
  NqCell last = -1;

  for (guint i = 0; i < row->length; i++)
    {
      if (cells[i] == NQ_CELL_BLANK)
        continue;
      if (n_numbers++ == 0 ? cells[i] != 0 && cells[i] != 1
                           : cells[i] != last + 1 && (last != 9 || cells[i] != 0))
        return FALSE;
      last = cells[i];
    }

  return n_numbers >= FEWEST_LABELS;
}

/**
 * nq_block_is_drawn:
 *
 * Returns: whether @block is grids or matrices, rather than lists or pairs
 */
gboolean
nq_block_is_drawn (const NqBlock *block, NqReadingHints hints)
{
  guint n_rows = 0;
  guint widest = 0;
  guint n_ones = 0;
  guint n_zeros = 0;
  gboolean binary = TRUE;
  gboolean inner_binary = TRUE;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);
      const NqCell *cells = nq_block_get_cells (block, row);

      if (row->optional || is_column_numbers (block, row))
        continue;

      n_rows++;
      widest = MAX (widest, row->length);
      for (guint j = 0; j < row->length && nq_pacer_add (block->pacer, 1); j++)
        {
          gboolean is_bit = is_square (cells[j]) || (g_unichar_isdigit (hints.queen) &&
                                                     cells[j] == (NqCell) hints.queen - '0');

          if (cells[j] < NQ_CELL_BLANK)
            return TRUE;
          n_ones += cells[j] == 1;
          n_zeros += cells[j] == 0;
          binary &= is_bit && cells[j] != NQ_CELL_DASH;
          inner_binary &= j == 0 ? row->lone_number < 0 && cells[0] >= 0 &&
                                       (n_rows == 1 || cells[0] != get_cell (block, i - 1, 0))
                                 : is_bit;
        }
    }

  if (n_rows == 1)
    return binary && nq_block_get_row (block, 0)->bracketed && n_ones >= 3 &&
           widest == n_ones * n_ones;

  /* Lists of the 2×2 board are all zeros and ones; a stated base says that they are lists. */
  if (widest == 2)
    return binary && hints.base == NQ_BASE_UNSTATED && n_rows == 2;

  return widest > 2 && (binary || (inner_binary && widest == n_rows + 1 && n_zeros >= n_rows));
}

/* Leaves out column numbers, and optional rows unless they are to be kept and are @width wide. */
static GArray *
select_rows (const NqBlock *block, gboolean keep_optional, guint width)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (NqRow));
  gboolean after_blank_line = FALSE;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      NqRow row = *nq_block_get_row (block, i);

      after_blank_line |= row.after_blank_line;
      if (is_column_numbers (block, &row) ||
          (row.optional && !(keep_optional && row.length == width)))
        continue;

      row.after_blank_line = (guint8) after_blank_line;
      after_blank_line = FALSE;
      g_array_append_val (rows, row);
    }

  return rows;
}

static NqCell
get_edge_cell (const NqBlock *grid, guint index, gboolean last)
{
  const NqRow *row = nq_block_get_row (grid, index);

  return row->length > 1 ? get_cell (grid, index, last ? row->length - 1 : 0) : NQ_CELL_EMPTY;
}

static gboolean
is_blank_column (const NqBlock *grid, gboolean last)
{
  for (guint i = 0; i < grid->rows->len; i++)
    if (get_edge_cell (grid, i, last) != NQ_CELL_BLANK)
      return FALSE;

  return TRUE;
}

/* Whether an edge column counts up or down. The 0 and 1 of a two-row matrix must not pass for it.
 */
static gboolean
is_row_numbers (const NqBlock *grid, gboolean last)
{
  NqCell first = get_edge_cell (grid, 0, last);
  NqCell step = grid->rows->len > 1 ? get_edge_cell (grid, 1, last) - first : 0;

  for (guint i = 0; i < grid->rows->len; i++)
    if (ABS (step) != 1 || get_edge_cell (grid, i, last) != first + step * (NqCell) i ||
        first + step * (NqCell) i < 0)
      return FALSE;

  return grid->rows->len > 2 || 2 * first + step > 1 || get_cell (grid, 0, 1) < -1;
}

static void
trim_columns (NqBlock *grid)
{
  static const struct
  {
    gboolean (*is_spare) (const NqBlock *grid, gboolean last);
    gboolean last;
  } edges[] = { { is_row_numbers, FALSE },
                { is_row_numbers, TRUE },
                { is_blank_column, TRUE },
                { is_blank_column, FALSE } };

  for (gsize edge = 0; edge < G_N_ELEMENTS (edges); edge++)
    while (nq_block_get_row (grid, 0)->length > grid->rows->len &&
           edges[edge].is_spare (grid, edges[edge].last))
      for (guint i = 0; i < grid->rows->len; i++)
        {
          NqRow *row = nq_block_get_row (grid, i);

          row->length--;
          row->start += !edges[edge].last;
          row->before_gap -= !edges[edge].last && row->before_gap > 0;
        }
}

/* The side of the boards in a trimmed block, or 0 if it does not divide into boards. */
static guint
find_size (const NqBlock *grid)
{
  const NqRow *first = nq_block_get_row (grid, 0);
  guint height = grid->rows->len;
  guint size = first->length;

  if (height % size != 0 && first->before_gap > 0 && size % first->before_gap == 0)
    size = first->before_gap;

  for (guint i = 0; i < height; i++)
    {
      const NqRow *row = nq_block_get_row (grid, i);

      if (row->length != first->length || (size < first->length && row->before_gap != size))
        return 0;
    }

  return height % size == 0 ? size : 0;
}

/* Leaves out rows that may be rules, unless the boards are square only with them. Returns the
 * size of the boards, or 0. */
static guint
trim (const NqBlock *block, NqBlock *grid)
{
  g_autoptr (GArray) without_rules = select_rows (block, FALSE, 0);
  guint width = without_rules->len > 0 ? g_array_index (without_rules, NqRow, 0).length
                                       : nq_block_get_row (block, 0)->length;
  guint size = 0;

  /* First as they are: a partial board may well have an empty first or last column. */
  for (guint attempt = 0; attempt < 4 && size == 0; attempt++)
    {
      g_clear_pointer (&grid->rows, g_array_unref);
      *grid = (NqBlock){ select_rows (block, attempt == 1 || attempt == 3, width), block->cells,
                         block->pacer };
      if (grid->rows->len > 0 && attempt >= 2)
        trim_columns (grid);
      size = grid->rows->len > 0 ? find_size (grid) : 0;
    }

  if (size == 0)
    {
      g_array_unref (grid->rows);
      grid->rows = g_steal_pointer (&without_rules);
    }

  return size;
}

/**
 * nq_block_has_whole_grids:
 *
 * Returns: %FALSE if a blank line after @block may be one inside a board
 */
gboolean
nq_block_has_whole_grids (const NqBlock *block)
{
  const NqRow *last = nq_block_get_last_row (block);
  guint height = block->rows->len;
  NqBlock grid = { 0 };
  guint size;

  /* Trimming after every row of a large double-spaced board would take quadratic time. */
  if (height + MOST_SPARE_COLUMNS < (last->before_gap > 0 ? last->before_gap : last->length))
    return FALSE;

  size = trim (block, &grid);
  g_array_unref (grid.rows);

  return size > 0 || height > last->length + MOST_SPARE_COLUMNS;
}

static gboolean
fail_as_misshapen (const NqBlock *grid, GError **error)
{
  guint height = 1;
  const NqRow *first = nq_block_get_row (grid, 0);
  const NqRow *last;
  guint width;

  /* The fault is in the first board, unless its rows are all spaced out. */
  while (height < grid->rows->len && (!first[height].after_blank_line || first[1].after_blank_line))
    height++;
  last = &first[height - 1];

  /* The first row is the odd one out if the last has the width that the height asks for. */
  width = last->length == height ? last->length : first->length;
  for (const NqRow *row = first; row <= last; row++)
    if (row->length != width)
      return nq_fail_at_line (error, NQ_ERROR_INVALID, row->line,
                              _ ("This row is %u wide, but its board is %u wide."), row->length,
                              width);

  return nq_fail_at_line (error, NQ_ERROR_INVALID, last->line,
                          _ ("The board that ends here is not square: it is %u wide and %u high."),
                          width, height);
}

/* Queens with nothing but spaces around them, one to a row, from the first column to the last. */
static NqBoard *
read_indents (const NqBlock *grid)
{
  guint size = grid->rows->len;
  g_autofree guint32 *columns = g_new (guint32, size);
  guint least = G_MAXUINT;
  guint most = 0;

  for (guint i = 0; i < size; i++)
    {
      const NqRow *row = nq_block_get_row (grid, i);

      if (row->length != 1 ||
          (get_cell (grid, i, 0) != NQ_CELL_QUEEN && get_cell (grid, i, 0) != NQ_CELL_X))
        return NULL;
      least = MIN (least, row->indent);
      most = MAX (most, row->indent);
    }

  if (most == least || (most - least) % (size - 1) != 0)
    return NULL;

  for (guint i = 0; i < size; i++)
    {
      guint offset = (nq_block_get_row (grid, i)->indent - least) * (size - 1);

      if (offset % (most - least) != 0)
        return NULL;
      columns[i] = offset / (most - least);
    }

  return nq_board_new_from_columns (size, columns, size);
}

/* A single row of N² squares is a board without its line breaks. */
static void
fold_flat_board (NqBlock *grid)
{
  NqRow row = *nq_block_get_row (grid, 0);
  guint size = (guint) round (sqrt (row.length));

  if (grid->rows->len != 1 || size * size != row.length)
    return;

  g_array_set_size (grid->rows, 0);
  for (row.length = size; grid->rows->len < size; row.start += size)
    g_array_append_val (grid->rows, row);
}

/* Tiny boards one under another are fragments of a larger one. But a Q with no space before it
 * is also how FEN gives the 1×1 board. */
static gboolean
is_fragmented (const NqBlock *grid, guint size)
{
  gboolean may_be_fen = size == 1;

  if (size > 2 || grid->rows->len == size || nq_block_get_row (grid, size)->after_blank_line)
    return FALSE;

  for (guint i = 0; i < grid->rows->len && may_be_fen; i++)
    may_be_fen = nq_block_get_row (grid, i)->indent == 0 && !nq_block_get_row (grid, i)->bracketed;

  return !may_be_fen;
}

static gboolean
read_trimmed (NqBlock *grid, guint size, NqReading *reading, GError **error)
{
  NqBoard *board = size == 1 ? read_indents (grid) : NULL;

  if (board != NULL)
    return nq_reading_add (reading, board, NQ_FORM_GRID, error);

  if (size == 0 && (nq_block_get_row (grid, 0)->bracketed ||
                    nq_block_survey_row (grid, nq_block_get_row (grid, 0)).n_queens >=
                        FEWEST_QUEENS_OF_FLAT_BOARD))
    {
      fold_flat_board (grid);
      size = find_size (grid);
    }

  if (size == 0)
    return fail_as_misshapen (grid, error);

  if (is_fragmented (grid, size))
    return nq_fail_as_left_over (error, nq_block_get_row (grid, 0)->line);

  for (guint32 top = 0; top < grid->rows->len; top += size)
    for (guint32 left = 0; left < nq_block_get_row (grid, 0)->length; left += size)
      if (!nq_read_grid_symbols (grid, (NqSquare){ top, left }, size, reading, error))
        return FALSE;

  return TRUE;
}

static gboolean
is_queenless (const NqBlock *block, const NqRow *row)
{
  NqRowContents has = nq_block_survey_row (block, row);

  return has.n_marks == 0 && has.n_numbers == 0;
}

/* Whether a row at the top or the bottom is a spreadsheet's spacing, or dots of another length. */
static gboolean
is_spare_row (const NqBlock *block, const NqRow *row, const NqRow *neighbour)
{
  return is_queenless (block, row) && (row->optional || row->length != neighbour->length);
}

static gboolean
has_inner_gap (const NqBlock *block)
{
  guint n_runs = 0;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    n_runs += !nq_block_get_row (block, i)->optional &&
              (i == 0 || nq_block_get_row (block, i - 1)->optional);

  return n_runs > 1;
}

/* Tries again without a spare row at the top, then at the bottom, then at both. */
static guint
trim_spare_rows (const NqBlock *block, NqBlock *grid)
{
  const NqRow *rows = nq_block_get_row (block, 0);
  guint last = block->rows->len - 1;
  guint size = 0;

  for (guint attempt = 1; attempt <= 3 && size == 0 && last > 2; attempt++)
    {
      guint top = attempt != 2;
      guint bottom = attempt != 1;
      g_autoptr (GArray) inner = g_array_new (FALSE, FALSE, sizeof (NqRow));

      if ((top && !is_spare_row (block, &rows[0], &rows[1])) ||
          (bottom && !is_spare_row (block, &rows[last], &rows[last - 1])))
        continue;

      g_array_append_vals (inner, rows + top, last + 1 - top - bottom);
      size = trim (&(NqBlock){ inner, block->cells, block->pacer }, grid);
    }

  return size > 0 ? size : trim (block, grid);
}

gboolean
nq_read_grids (const NqBlock *block, NqReading *reading, GError **error)
{
  const NqRow *first = nq_block_get_row (block, 0);
  NqBlock grid = { 0 };
  guint size;
  gboolean read;

  /* A line of dots on its own shows progress. */
  if (block->rows->len == 1 && first->length > 1 && !first->bracketed &&
      is_queenless (block, first))
    {
      reading->n_skipped_lines += !first->optional;
      return TRUE;
    }

  size = trim (block, &grid);

  /* A spreadsheet's board with few queens must not shrink to the rows and columns that have one. */
  if (size == 0 ||
      (first->optional && size < first->length && (size <= 3 || has_inner_gap (block))))
    size = trim_spare_rows (block, &grid);
  read = grid.rows->len == 0 || read_trimmed (&grid, size, reading, error);

  g_array_unref (grid.rows);

  return read;
}
