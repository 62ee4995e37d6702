/* A vector of 32-bit lanes, for the instruction set that this file is being compiled for. C's own
 * operators work lane by lane; what they cannot say is named here. The portable vector has one
 * lane.
 */

#pragma once

#include <glib.h>
#include <string.h>

#define NQ_KERNEL(name) G_PASTE (G_PASTE (name, _), NQ_KERNEL_SIMD)

/* For a function whose constant arguments must be folded into its loops. */
#define NQ_ALWAYS_INLINE static inline __attribute__ ((always_inline))

/* A bit for each lane. */
typedef guint NqLaneMask;

#if NQ_LANES == 16

#include <immintrin.h>

typedef guint32 NqVector __attribute__ ((vector_size (64)));

static inline NqLaneMask
nq_vector_find_nonzero (NqVector vector)
{
  return _mm512_test_epi32_mask ((__m512i) vector, (__m512i) vector);
}

/* Those of @lanes in which @a and @b have no bit in common. */
static inline NqLaneMask
nq_vector_find_apart (NqLaneMask lanes, NqVector a, NqVector b)
{
  return _mm512_mask_testn_epi32_mask ((__mmask16) lanes, (__m512i) a, (__m512i) b);
}

static inline NqVector
nq_vector_min (NqVector a, NqVector b)
{
  return (NqVector) _mm512_min_epu32 ((__m512i) a, (__m512i) b);
}

/* The order that brings the lanes of @mask to the front. */
static inline NqVector
nq_vector_plan_packing (NqLaneMask mask)
{
  const NqVector lanes = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

  return (NqVector) _mm512_mask_compress_epi32 ((__m512i) lanes, (__mmask16) mask, (__m512i) lanes);
}

static inline NqVector
nq_vector_pack (NqVector vector, NqVector order)
{
  return (NqVector) _mm512_permutexvar_epi32 ((__m512i) order, (__m512i) vector);
}

#elif NQ_LANES == 8

#include <immintrin.h>

typedef guint32 NqVector __attribute__ ((vector_size (32)));

static inline NqLaneMask
nq_vector_find_nonzero (NqVector vector)
{
  return (NqLaneMask) _mm256_movemask_ps ((__m256) (vector == 0)) ^ 0xFF;
}

static inline NqLaneMask
nq_vector_find_apart (NqLaneMask lanes, NqVector a, NqVector b)
{
  return lanes & (NqLaneMask) _mm256_movemask_ps ((__m256) ((a & b) == 0));
}

static inline NqVector
nq_vector_min (NqVector a, NqVector b)
{
  return (NqVector) _mm256_min_epu32 ((__m256i) a, (__m256i) b);
}

/* AVX2 cannot compress, so the orders are a table, with a byte for each lane. Lane @i of
 * @mask goes to the place that the lanes before it leave.
 */
#define NQ_PLACE(mask, i)                                                                          \
  ((guint64) (i) * (1 & (mask) >> (i)) << 8 * __builtin_popcount ((mask) & ((1 << (i)) - 1)))
#define NQ_ORDER(m)                                                                                \
  (NQ_PLACE (m, 1) | NQ_PLACE (m, 2) | NQ_PLACE (m, 3) | NQ_PLACE (m, 4) | NQ_PLACE (m, 5) |       \
   NQ_PLACE (m, 6) | NQ_PLACE (m, 7))
#define NQ_ORDERS_4(m) NQ_ORDER (m), NQ_ORDER (m + 1), NQ_ORDER (m + 2), NQ_ORDER (m + 3)
#define NQ_ORDERS_16(m)                                                                            \
  NQ_ORDERS_4 (m), NQ_ORDERS_4 (m + 4), NQ_ORDERS_4 (m + 8), NQ_ORDERS_4 (m + 12)
#define NQ_ORDERS_64(m)                                                                            \
  NQ_ORDERS_16 (m), NQ_ORDERS_16 (m + 16), NQ_ORDERS_16 (m + 32), NQ_ORDERS_16 (m + 48)

static inline NqVector
nq_vector_plan_packing (NqLaneMask mask)
{
  static const guint64 orders[256] = { NQ_ORDERS_64 (0), NQ_ORDERS_64 (64), NQ_ORDERS_64 (128),
                                       NQ_ORDERS_64 (192) };

  return (NqVector) _mm256_cvtepu8_epi32 (_mm_loadu_si64 (&orders[mask]));
}

static inline NqVector
nq_vector_pack (NqVector vector, NqVector order)
{
  return (NqVector) _mm256_permutevar8x32_epi32 ((__m256i) vector, (__m256i) order);
}

#else

typedef guint32 NqVector;

static inline NqLaneMask
nq_vector_find_nonzero (NqVector vector)
{
  return vector != 0;
}

static inline NqLaneMask
nq_vector_find_apart (NqLaneMask lanes, NqVector a, NqVector b)
{
  return lanes & ((a & b) == 0);
}

static inline NqVector
nq_vector_min (NqVector a, NqVector b)
{
  return MIN (a, b);
}

static inline NqVector
nq_vector_plan_packing (NqLaneMask mask)
{
  return 0;
}

static inline NqVector
nq_vector_pack (NqVector vector, NqVector order)
{
  return vector;
}

#endif

static inline NqVector
nq_vector_fill (guint32 value)
{
  return (NqVector){ 0 } + value;
}

static inline NqVector
nq_vector_load (const guint32 *source)
{
  NqVector vector;

  memcpy (&vector, source, sizeof vector);

  return vector;
}

/* Writes a whole vector, however few of its lanes are wanted. */
static inline void
nq_vector_store (guint32 *target, NqVector vector)
{
  memcpy (target, &vector, sizeof vector);
}

#if NQ_LANES > 1

/* The index of the one bit in each lane, which is the exponent of that number as a float. */
static inline NqVector
nq_vector_find_bit (NqVector bits)
{
  typedef gint32 Integers __attribute__ ((vector_size (sizeof bits)));
  typedef float Floats __attribute__ ((vector_size (sizeof bits)));

  return (((NqVector) __builtin_convertvector((Integers) bits, Floats) >> 23) - 127) & 31;
}

#else

static inline NqVector
nq_vector_find_bit (NqVector bits)
{
  return (NqVector) __builtin_ctz (bits);
}

#endif

/* Counted as 64 bits, or GCC picks the slower 16-bit instruction. */
static inline guint
nq_lanes_count (NqLaneMask mask)
{
  return NQ_LANES == 1 ? mask : (guint) __builtin_popcountll (mask);
}

/* The first @count lanes, or all if there are fewer. */
static inline NqLaneMask
nq_lanes_first (guint count)
{
  return (1U << MIN (count, NQ_LANES)) - 1;
}
