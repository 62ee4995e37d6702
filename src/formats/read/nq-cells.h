#pragma once

#include "nq-span.h"

/**
 * NqCell:
 *
 * A number from −1 up to %NQ_CELL_LARGEST, or one of the values below.
 */
typedef gint32 NqCell;

enum
{
  NQ_CELL_DASH = -2,  /* an empty square in a grid, an empty row in a list */
  NQ_CELL_BLANK = -3, /* nothing between two delimiters */
  NQ_CELL_EMPTY = -4,
  NQ_CELL_QUEEN = -5,
  NQ_CELL_CROSS = -6,

  /* What these three mean depends on the rest of their grid. */
  NQ_CELL_X = -7,
  NQ_CELL_STAR = -8,
  NQ_CELL_O = -9,

  NQ_CELL_DARK = -10, /* an empty square, unless the grid has no other queens and N of these */

  NQ_CELL_LARGEST = (1 << 30) - 1,
  NQ_CELL_A1 = 1 << 30, /* plus 32 times the rank and once the file, both from 0 */
};

/* In algebraic notation. */
#define NQ_MOST_FILES 26

gboolean nq_read_wide_cell (NqSpan word, gunichar queen, NqCell *cell);
gboolean nq_read_cells (NqSpan word, gunichar queen, GArray *cells, NqPacer *pacer);
gboolean nq_read_digits (NqSpan word, GArray *cells, NqPacer *pacer);
