/* Rows of the backtracking search that wait for their next queen, one in each lane. */

#pragma once

#include "nq-vector.h"

/* The masks are those of nq-backtrack.c. */
typedef struct
{
  NqVector free_columns;
  NqVector falling;
  NqVector rising;
  NqVector safe;
} NqRows;

#define NQ_MASKS_PER_ROW 4

/* A list of rows is an array for each mask, and the arrays lie @stride entries apart. */
static inline NqRows
nq_rows_load (const guint32 *at, gsize stride)
{
  return (NqRows){ nq_vector_load (at), nq_vector_load (at + stride),
                   nq_vector_load (at + 2 * stride), nq_vector_load (at + 3 * stride) };
}

/* Stores those of @lanes that have a safe square, and returns how many. It writes whole vectors. */
static inline guint
nq_rows_keep (guint32 *at, gsize stride, NqRows rows, NqLaneMask lanes)
{
  NqLaneMask kept = lanes & nq_vector_find_nonzero (rows.safe);
  NqVector order = nq_vector_plan_packing (kept);

  nq_vector_store (at, nq_vector_pack (rows.free_columns, order));
  nq_vector_store (at + stride, nq_vector_pack (rows.falling, order));
  nq_vector_store (at + 2 * stride, nq_vector_pack (rows.rising, order));
  nq_vector_store (at + 3 * stride, nq_vector_pack (rows.safe, order));

  return nq_lanes_count (kept);
}

/* Uses up the first safe square of each of @rows, and returns the rows that lie @distance below. */
static inline NqRows
nq_rows_place (NqRows *rows, guint distance)
{
  NqVector queens = rows->safe & -rows->safe;
  NqRows below = { rows->free_columns ^ queens, (rows->falling | queens) << distance,
                   (rows->rising | queens) >> distance };

  below.safe = below.free_columns & ~(below.falling | below.rising);
  rows->safe ^= queens;

  return below;
}
