#pragma once

#include "nq-keys.h"

#define NQ_LARGEST_SIDE 13

/* For each column and row of a quadrant, the marks that a queen there adds to a key. */
typedef struct
{
  NqKey of_square[NQ_LARGEST_SIDE][NQ_LARGEST_SIDE];
} NqQuadrantMarks;

/**
 * NqQuadrants:
 * @n_queens: one for each of the columns
 * @starts: for each set of rows, where its placements begin; one more entry ends the last
 * @rising: for each placement, a bit at row + column for each queen
 * @falling: the same at column − row + side − 1
 * @marks: (nullable): for each placement, its marks in the high word and in the word for the sides
 *
 * All ways to put a queen on each of some columns of a quarter of the board, so that none
 * attacks another. They are sorted by the rows that they use. A whole vector may be read
 * from any entry.
 */
typedef struct
{
  guint n_queens;
  guint32 *starts;
  guint32 *rising;
  guint32 *falling;
  guint32 *marks[2];
} NqQuadrants;

NqQuadrants *nq_quadrants_new (guint side, guint32 columns, const NqQuadrantMarks *marks);
NqQuadrants *nq_quadrants_extend (const NqQuadrants *self,
                                  guint side,
                                  guint column,
                                  const NqQuadrantMarks *marks);
void nq_quadrants_free (NqQuadrants *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqQuadrants, nq_quadrants_free)
