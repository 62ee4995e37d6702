/* A set among a few hundred keys, as a vector with one bit for each. A key is any 32-bit word.
 * Bit B of lane L stands for key number B × NQ_BLOCK_LANES + L.
 */

#pragma once

#include "nq-vector.h"

/* Sets use only C's own operators, so they are vectors even in the portable kernel. */
#if NQ_LANES > 4
#define NQ_BLOCK_LANES NQ_LANES
#else
#define NQ_BLOCK_LANES 4
#endif

#define NQ_BLOCK_KEYS ((gsize) 32 * NQ_BLOCK_LANES)

typedef guint32 NqKeySet __attribute__ ((vector_size (4 * NQ_BLOCK_LANES)));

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

/**
 * nq_key_set_load_bits:
 * @keys_with_bit: (out): for each of the 32 bits, the keys that have it
 * @keys: a whole vector may be read past the last
 * @n_keys: up to %NQ_BLOCK_KEYS
 *
 * Returns: the set of all keys. Outside it, @keys_with_bit means nothing
 */
NQ_ALWAYS_INLINE NqKeySet
nq_key_set_load_bits (NqKeySet *keys_with_bit, const guint32 *keys, gsize n_keys)
{
  NqKeySet all;

  for (gsize i = 0; i < 32; i++)
    memcpy (&keys_with_bit[i], keys + MIN (i * NQ_BLOCK_LANES, n_keys), sizeof *keys_with_bit);
  nq_transpose (keys_with_bit);

  for (guint lane = 0; lane < NQ_BLOCK_LANES; lane++)
    all[lane] = (guint32) ((G_GUINT64_CONSTANT (1)
                            << (n_keys + NQ_BLOCK_LANES - 1 - lane) / NQ_BLOCK_LANES) -
                           1);

  return all;
}

/**
 * nq_key_set_list_lanes:
 * @first_place: the same number in each lane
 * @lanes: (out): those of @set that are not empty. Needs room for all
 * @places: (out): for each of those, its index plus @first_place
 *
 * Returns: how many there are
 */
NQ_ALWAYS_INLINE guint
nq_key_set_list_lanes (NqKeySet set, NqVector first_place, guint32 *lanes, guint32 *places)
{
  NqVector vectors[NQ_BLOCK_LANES / NQ_LANES];
  guint length = 0;

  memcpy (vectors, &set, sizeof set);
  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      NqLaneMask found = nq_vector_find_nonzero (vectors[i]);
      NqVector order = nq_vector_plan_packing (found);

      nq_vector_store (lanes + length, nq_vector_pack (vectors[i], order));
      nq_vector_store (places + length, first_place + i * NQ_LANES + order);
      length += nq_lanes_count (found);
    }

  return length;
}

/* The entry of @table that some bits of @word pick, from @first_bit up. */
NQ_ALWAYS_INLINE NqKeySet
nq_key_set_look_up (const NqKeySet *table, guint32 word, guint first_bit, guint n_bits)
{
  /* One rotation both brings the bits down and multiplies them by the size of an entry. */
  guint scale = (guint) __builtin_ctz (sizeof (NqKeySet));
  guint turn = (first_bit - scale) % 32;
  guint32 offset = (word >> turn | word << (32 - turn) % 32) & ((1U << n_bits) - 1) << scale;

  return *(const NqKeySet *) (gconstpointer) ((const char *) table + offset);
}

/* Each byte becomes the number of its bits. */
static inline NqKeySet
nq_key_set_count_bytes (NqKeySet set)
{
#if NQ_LANES == 16
  /* A shuffle looks up the bits in each half of a byte. */
  const __m512i bits = _mm512_set4_epi32 (0x04030302, 0x03020201, 0x03020201, 0x02010100);

  return (NqKeySet) _mm512_shuffle_epi8 (bits, (__m512i) (set & 0x0F0F0F0F)) +
         (NqKeySet) _mm512_shuffle_epi8 (bits, (__m512i) (set >> 4 & 0x0F0F0F0F));
#elif NQ_LANES == 8
  const __m256i bits = _mm256_set_epi64x (0x0403030203020201, 0x0302020102010100,
                                          0x0403030203020201, 0x0302020102010100);

  return (NqKeySet) _mm256_shuffle_epi8 (bits, (__m256i) (set & 0x0F0F0F0F)) +
         (NqKeySet) _mm256_shuffle_epi8 (bits, (__m256i) (set >> 4 & 0x0F0F0F0F));
#else
  set -= set >> 1 & 0x55555555;
  set = (set & 0x33333333) + (set >> 2 & 0x33333333);

  return (set + (set >> 4)) & 0x0F0F0F0F;
#endif
}

/* Each lane becomes the sum of its bytes. */
static inline NqKeySet
nq_key_set_add_bytes (NqKeySet bytes)
{
  NqKeySet halves = (bytes & 0x00FF00FF) + (bytes >> 8 & 0x00FF00FF);

  return (halves & 0xFFFF) + (halves >> 16);
}

/* Counts that are still spread over the lanes of a vector. */
typedef guint64 NqCounts __attribute__ ((vector_size (sizeof (NqKeySet))));

static inline NqCounts
nq_key_set_count_lanes (NqKeySet set)
{
#if NQ_LANES == 16
  return (NqCounts) _mm512_sad_epu8 ((__m512i) nq_key_set_count_bytes (set),
                                     _mm512_setzero_si512 ());
#elif NQ_LANES == 8
  return (NqCounts) _mm256_sad_epu8 ((__m256i) nq_key_set_count_bytes (set),
                                     _mm256_setzero_si256 ());
#else
  NqCounts words = (NqCounts) set;

  return (NqCounts){ (guint) __builtin_popcountll (words[0]),
                     (guint) __builtin_popcountll (words[1]) };
#endif
}

static inline guint64
nq_counts_add_up (NqCounts counts)
{
  guint64 sum = 0;

  for (gsize i = 0; i < sizeof counts / sizeof sum; i++)
    sum += counts[i];

  return sum;
}
