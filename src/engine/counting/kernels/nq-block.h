/* Tests one query against a few hundred keys at once. A block holds the keys' low words transposed,
 * so that a vector has one bit for each key. The query's word is cut into chunks, and a table gives
 * for each chunk the keys that share no bit with it. The AND of those vectors is the keys that
 * share no bit with the query: its partners.
 */

#pragma once

#include "nq-key-layout.h"
#include "nq-key-set.h"

/* The bits in each chunk of a word. */
typedef struct
{
  guint n_chunks;
  guint widths[6];
} NqChunks;

/* Fewer lookups need larger tables. These fill half of a first-level cache. */
#if NQ_LANES == 16
#define NQ_SHORT_CHUNKS ((NqChunks){ 5, { 6, 6, 6, 5, 5 } })
#define NQ_LONG_CHUNKS ((NqChunks){ 6, { 6, 5, 5, 5, 5, 6 } })
#define NQ_N_ENTRIES 256
#else
#define NQ_SHORT_CHUNKS ((NqChunks){ 4, { 7, 7, 7, 7 } })
#define NQ_LONG_CHUNKS ((NqChunks){ 5, { 7, 6, 6, 6, 7 } })
#define NQ_N_ENTRIES 512
#endif

typedef struct
{
  NqKeySet tables[NQ_N_ENTRIES];
} NqBlock;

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

NQ_ALWAYS_INLINE void
nq_block_fill (NqBlock *self, NqChunks chunks, const guint32 *keys, gsize n_keys)
{
  NqKeySet keys_with_bit[32];
  NqKeySet all = nq_key_set_load_bits (keys_with_bit, keys, n_keys);

#pragma GCC unroll 6
  for (guint i = 0, bit = 0, table = 0; i < chunks.n_chunks;
       table += 1U << chunks.widths[i], bit += chunks.widths[i++])
    nq_fill_table (self->tables + table, all, keys_with_bit + bit, chunks.widths[i]);
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_find_partners (const NqBlock *self, NqChunks chunks, guint32 query)
{
  const NqKeySet *table = self->tables;
  NqKeySet partners = ~(NqKeySet){ 0 };
  guint bit = 0;

#pragma GCC unroll 6
  for (guint i = 0; i < chunks.n_chunks; i++)
    {
      partners &= nq_key_set_look_up (table, query, bit, chunks.widths[i]);
      table += 1U << chunks.widths[i];
      bit += chunks.widths[i];
    }

  return partners;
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
nq_block_add_2 (const NqBlock *self, NqChunks chunks, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[0], nq_block_find_partners (self, chunks, queries[0]),
                         nq_block_find_partners (self, chunks, queries[1]));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_4 (const NqBlock *self, NqChunks chunks, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[1], nq_block_add_2 (self, chunks, queries, digits),
                         nq_block_add_2 (self, chunks, queries + 2, digits));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_8 (const NqBlock *self, NqChunks chunks, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[2], nq_block_add_4 (self, chunks, queries, digits),
                         nq_block_add_4 (self, chunks, queries + 4, digits));
}

NQ_ALWAYS_INLINE NqKeySet
nq_block_add_16 (const NqBlock *self, NqChunks chunks, const guint32 *queries, NqKeySet *digits)
{
  return nq_key_set_add (&digits[3], nq_block_add_8 (self, chunks, queries, digits),
                         nq_block_add_8 (self, chunks, queries + 8, digits));
}

/* Each key's partners are counted in binary, and only what carries out of four digits is summed. */
NQ_ALWAYS_INLINE guint64
nq_block_count_pairs (const NqBlock *self, NqChunks chunks, const guint32 *queries, gsize n_queries)
{
  NqKeySet digits[4] = { 0 };
  NqCounts counts = { 0 };
  gsize i = 0;

  for (; i + 16 <= n_queries; i += 16)
    counts += nq_key_set_count_lanes (nq_block_add_16 (self, chunks, queries + i, digits));

#pragma GCC unroll 4
  for (gsize digit = G_N_ELEMENTS (digits); digit > 0; digit--)
    counts = 2 * counts + nq_key_set_count_lanes (digits[digit - 1]);

  for (; i < n_queries; i++)
    counts += nq_key_set_count_lanes (nq_block_find_partners (self, chunks, queries[i]));

  return nq_counts_add_up (counts);
}

/**
 * nq_block_list_partners:
 * @sets: (out): the lanes that are not empty, of all the queries' sets of partners. Needs room for
 *   one more set than there are queries
 * @places: (out): for each of those, its query's number × %NQ_BLOCK_LANES + its lane
 *
 * Returns: how many there are
 */
NQ_ALWAYS_INLINE gsize
nq_block_list_partners (const NqBlock *self,
                        NqChunks chunks,
                        const guint32 *queries,
                        gsize n_queries,
                        guint32 *sets,
                        guint32 *places)
{
  gsize length = 0;

  for (gsize i = 0; i < n_queries; i++)
    length += nq_key_set_list_lanes (nq_block_find_partners (self, chunks, queries[i]),
                                     nq_vector_fill ((guint32) i * NQ_BLOCK_LANES), sets + length,
                                     places + length);

  return length;
}
