/* Tests one query against a few hundred keys at once. A block holds the keys' low words transposed,
 * so that a vector has one bit for each key. The query's word is cut into chunks, and a table gives
 * for each chunk the keys that share no bit with it. The AND of those vectors is the keys that
 * share no bit with the query: its partners.
 */

#pragma once

#include "nq-vector.h"

/* Blocks use only C's own operators, so they are vectors even in the portable kernel. */
#if NQ_LANES > 4
#define NQ_BLOCK_LANES NQ_LANES
#else
#define NQ_BLOCK_LANES 4
#endif

#define NQ_BLOCK_KEYS ((gsize) 32 * NQ_BLOCK_LANES)

typedef guint32 NqKeySet __attribute__ ((vector_size (4 * NQ_BLOCK_LANES)));

typedef struct
{
  guint first_bit;
  guint n_bits;
  guint table;
} NqChunk;

/* Fewer lookups need larger tables. These fill half of a first-level cache. */
#if NQ_LANES == 16
static const NqChunk nq_chunks[] = { { 0, 6, 0 },    { 6, 5, 64 },   { 11, 5, 96 },
                                     { 16, 5, 128 }, { 21, 5, 160 }, { 26, 6, 192 } };
#define NQ_N_ENTRIES 256
#else
static const NqChunk nq_chunks[] = { { 0, 7, 0 },
                                     { 7, 6, 128 },
                                     { 13, 6, 192 },
                                     { 19, 6, 256 },
                                     { 25, 7, 320 } };
#define NQ_N_ENTRIES 448
#endif

typedef struct
{
  NqKeySet tables[NQ_N_ENTRIES];
} NqBlock;

/* Transposes the 32×32 bits in each lane, by swapping ever smaller corners. */
static inline void
nq_transpose (NqKeySet *rows)
{
  static const guint32 masks[] = { 0x0000FFFF, 0x00FF00FF, 0x0F0F0F0F, 0x33333333, 0x55555555 };

#pragma GCC unroll 5
  for (guint stage = 0; stage < G_N_ELEMENTS (masks); stage++)
#pragma GCC unroll 32
    for (guint i = 0; i < 32; i++)
      if ((i & 16 >> stage) == 0)
        {
          guint distance = 16 >> stage;
          NqKeySet difference = (rows[i] >> distance ^ rows[i + distance]) & masks[stage];

          rows[i] ^= difference << distance;
          rows[i + distance] ^= difference;
        }
}

/* @table gets, for each value of @n_bits bits, those of @all that have none of its bits. */
static inline void
nq_fill_table (NqKeySet *table, NqKeySet all, const NqKeySet *keys_with_bit, guint n_bits)
{
  NqKeySet first[8] = { all };

#pragma GCC unroll 7
  for (guint value = 1; value < 8; value++)
    first[value] = first[value & (value - 1)] & ~keys_with_bit[__builtin_ctz (value)];

  memcpy (table, first, sizeof first);
  for (guint start = 8; start < 1U << n_bits; start += 8)
    {
      NqKeySet rest = table[start & (start - 1)] & ~keys_with_bit[__builtin_ctz (start)];

#pragma GCC unroll 8
      for (guint value = 0; value < 8; value++)
        table[start + value] = rest & first[value];
    }
}

static inline void
nq_block_fill (NqBlock *self, const guint32 *keys, gsize n_keys)
{
  NqKeySet keys_with_bit[32];
  NqKeySet all;

  /* What lies past the last key is left out of @all. */
  for (gsize i = 0; i < 32; i++)
    memcpy (&keys_with_bit[i], keys + MIN (i * NQ_BLOCK_LANES, n_keys), sizeof *keys_with_bit);
  nq_transpose (keys_with_bit);

  for (guint lane = 0; lane < NQ_BLOCK_LANES; lane++)
    all[lane] = (guint32) ((G_GUINT64_CONSTANT (1)
                            << (n_keys + NQ_BLOCK_LANES - 1 - lane) / NQ_BLOCK_LANES) -
                           1);

  for (guint i = 0; i < G_N_ELEMENTS (nq_chunks); i++)
    nq_fill_table (self->tables + nq_chunks[i].table, all, keys_with_bit + nq_chunks[i].first_bit,
                   nq_chunks[i].n_bits);
}

static inline NqKeySet
nq_block_find_partners (const NqBlock *self, guint32 query)
{
  NqKeySet partners = ~(NqKeySet){ 0 };

#pragma GCC unroll 6
  for (guint i = 0; i < G_N_ELEMENTS (nq_chunks); i++)
    {
      /* One rotation both brings the chunk down and multiplies it by the size of an entry. */
      guint scale = (guint) __builtin_ctz (sizeof (NqKeySet));
      guint turn = (nq_chunks[i].first_bit - scale) % 32;
      guint32 offset =
          (query >> turn | query << (32 - turn) % 32) & ((1U << nq_chunks[i].n_bits) - 1) << scale;

      partners &=
          *(const NqKeySet *) (gconstpointer) ((const char *) (self->tables + nq_chunks[i].table) +
                                               offset);
    }

  return partners;
}

static inline guint
nq_key_set_count (NqKeySet set)
{
  guint64 words[NQ_BLOCK_LANES / 2];
  guint count = 0;

  memcpy (words, &set, sizeof set);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    count += (guint) __builtin_popcountll (words[i]);

  return count;
}

/* A carry-save adder: adds @a and @b to @sum bit by bit, and returns the carries. */
static inline NqKeySet
nq_key_set_add (NqKeySet *sum, NqKeySet a, NqKeySet b)
{
#if NQ_LANES == 16
  /* The carries are worked out from the new sum, which saves a copy of the old. */
  *sum = (NqKeySet) _mm512_ternarylogic_epi32 ((__m512i) *sum, (__m512i) a, (__m512i) b, 0x96);

  return (NqKeySet) _mm512_ternarylogic_epi32 ((__m512i) a, (__m512i) b, (__m512i) *sum, 0xD4);
#else
  NqKeySet either = a ^ b;
  NqKeySet carries = (a & b) | (*sum & either);

  *sum ^= either;

  return carries;
#endif
}

/* Each of these adds the partners of so many queries to @digits, and returns what carries out. */
NQ_ALWAYS_INLINE NqKeySet
nq_block_add_2 (const NqBlock *self, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[0], nq_block_find_partners (self, queries[0]),
                         nq_block_find_partners (self, queries[1]));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_4 (const NqBlock *self, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[1], nq_block_add_2 (self, queries, digits),
                         nq_block_add_2 (self, queries + 2, digits));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_8 (const NqBlock *self, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[2], nq_block_add_4 (self, queries, digits),
                         nq_block_add_4 (self, queries + 4, digits));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_16 (const NqBlock *self, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[3], nq_block_add_8 (self, queries, digits),
                         nq_block_add_8 (self, queries + 8, digits));
}

/* Each key's partners are counted in binary, and only what carries out of four digits is summed. */
static inline guint64
nq_block_count_pairs (const NqBlock *self, const guint32 *queries, gsize n_queries)
{
  NqKeySet digits[4] = { 0 };
  guint64 count = 0;
  gsize i = 0;

  for (; i + 16 <= n_queries; i += 16)
    count += nq_key_set_count (nq_block_add_16 (self, queries + i, digits));

#pragma GCC unroll 4
  for (gsize digit = G_N_ELEMENTS (digits); digit > 0; digit--)
    count = 2 * count + nq_key_set_count (digits[digit - 1]);

  for (; i < n_queries; i++)
    count += nq_key_set_count (nq_block_find_partners (self, queries[i]));

  return count;
}
