/* The forms that name only the squares of the queens: pairs, algebraic squares and FEN. */

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-reader-parts.h"

gboolean
nq_block_is_pairs (const NqBlock *block)
{
  gboolean beyond_lists = block->rows->len > 0 && nq_block_get_row (block, 0)->record;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);
      const NqCell *cells = nq_block_get_cells (block, row);

      if (row->length != 2 || row->lone_number >= 0 || MIN (cells[0], cells[1]) < 0 ||
          MAX (cells[0], cells[1]) >= NQ_CELL_A1)
        return FALSE;
      beyond_lists |= row->bracketed
                          ? block->rows->len > 1 || row->ends_block || MAX (cells[0], cells[1]) > 2
                          : block->rows->len > 2 && MAX (cells[0], cells[1]) > 2;
    }

  return beyond_lists && !block->pacer->given_up;
}

gboolean
nq_block_is_algebraic (const NqBlock *block)
{
  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    if (*nq_block_get_cells (block, nq_block_get_row (block, i)) >= NQ_CELL_A1)
      return TRUE;

  return FALSE;
}

/**
 * nq_read_pairs:
 * @hints: (inout): gets the size and the base that it does not state
 *
 * Returns: (transfer full) (nullable) (element-type NqSquare)
 */
GArray *
nq_read_pairs (const NqBlock *block, NqReadingHints *hints, GError **error)
{
  g_autoptr (GArray) squares = nq_squares_to_array (NQ_NO_SQUARES);
  NqCell least = NQ_CELL_LARGEST;
  NqCell most = 0;
  NqCell first;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqCell *cells = nq_block_get_cells (block, nq_block_get_row (block, i));

      least = MIN (least, MIN (cells[0], cells[1]));
      most = MAX (most, MAX (cells[0], cells[1]));
    }

  if (hints->base == NQ_BASE_UNSTATED)
    hints->base = least == 0 ? NQ_BASE_ZERO : NQ_BASE_ONE;
  first = hints->base == NQ_BASE_ONE;

  if (hints->size == 0 &&
      (most - first >= (NqCell) block->rows->len || block->rows->len > NQ_MAX_SIZE))
    {
      nq_fail_at_line (
          error, NQ_ERROR_AMBIGUOUS, nq_block_get_row (block, 0)->line,
          _ ("The pairs do not fill a board, so it could be of any size (--size N), counted from 0 or from 1 (--base)."));
      return NULL;
    }

  hints->size = hints->size > 0 ? hints->size : block->rows->len;
  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);
      const NqCell *cells = nq_block_get_cells (block, row);
      NqSquare square = nq_square_on_line (hints->fill, (guint32) (cells[0] - first),
                                           (guint32) (cells[1] - first));

      if (!nq_check_on_board (square, hints->size, row->line, error))
        return NULL;
      g_array_append_val (squares, square);
    }

  return g_steal_pointer (&squares);
}

/* Variables may be numbered from 1 and have values from 0, or the other way round. */
static void
align_bases (const NqBlock *block, NqCell *least, NqCell *most)
{
  NqCell lows[2] = { NQ_CELL_LARGEST, NQ_CELL_LARGEST };
  NqCell highs[2] = { 0, 0 };

  for (guint i = 0; i < 2 * block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      NqCell cell = nq_block_get_cells (block, nq_block_get_row (block, i / 2))[i % 2];

      lows[i % 2] = MIN (lows[i % 2], cell);
      highs[i % 2] = MAX (highs[i % 2], cell);
    }

  *least = MIN (lows[0], lows[1]);
  *most = MAX (highs[0], highs[1]);
  if (!nq_block_get_row (block, 0)->record || lows[0] + lows[1] != 1 ||
      highs[0] - lows[0] != highs[1] - lows[1] || (guint) *most > block->rows->len)
    return;

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    g_array_index (block->cells, NqCell, nq_block_get_row (block, i)->start) += lows[1] - lows[0];
  *least = lows[1];
  *most = highs[1];
}

/* Whether every @size pairs have each row once (@axis is 0), or each column (1). */
static gboolean
has_each_line_per_board (const NqBlock *block, guint size, NqCell first, guint axis)
{
  g_autofree guint *rounds = g_new0 (guint, size);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      guint place = (guint) (nq_block_get_cells (block, nq_block_get_row (block, i))[axis] - first);

      if (place >= size || rounds[place]++ != i / size)
        return FALSE;
    }

  return TRUE;
}

/**
 * nq_read_pair_boards:
 * @block: pairs or records
 *
 * They are one board, or several if the rows repeat.
 */
gboolean
nq_read_pair_boards (const NqBlock *block, NqReadingHints hints, NqReading *reading, GError **error)
{
  guint n_pairs = block->rows->len;
  guint per_board = n_pairs;
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (NqRow));
  NqCell least;
  NqCell most;
  NqCell first;
  guint size;

  align_bases (block, &least, &most);
  first = hints.base == NQ_BASE_UNSTATED ? least > 0 : hints.base == NQ_BASE_ONE;
  size = hints.size > 0 ? hints.size : (guint) MAX (1, most + 1 - first);
  hints.base = first ? NQ_BASE_ONE : NQ_BASE_ZERO;
  reading->pair_base = hints.base;

  if (size > 2 && n_pairs > size && n_pairs % size == 0 &&
      (has_each_line_per_board (block, size, first, 0) ||
       has_each_line_per_board (block, size, first, 1)))
    per_board = size;
  else if (n_pairs > size &&
           (nq_block_get_row (block, 0)->record || (hints.size == 0 && n_pairs > size + 1)))
    return nq_fail_as_left_over (
        error, nq_block_get_row (block, n_pairs - n_pairs % size - (n_pairs % size == 0))->line);

  for (guint top = 0; top < n_pairs; top += per_board)
    {
      NqBlock part = { per_board < n_pairs ? rows : block->rows, block->cells, block->pacer };
      g_autoptr (GArray) queens = NULL;

      if (per_board < n_pairs)
        g_array_append_vals (g_array_set_size (rows, 0), nq_block_get_row (block, top), per_board);

      queens = nq_read_pairs (&part, &hints, error);
      if (queens == NULL ||
          !nq_reading_add_listed (reading, hints.size, queens, NULL, NQ_FORM_PAIRS,
                                  nq_block_get_row (block, top)->line, error))
        return FALSE;
    }

  return TRUE;
}

/* @ranks has the squares with their rank for a row, so counted from the bottom. */
static gboolean
add_algebraic_board (GArray *ranks, guint size, guint line, NqReading *reading, GError **error)
{
  guint32 most = 0;

  for (guint i = 0; i < ranks->len; i++)
    most = MAX (most, MAX (g_array_index (ranks, NqSquare, i).row,
                           g_array_index (ranks, NqSquare, i).column));

  if (size == 0)
    size = nq_size_of_algebraic (ranks->len, most);
  if (size == 0)
    return nq_fail_at_line (
        error, NQ_ERROR_AMBIGUOUS, line,
        _ ("The squares neither fill a board nor fit a chessboard, so it could be of any size (--size N)."));

  for (guint i = 0; i < ranks->len; i++)
    {
      NqSquare *square = &g_array_index (ranks, NqSquare, i);

      if (!nq_check_on_board (*square, size, line, error))
        return FALSE;
      square->row = size - 1 - square->row;
    }

  return nq_reading_add_listed (reading, size, ranks, NULL, NQ_FORM_SQUARES, line, error);
}

/**
 * nq_read_algebraic:
 * @size: 0 if it is not stated
 *
 * Each row is a board, unless each has a single square.
 */
gboolean
nq_read_algebraic (const NqBlock *block, guint size, NqReading *reading, GError **error)
{
  g_autoptr (GArray) ranks = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint i = 0; i < block->rows->len && nq_pacer_add (block->pacer, 1); i++)
    {
      const NqRow *row = nq_block_get_row (block, i);

      for (guint j = 0; j < row->length && nq_pacer_add (block->pacer, 1); j++)
        {
          NqCell cell = nq_block_get_cells (block, row)[j];
          guint32 code = (guint32) cell - NQ_CELL_A1;

          if (cell >= NQ_CELL_A1)
            g_array_append_vals (ranks, &(NqSquare){ code / 32, code % 32 }, 1);
          else if (cell != NQ_CELL_BLANK)
            return nq_fail_at_line (error, NQ_ERROR_INVALID, row->line,
                                    _ ("Entry %u is not the name of a square."), j + 1);
        }

      if (row->length == 1 && i + 1 < block->rows->len && row[1].length == 1)
        continue;

      if (ranks->len > 0 && !add_algebraic_board (ranks, size, row->line, reading, error))
        return FALSE;
      g_array_set_size (ranks, 0);
    }

  return TRUE;
}

/* Returns how many squares the rank has, and moves past it. */
static guint64
read_rank (const char **at, guint32 row, GArray *queens)
{
  guint64 column = 0;

  while (nq_is_among (**at, "0123456789Qq") && column <= NQ_MAX_SIZE)
    {
      char *end;

      if (g_ascii_isdigit (**at))
        {
          column += MIN (g_ascii_strtoull (*at, &end, 10), NQ_MAX_SIZE + 1);
          *at = end;
        }
      else
        {
          g_array_append_vals (queens, &(NqSquare){ row, (guint32) column++ }, 1);
          ++*at;
        }
    }

  return column;
}

/**
 * nq_read_fen:
 * @line: without its label. Whatever follows the placement is ignored
 * @found: (out): whether it is FEN. A date is not
 */
gboolean
nq_read_fen (NqSpan line, guint number, NqReading *reading, gboolean *found, GError **error)
{
  const char *at = nq_span_trim (line, " \t\"'").start;
  NqSpan placement = { at, at + strspn (at, "0123456789Qq/") };
  g_autoptr (GArray) queens = NULL;
  gboolean has_queen = FALSE;
  guint size = 1;

  for (; at < placement.end && nq_pacer_add (&reading->pacer, 1); at++)
    {
      size += *at == '/';
      has_queen |= g_ascii_toupper (*at) == 'Q';
    }

  *found = size > 1 && (placement.end >= line.end || nq_is_among (*placement.end, " \t\"',;"));
  if (!*found)
    return TRUE;

  queens = nq_squares_to_array (NQ_NO_SQUARES);
  at = placement.start;
  for (guint32 row = 0; row < size && nq_pacer_add (&reading->pacer, 1); row++, at++)
    if (read_rank (&at, row, queens) != size || size > NQ_MAX_SIZE)
      {
        *found = has_queen;
        return !has_queen ||
               nq_fail_at_line (
                   error, NQ_ERROR_INVALID, number,
                   _ ("The FEN has %u rows, but row %u does not have as many squares."), size,
                   row + 1);
      }

  return !reading->pacer.given_up && nq_check_stated_size (reading, size, number, error) &&
         nq_reading_add (reading,
                         nq_board_new_full (size, nq_squares_from_array (queens), NQ_NO_SQUARES,
                                            NQ_NO_SQUARES, &reading->pacer),
                         NQ_FORM_FEN, error);
}
