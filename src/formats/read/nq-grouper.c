/* Rows that follow one another make a block, and what a block holds decides whether it is read as
 * drawn boards, pairs, squares or lists.
 */

#include "nq-grouper.h"

#include "nq-limits.h"

/* With some room, so that even an empty row's cells have an address. */
static NqBlock
block_new (NqPacer *pacer)
{
  return (NqBlock){ g_array_sized_new (FALSE, FALSE, sizeof (NqRow), 1),
                    g_array_sized_new (FALSE, FALSE, sizeof (NqCell), 1), pacer };
}

NqGrouper
nq_grouper_new (NqReading *reading)
{
  return (NqGrouper){ reading, block_new (&reading->pacer), block_new (&reading->pacer),
                      nq_list_reader_new (reading) };
}

void
nq_grouper_clear (NqGrouper *self)
{
  g_array_unref (self->incoming.rows);
  g_array_unref (self->incoming.cells);
  g_array_unref (self->block.rows);
  g_array_unref (self->block.cells);
  nq_list_reader_clear (&self->lists);
}

NqReadingHints
nq_grouper_get_hints (const NqGrouper *self)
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
read_block (NqGrouper *self, const NqBlock *block, GError **error)
{
  NqReadingHints hints = nq_grouper_get_hints (self);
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

/* Notes which of the boards from @start on are fragments: a 2×2 board that nothing announced, or a
 * queen or two that a sentence names. A list has no board yet, but its row tells its size. */
static void
note_sources (NqGrouper *self, guint start)
{
  const NqRow *first = nq_block_get_row (&self->block, 0);
  guint stated = nq_grouper_get_hints (self).size;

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
        source->is_fragment =
            size != stated && row->lone_number < 0 && (size == 1 || (size == 2 && row->bracketed));
      else if (source->form == NQ_FORM_GRID)
        source->is_fragment =
            size == 1 && stated != 1 && (n_queens == 0 || (first->bracketed && !first->ends_block));
      else if (source->form == NQ_FORM_PAIRS)
        source->is_fragment = (size <= 2 && size != stated) ||
                              (n_queens + 1 < size &&
                               (first->record || !first[self->block.rows->len - 1].ends_block) &&
                               self->reading->hints.size == 0);
      else if (source->form == NQ_FORM_SQUARES)
        source->is_fragment = n_queens == 1 && size > 1;
    }
}

gboolean
nq_grouper_end_block (NqGrouper *self, GError **error)
{
  guint n_boards = self->reading->boards->len;

  if (self->block.rows->len == 0)
    return TRUE;

  if (!read_block (self, &self->block, error))
    return FALSE;

  note_sources (self, n_boards);
  nq_block_empty (&self->block);
  self->heading_width = 0;

  return TRUE;
}

/* A blank line ends a block, unless that is a board which may go on after it. */
static gboolean
may_go_on (const NqGrouper *self, const NqRow *next)
{
  const NqRow *last = nq_block_get_last_row (&self->block);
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
belongs_to_block (const NqGrouper *self, const NqRow *row)
{
  const NqRow *last = nq_block_get_last_row (&self->block);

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
skip_numbering_line (NqGrouper *self, const NqRow *next)
{
  const NqRow *first = nq_block_get_row (&self->block, 0);

  if (self->block.rows->len == 1 && first->lone_number >= 0 && first->length == 1 &&
      !first->bracketed && !self->after_blank_line && next->lone_number < 0 &&
      (next->kind == NQ_ROW_KIND_GRID || next->kind == NQ_ROW_KIND_MATRIX || next->bracketed))
    {
      self->reading->n_skipped_lines++;
      nq_block_empty (&self->block);
    }
}

gboolean
nq_grouper_take_incoming (NqGrouper *self, GError **error)
{
  for (guint i = 0; i < self->incoming.rows->len; i++)
    {
      NqRow row = *nq_block_get_row (&self->incoming, i);
      const NqCell *cells = nq_block_get_cells (&self->incoming, &row);

      nq_block_classify_row (&self->incoming, &row);
      skip_numbering_line (self, &row);
      if (!nq_pacer_add (&self->reading->pacer, row.length) ||
          (self->block.rows->len > 0 && !belongs_to_block (self, &row) &&
           !nq_grouper_end_block (self, error)))
        return FALSE;

      row.start = self->block.cells->len;
      row.after_blank_line = (guint8) self->after_blank_line;
      self->after_blank_line = FALSE;
      g_array_append_vals (self->block.cells, cells, row.length);
      g_array_append_val (self->block.rows, row);

      /* No board has this many rows, so these are lists. */
      if (self->block.rows->len > NQ_MAX_SIZE)
        return nq_check_board_count (self->block.rows->len, error);

      if (row.ends_block && !nq_grouper_end_block (self, error))
        return FALSE;
    }

  nq_block_empty (&self->incoming);

  return TRUE;
}

/* The block before a statement is read first, because the size is not meant for it. */
gboolean
nq_grouper_set_size (NqGrouper *self, guint size, GError **error)
{
  if (size == 0 || size == self->size)
    return TRUE;

  if (!nq_grouper_end_block (self, error))
    return FALSE;
  self->size = size;

  return TRUE;
}

gboolean
nq_grouper_is_in_records (const NqGrouper *self)
{
  return self->block.rows->len > 0 && nq_block_get_row (&self->block, 0)->record;
}

/* Beside rows that have bars, one with neither bars nor queens is the top or the bottom of their
 * frame. */
static gboolean
is_frame_edge (const NqBlock *block, const NqRow *row, const NqRow *neighbour)
{
  NqRowContents has;

  if (row->barred || !neighbour->barred || row->bracketed)
    return FALSE;

  has = nq_block_survey_row (block, row);

  return has.n_marks + has.n_numbers == 0;
}

void
nq_grouper_add_plain_row (NqGrouper *self, const NqRow *row)
{
  const NqRow *last = nq_block_get_last_row (&self->block);

  if (last != NULL && is_frame_edge (&self->incoming, row, last))
    return;

  if (last != NULL && !self->after_blank_line && is_frame_edge (&self->block, last, row))
    g_array_set_size (self->block.rows, self->block.rows->len - 1);
  g_array_append_vals (self->incoming.rows, row, 1);
}
