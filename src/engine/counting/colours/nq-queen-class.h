#pragma once

#include "nq-bits.h"

/* The even rows of the largest board, or its odd rows, and so for columns. Within either kind,
 * line 2i or 2i + 1 of the board has index i, and bit i of a set. */
#define NQ_MOST_LINES 14

/* A placement is one word, with four bits for the index of each row's column. */
#define NQ_COLUMN_BITS 4
#define NQ_MOST_LISTED_ROWS 8
#define NQ_NO_COLUMN 15

/**
 * NqQueenClass:
 * @ranks: by set of columns, as in #NqLineSets
 * @other_columns: is XORed into a placement's columns before they are ranked
 * @parity: of its columns
 * @n_rows: the first so many of @rows are to be filled
 * @n_fixed: so many after them have their queen already, on the one column that they allow
 * @rows: on the board, from the edges to the centre
 * @allowed: a set of columns for each
 *
 * The queens of one colour that are on even columns, or those on odd ones.
 */
typedef struct
{
  const guint16 *ranks;
  guint32 other_columns;
  guint size;
  guint parity;
  guint n_rows;
  guint n_fixed;
  guint rows[NQ_MOST_LINES];
  guint32 allowed[NQ_MOST_LINES];
} NqQueenClass;

/**
 * NqAttacked:
 *
 * The squares that a queen attacks in the rows of a class, as three words like a placement's.
 * A row has %NQ_NO_COLUMN where the line misses it.
 */
typedef struct
{
  guint32 falling;
  guint32 rising;
  guint32 column;
} NqAttacked;

NqAttacked
nq_queen_class_find_attacked (const NqQueenClass *self, guint n_rows, guint row, guint column);
gboolean nq_queen_class_equal (const NqQueenClass *self, const NqQueenClass *other);
void nq_queen_class_keep_off (NqQueenClass *self, guint row, guint column);

static inline guint
nq_placement_get_column (guint32 placement, guint row_index)
{
  return placement >> NQ_COLUMN_BITS * row_index & NQ_NO_COLUMN;
}

/* The bits of a placement that hold its first @n_rows rows. */
static inline guint32
nq_placement_mask_rows (guint n_rows)
{
  return (guint32) nq_bits_below (NQ_COLUMN_BITS * n_rows);
}
