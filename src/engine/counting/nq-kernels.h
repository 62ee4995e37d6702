/* The inner loops of counting. Each is written once, in kernels/, and compiled for every
 * instruction set, with that set's name at the end of its own.
 */

#pragma once

#include "nq-join-kernels.h"
#include "nq-limits.h"

/**
 * NqOpenRow:
 * @allowed: its columns that no pin attacks and no cross excludes
 * @gap: how far it is below the open row before it
 */
typedef struct
{
  guint32 allowed;
  guint32 gap;
} NqOpenRow;

/**
 * NqPartial:
 *
 * The queens placed so far, as the masks of the first open row after them.
 */
typedef struct
{
  guint32 free_columns;
  guint32 falling;
  guint32 rising;
} NqPartial;

/* Each returns %FALSE if @progress gave up. */
typedef gboolean NqFrontierKernel (const NqOpenRow *rows,
                                   guint n_rows,
                                   NqPartial start,
                                   NqProgress progress,
                                   guint64 *total);

typedef struct
{
  NqFrontierKernel *count_frontier;
  NqHalvesKernel *make_halves;
  NqFilterKernel *filter_keys;
  NqMatchKernel *match_keys;
} NqKernels;

#define NQ_DECLARE_KERNELS(simd)                                                                   \
  NqFrontierKernel nq_count_frontier_##simd;                                                       \
  NqHalvesKernel nq_make_halves_##simd;                                                            \
  NqFilterKernel nq_filter_keys_##simd;                                                            \
  NqMatchKernel nq_match_keys_##simd

#define NQ_KERNELS_FOR(simd)                                                                       \
  {                                                                                                \
    nq_count_frontier_##simd, nq_make_halves_##simd, nq_filter_keys_##simd, nq_match_keys_##simd   \
  }

NQ_DECLARE_KERNELS (none);
NQ_DECLARE_KERNELS (avx2);
NQ_DECLARE_KERNELS (avx512);
