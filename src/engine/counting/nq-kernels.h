/* The inner loops of counting and searching. Each is written once, in a folder kernels/, and
 * compiled for every instruction set, with that set's name at the end of its own.
 */

#pragma once

#include "nq-join-kernels.h"
#include "nq-limits.h"
#include "nq-mask-kernels.h"
#include "nq-subtree-kernel.h"
#include "nq-sweep-kernel.h"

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
  NqPropagateKernel *propagate_masks;
  NqChooseKernel *choose_by_masks;
  NqSweepKernel *sweep_batch;
  NqSubtreeKernel *count_subtree;
} NqKernels;

#define NQ_DECLARE_KERNELS(simd)                                                                   \
  NqFrontierKernel nq_count_frontier_##simd;                                                       \
  NqHalvesKernel nq_make_halves_##simd;                                                            \
  NqFilterKernel nq_filter_keys_##simd;                                                            \
  NqMatchKernel nq_match_keys_##simd;                                                              \
  NqPropagateKernel nq_propagate_masks_##simd;                                                     \
  NqChooseKernel nq_choose_by_masks_##simd;                                                        \
  NqSweepKernel nq_sweep_batch_##simd;                                                             \
  NqSubtreeKernel nq_count_subtree_##simd

#define NQ_KERNELS_FOR(simd)                                                                       \
  {                                                                                                \
    nq_count_frontier_##simd, nq_make_halves_##simd, nq_filter_keys_##simd, nq_match_keys_##simd,  \
        nq_propagate_masks_##simd, nq_choose_by_masks_##simd, nq_sweep_batch_##simd,               \
        nq_count_subtree_##simd                                                                    \
  }

NQ_DECLARE_KERNELS (none);
NQ_DECLARE_KERNELS (avx2);
NQ_DECLARE_KERNELS (avx512);
