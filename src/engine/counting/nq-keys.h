/* A half board's key has a bit for each diagonal that it occupies and that reaches the other
 * half. With H rows in a half, 2H − 1 diagonals do so in each direction.
 *
 * A key is two 32-bit words, each with 16 bits for either direction. The low word has the outer
 * diagonals, which up to H = 8 are all. The high word has the central ones that are left over.
 */

#pragma once

#include <glib.h>

#define NQ_MOST_LANES 16
#define NQ_KEY_OUTER_BITS 8

/**
 * NqKeys:
 *
 * A list of keys. A whole vector may be read from or written to any place up to its capacity.
 * Begin with it zeroed.
 */
typedef struct
{
  guint32 *low;
  guint32 *high;
  gsize length;
  gsize capacity;
} NqKeys;

static inline void
nq_keys_reserve (NqKeys *self, gsize n_more)
{
  if (self->length + n_more <= self->capacity && self->low != NULL)
    return;

  self->capacity = (self->length + n_more) * 3 / 2;
  self->low = g_renew (guint32, self->low, self->capacity + NQ_MOST_LANES);
  self->high = g_renew (guint32, self->high, self->capacity + NQ_MOST_LANES);
}

static inline void
nq_keys_clear (NqKeys *self)
{
  g_free (self->low);
  g_free (self->high);
}

/* A bit for each diagonal of one direction that reaches the other half. */
static inline guint32
nq_key_get_reaching (guint side)
{
  return ((1U << 2 * side) - 1) >> 1;
}

/* How many of those are in the high word. */
static inline guint
nq_key_count_central (guint side)
{
  return side > NQ_KEY_OUTER_BITS ? 2 * (side - NQ_KEY_OUTER_BITS) - 1 : 0;
}

/* One direction's 16 bits of each word, from its diagonals. These take numbers or vectors. */
#define NQ_KEY_LOW(diagonals, n_central)                                                           \
  ((0xFF & (diagonals)) | (diagonals) >> (NQ_KEY_OUTER_BITS + (n_central)) << NQ_KEY_OUTER_BITS)
#define NQ_KEY_HIGH(diagonals, n_central)                                                          \
  ((diagonals) >> NQ_KEY_OUTER_BITS & ((1U << (n_central)) - 1))

/* Both words in one number, the high above the low. */
static inline guint64
nq_key_new (guint side, guint32 first, guint32 second)
{
  guint n_central = nq_key_count_central (side);

  return (guint64) (NQ_KEY_HIGH (first, n_central) | NQ_KEY_HIGH (second, n_central) << 16) << 32 |
         (NQ_KEY_LOW (first, n_central) | NQ_KEY_LOW (second, n_central) << 16);
}
