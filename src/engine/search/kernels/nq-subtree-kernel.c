/* Measures a subtree of the backtracking search, a vector of rows at a time.
 *
 * Where there is no solution, every queen is placed and taken back, and the order does not change
 * their number. So each pass gives every waiting row its first safe square, and keeps that row and
 * the one below it if they have any more.
 */

#include "nq-kernels.h"
#include "nq-vector.h"

#define CAPACITY 1024

typedef struct
{
  NqVector free_columns;
  NqVector falling;
  NqVector rising;
  NqVector safe;
} Rows;

/* A pass can double the rows, and writes whole vectors. */
typedef struct
{
  guint32 free_columns[2 * CAPACITY + NQ_LANES];
  guint32 falling[2 * CAPACITY + NQ_LANES];
  guint32 rising[2 * CAPACITY + NQ_LANES];
  guint32 safe[2 * CAPACITY + NQ_LANES];
} Waiting;

/* Stores those of @lanes that have a safe square, and returns the index after them. */
static inline guint
keep (Waiting *waiting, guint index, Rows rows, NqLaneMask lanes)
{
  NqLaneMask kept = lanes & nq_vector_find_nonzero (rows.safe);
  NqVector order = nq_vector_plan_packing (kept);

  nq_vector_store (&waiting->free_columns[index], nq_vector_pack (rows.free_columns, order));
  nq_vector_store (&waiting->falling[index], nq_vector_pack (rows.falling, order));
  nq_vector_store (&waiting->rising[index], nq_vector_pack (rows.rising, order));
  nq_vector_store (&waiting->safe[index], nq_vector_pack (rows.safe, order));

  return index + nq_lanes_count (kept);
}

/* Returns FALSE at a solution. */
static gboolean
pass (const Waiting *from, Waiting *to, guint *length)
{
  guint n_rows = *length;
  guint n_kept = 0;
  NqLaneMask solved = 0;

  for (guint i = 0; i < n_rows; i += NQ_LANES)
    {
      NqLaneMask present = nq_lanes_first (n_rows - i);
      Rows rows = { nq_vector_load (&from->free_columns[i]), nq_vector_load (&from->falling[i]),
                    nq_vector_load (&from->rising[i]), nq_vector_load (&from->safe[i]) };
      NqVector queens = rows.safe & -rows.safe;
      Rows below = { rows.free_columns ^ queens, (rows.falling | queens) << 1,
                     (rows.rising | queens) >> 1 };

      below.safe = below.free_columns & ~(below.falling | below.rising);
      rows.safe ^= queens;
      solved |= present & ~nq_vector_find_nonzero (below.free_columns);
      n_kept = keep (to, n_kept, rows, present);
      n_kept = keep (to, n_kept, below, present);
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
  Waiting waiting[2];
  Rows root = { nq_vector_fill (free_columns), nq_vector_fill (falling), nq_vector_fill (rising),
                nq_vector_fill (safe) };
  guint length = keep (&waiting[0], 0, root, 1);
  guint64 total = 0;

  for (guint side = 0; length > 0; side ^= 1)
    {
      total += length;
      if (total > most || length > CAPACITY || !pass (&waiting[side], &waiting[side ^ 1], &length))
        return 0;
    }

  return total;
}
