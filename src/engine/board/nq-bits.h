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

/* The first @count bits in the opposite order. @count is from 1 to 32. */
static inline guint32
nq_bits_reverse (guint32 bits, guint count)
{
  guint32 reversed = GUINT32_SWAP_LE_BE (bits);

  reversed = (reversed & 0x0F0F0F0F) << 4 | (reversed >> 4 & 0x0F0F0F0F);
  reversed = (reversed & 0x33333333) << 2 | (reversed >> 2 & 0x33333333);
  reversed = (reversed & 0x55555555) << 1 | (reversed >> 1 & 0x55555555);

  return reversed >> (32 - count);
}

/* The squares that @queen attacks in another row, or its own square in its own. */
static inline guint64
nq_bits_attacked_in_row (NqSquare queen, guint row)
{
  guint distance = row > queen.row ? row - queen.row : queen.row - row;
  guint64 column = nq_bit (queen.column);

  return column | column << distance | column >> distance;
}
