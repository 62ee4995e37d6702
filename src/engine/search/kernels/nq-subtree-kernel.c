/* Measures a subtree of the backtracking search, a vector of rows at a time.
 *
 * Where there is no solution, every queen is placed and taken back, and the order does not change
 * their number. So each pass gives every waiting row its first safe square, and keeps that row and
 * the one below it if they have any more.
 */

#include "nq-kernels.h"
#include "nq-rows.h"

#define CAPACITY 1024

/* A pass can double the rows, and writes whole vectors. */
#define STRIDE (2 * CAPACITY + NQ_LANES)

/* Returns FALSE at a solution. */
static gboolean
pass (const guint32 *from, guint32 *to, guint *length)
{
  guint n_rows = *length;
  guint n_kept = 0;
  NqLaneMask solved = 0;

  for (guint i = 0; i < n_rows; i += NQ_LANES)
    {
      NqLaneMask present = nq_lanes_first (n_rows - i);
      NqRows rows = nq_rows_load (from + i, STRIDE);
      NqRows below = nq_rows_place (&rows, 1);

      solved |= present & ~nq_vector_find_nonzero (below.free_columns);
      n_kept += nq_rows_keep (to + n_kept, STRIDE, rows, present);
      n_kept += nq_rows_keep (to + n_kept, STRIDE, below, present);
    }

  *length = n_kept;

  return solved == 0;
}

guint64
NQ_KERNEL (nq_count_subtree) (guint32 free_columns,
                              guint32 falling,
                              guint32 rising,
                              guint32 safe,
                              guint64 most)
{
  guint32 waiting[2][NQ_MASKS_PER_ROW * STRIDE];
  NqRows root = { nq_vector_fill (free_columns), nq_vector_fill (falling), nq_vector_fill (rising),
                  nq_vector_fill (safe) };
  guint length = nq_rows_keep (waiting[0], STRIDE, root, 1);
  guint64 total = 0;

  for (guint side = 0; length > 0; side ^= 1)
    {
      total += length;
      if (total > most || length > CAPACITY || !pass (waiting[side], waiting[side ^ 1], &length))
        return 0;
    }

  return total;
}
