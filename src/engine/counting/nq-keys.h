/* Lists of the keys of half boards. nq-key-layout.h says what the bits of a key mean. */

#pragma once

#include <glib.h>

#include "nq-simd.h"

/**
 * NqWord:
 * @NQ_WORD_LOW: the diagonals that are looked up in tables
 * @NQ_WORD_HIGH: those that did not fit there, in its lower half
 * @NQ_WORD_SIDES: with the upper half of the high word, the marks of nq-prefix-totals.h
 * @NQ_WORD_CROSSING: only for a quadrant: its diagonals that cross the quadrant beside it
 *
 * The 32-bit words of a key. A list fills in only the first few, as many as the work needs.
 */
typedef enum
{
  NQ_WORD_LOW,
  NQ_WORD_HIGH,
  NQ_WORD_SIDES,
  NQ_WORD_CROSSING,
} NqWord;

#define NQ_N_WORDS 4
#define NQ_N_MARKED_WORDS 3

typedef struct
{
  guint32 words[NQ_N_MARKED_WORDS];
} NqKey;

/**
 * NqKeys:
 *
 * A list of keys. A whole vector may be read from or written to any place up to its capacity.
 * Begin with it zeroed.
 */
typedef struct
{
  guint32 *words[NQ_N_WORDS];
  gsize length;
  gsize capacity;
} NqKeys;

static inline void
nq_keys_reserve (NqKeys *self, gsize n_more)
{
  if (G_LIKELY (self->length + n_more < self->capacity))
    return;

  self->capacity = (self->length + n_more) * 3 / 2 + 1;
  for (NqWord word = 0; word < NQ_N_WORDS; word++)
    self->words[word] = g_renew (guint32, self->words[word], self->capacity + NQ_MOST_LANES);
}

static inline void
nq_keys_clear (NqKeys *self)
{
  for (NqWord word = 0; word < NQ_N_WORDS; word++)
    g_free (self->words[word]);
}
