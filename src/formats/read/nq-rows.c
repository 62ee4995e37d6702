/* What a row of cells holds, and whether two rows are of a kind and so may share a block. */

#include "nq-reader-parts.h"

/* A shorter list cannot be told from a row of a matrix, or from a pair. */
#define SHORTEST_SURE_LIST 4

NqRowContents
nq_block_survey_row (const NqBlock *self, const NqRow *row)
{
  const NqCell *cells = nq_block_get_cells (self, row);
  NqRowContents has = { .largest = -1, .counts_up = row->length > 1 };
  NqCell last = -1;

  for (guint i = 0; i < row->length && nq_pacer_add (self->pacer, 1); i++)
    {
      has.n_numbers += cells[i] >= -1;
      has.n_above_one += cells[i] > 1;
      has.n_ones += cells[i] == 1;
      has.n_queens += cells[i] == NQ_CELL_QUEEN;
      has.n_marks += cells[i] <= NQ_CELL_QUEEN && cells[i] != NQ_CELL_DARK;
      has.n_empty += cells[i] == NQ_CELL_EMPTY;
      has.largest = MAX (has.largest, cells[i]);
      if (cells[i] == NQ_CELL_BLANK)
        continue;

      has.counts_up &= last < 0 ? cells[i] == 0 || cells[i] == 1
                                : cells[i] == last + 1 || (last == 9 && cells[i] == 0);
      last = cells[i];
    }

  return has;
}

/**
 * nq_block_is_permutation:
 *
 * Returns: whether @row has each number once, from 0 or from 1
 */
gboolean
nq_block_is_permutation (const NqBlock *self, const NqRow *row)
{
  const NqCell *cells = nq_block_get_cells (self, row);
  g_autofree guint8 *seen = g_new0 (guint8, (gsize) row->length + 1);

  for (guint i = 0; i < row->length && nq_pacer_add (self->pacer, 1); i++)
    if (cells[i] < 0 || cells[i] > (NqCell) row->length || seen[cells[i]]++ > 0)
      return FALSE;

  return !seen[0] || !seen[row->length];
}

/**
 * nq_block_classify_row:
 * @row: (inout): gets its kind. If it is a list, a `_` in it becomes an empty row
 */
void
nq_block_classify_row (const NqBlock *self, NqRow *row)
{
  NqCell *cells = &g_array_index (self->cells, NqCell, row->start);
  NqRowContents has = nq_block_survey_row (self, row);

  /* Two numbers may also be a grid's labels, one at each end. */
  if (has.n_empty > 0 && has.n_marks == 0 && has.largest > 1 && has.n_numbers >= 2 &&
      (has.n_numbers > 2 || cells[0] < 0 || cells[0] != cells[row->length - 1]))
    for (guint i = 0; i < row->length; i++)
      cells[i] = cells[i] == NQ_CELL_EMPTY ? NQ_CELL_DASH : cells[i];

  if (has.largest >= NQ_CELL_A1)
    row->kind = NQ_ROW_KIND_SQUARES;
  else if (row->length == 2 && has.n_numbers == 2 && row->bracketed)
    row->kind = NQ_ROW_KIND_PAIR;
  else if (row->length < SHORTEST_SURE_LIST || has.counts_up)
    row->kind = NQ_ROW_KIND_UNSURE;
  else if (has.n_marks > 0)
    row->kind = NQ_ROW_KIND_GRID;
  else if (has.n_numbers == row->length && has.largest == 1 && has.n_ones == 1)
    row->kind = NQ_ROW_KIND_MATRIX;
  else if (has.n_numbers == row->length &&
           (has.n_above_one > 2 || nq_block_is_permutation (self, row)))
    row->kind = NQ_ROW_KIND_LIST;
}

/**
 * nq_rows_are_of_a_kind:
 *
 * Returns: %FALSE if @next is sure to begin another board than that of @last
 */
gboolean
nq_rows_are_of_a_kind (const NqRow *last, const NqRow *next)
{
  if (last->kind == NQ_ROW_KIND_PAIR || next->kind == NQ_ROW_KIND_PAIR)
    return last->length == next->length && last->record == next->record;

  return (last->record != NQ_RECORD_NONE) == (next->record != NQ_RECORD_NONE) &&
         (last->kind == next->kind || last->kind == NQ_ROW_KIND_UNSURE ||
          next->kind == NQ_ROW_KIND_UNSURE);
}
