/* A text's rows of cells, as they pass from the line and bracket readers to the others. */

#pragma once

#include "nq-cells.h"

/**
 * NqRow:
 * @line: its number in the text, from 1
 * @start: where its cells begin in the block's
 * @indent: the white space before it, in characters
 * @before_gap: how many cells come before a gap that is wider than the others, or 0
 * @lone_number: if the row is nothing but digits, their value; its cells are the digits. Else −1
 * @optional: it could as well be a rule, or a spreadsheet's empty row
 * @after_blank_line: which may part two boards, or only space one out
 * @ends_block: it is the last row inside an outer pair of brackets
 *
 * The cells of one line, or of one pair of brackets.
 */
typedef struct
{
  guint line;
  guint start;
  guint length;
  guint indent;
  guint before_gap;
  NqCell lone_number;
  guint8 bracketed;
  guint8 optional;
  guint8 after_blank_line;
  guint8 ends_block;
} NqRow;

/**
 * NqBlock:
 * @rows: (element-type NqRow)
 * @cells: (element-type NqCell)
 * @pacer: counts the work that is done on them
 *
 * Rows that belong together: a board or a few, drawn or listed.
 */
typedef struct
{
  GArray *rows;
  GArray *cells;
  NqPacer *pacer;
} NqBlock;

static inline NqRow *
nq_block_get_row (const NqBlock *self, guint index)
{
  return &g_array_index (self->rows, NqRow, index);
}

static inline const NqCell *
nq_block_get_cells (const NqBlock *self, const NqRow *row)
{
  return &g_array_index (self->cells, NqCell, row->start);
}
