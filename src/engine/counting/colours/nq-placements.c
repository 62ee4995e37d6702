/* Lists all ways to place one class of queens, a row at a time. */

#include "nq-placements.h"

#include "nq-bits.h"
#include "nq-kernels.h"

/* Leaves it with no placements, and with room for @capacity. */
void
nq_placements_empty (NqPlacements *self, gsize capacity)
{
  self->length = 0;
  if (self->capacity > capacity)
    return;

  nq_placements_clear (self);
  self->capacity = capacity + capacity / 4 + 1;
  self->columns = g_new (guint32, self->capacity + NQ_MOST_LANES);
  self->ranks = g_new (guint32, self->capacity + NQ_MOST_LANES);
}

void
nq_placements_clear (NqPlacements *self)
{
  g_free (self->columns);
  g_free (self->ranks);
}

/* Until a list is whole, its ranks hold the sets of columns themselves. */
static void
add_row (const NqPlacements *from,
         const NqQueenClass *class,
         guint row_index,
         NqSimd simd,
         NqPlacements *to)
{
  const guint n_free_columns = (class->size + 1) / 2 - row_index;

  nq_placements_empty (to, from->length * n_free_columns);
  for (guint32 left = class->allowed[row_index]; left != 0; left &= left - 1)
    {
      guint index = nq_bits_first (left);
      NqAttacked attack = nq_queen_class_find_attacked (class, row_index, class->rows[row_index],
                                                        2 * index + class->parity);

      nq_kernels_get (simd)->add_queen (from, attack, index << NQ_COLUMN_BITS * row_index,
                                        1U << index, to);
    }
}

/**
 * nq_placements_list:
 * @class: with at most %NQ_MOST_LISTED_ROWS to fill
 * @spare: is overwritten
 */
void
nq_placements_list (NqPlacements *self, const NqQueenClass *class, NqSimd simd, NqPlacements *spare)
{
  /* The rows go back and forth between two lists, and the last must land in @self. */
  NqPlacements *lists[] = { self, spare };
  NqPlacements *first = lists[class->n_rows % 2];

  nq_placements_empty (first, 1);
  first->columns[0] = first->ranks[0] = 0;
  first->length = 1;

  for (guint i = 0; i < class->n_rows; i++)
    add_row (lists[(class->n_rows - i) % 2], class, i, simd, lists[(class->n_rows - i - 1) % 2]);

  for (gsize i = 0; i < self->length; i++)
    self->ranks[i] = class->ranks[self->ranks[i] ^ class->other_columns];
}
