/* The inner loops of counting and searching. Each is written once, in a folder kernels/, and
 * compiled for every instruction set, with that set's name at the end of its own.
 */

#pragma once

#include "nq-colour-kernels.h"
#include "nq-frontier-kernel.h"
#include "nq-join-kernels.h"
#include "nq-mask-kernels.h"
#include "nq-simd.h"
#include "nq-subtree-kernel.h"
#include "nq-sweep-kernel.h"

typedef struct
{
  NqFrontierKernel *count_frontier;
  NqHalvesKernel *make_halves;
  NqFilterKernel *filter_keys;
  NqMatchKernel *match_keys;
  NqAddQueenKernel *add_queen;
  NqKeepSafeKernel *keep_safe;
  NqKeepRanksKernel *keep_ranks;
  NqListPairsKernel *list_pairs;
  NqCountPairsKernel *count_pairs;
  NqPropagateKernel *propagate_masks;
  NqChooseKernel *choose_by_masks;
  NqSweepKernel *sweep_batch;
  NqSubtreeKernel *count_subtree;
  NqLevelsKernel *count_levels;
} NqKernels;

const NqKernels *nq_kernels_get (NqSimd simd);

#define NQ_DECLARE_KERNELS(simd)                                                                   \
  NqFrontierKernel nq_count_frontier_##simd;                                                       \
  NqHalvesKernel nq_make_halves_##simd;                                                            \
  NqFilterKernel nq_filter_keys_##simd;                                                            \
  NqMatchKernel nq_match_keys_##simd;                                                              \
  NqAddQueenKernel nq_add_queen_##simd;                                                            \
  NqKeepSafeKernel nq_keep_safe_##simd;                                                            \
  NqKeepRanksKernel nq_keep_ranks_##simd;                                                          \
  NqListPairsKernel nq_list_pairs_##simd;                                                          \
  NqCountPairsKernel nq_count_pairs_##simd;                                                        \
  NqPropagateKernel nq_propagate_masks_##simd;                                                     \
  NqChooseKernel nq_choose_by_masks_##simd;                                                        \
  NqSweepKernel nq_sweep_batch_##simd;                                                             \
  NqSubtreeKernel nq_count_subtree_##simd;                                                         \
  NqLevelsKernel nq_count_levels_##simd

#define NQ_KERNELS_FOR(simd)                                                                       \
  {                                                                                                \
    nq_count_frontier_##simd, nq_make_halves_##simd, nq_filter_keys_##simd, nq_match_keys_##simd,  \
        nq_add_queen_##simd, nq_keep_safe_##simd, nq_keep_ranks_##simd, nq_list_pairs_##simd,      \
        nq_count_pairs_##simd, nq_propagate_masks_##simd, nq_choose_by_masks_##simd,               \
        nq_sweep_batch_##simd, nq_count_subtree_##simd, nq_count_levels_##simd                     \
  }

NQ_DECLARE_KERNELS (none);
NQ_DECLARE_KERNELS (avx2);
NQ_DECLARE_KERNELS (avx512);
