/* Sets of up to 64 rows or columns, with bit 0 for the first. */

#pragma once

#include "nq-squares.h"

static inline guint64
nq_bit (guint index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

/* The first @count bits, from none to all 64. */
static inline guint64
nq_bits_below (guint count)
{
  return count < 64 ? nq_bit (count) - 1 : G_MAXUINT64;
}

static inline gboolean
nq_bits_contain (guint64 bits, guint index)
{
  return (bits >> index & 1) != 0;
}

/* @bits must not be empty. */
static inline guint
nq_bits_first (guint64 bits)
{
  return (guint) __builtin_ctzll (bits);
}

/* @bits must not be empty. */
static inline guint
nq_bits_last (guint64 bits)
{
  return 63 - (guint) __builtin_clzll (bits);
}

static inline guint
nq_bits_count (guint64 bits)
{
  return (guint) __builtin_popcountll (bits);
}

/* The squares that @queen attacks in another row, or its own square in its own. */
static inline guint64
nq_bits_attacked_in_row (NqSquare queen, guint row)
{
  guint distance = row > queen.row ? row - queen.row : queen.row - row;
  guint64 column = nq_bit (queen.column);

  return column | column << distance | column >> distance;
}
