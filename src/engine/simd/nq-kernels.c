/* The kernels of each instruction set that was compiled. */

#include "config.h"

#include "nq-kernels.h"

const NqKernels *
nq_kernels_get (NqSimd simd)
{
  static const NqKernels kernels[NQ_N_SIMDS] = {
    [NQ_SIMD_NONE] = NQ_KERNELS_FOR (none),
#if NQ_HAVE_X86_KERNELS
    [NQ_SIMD_AVX2] = NQ_KERNELS_FOR (avx2),
    [NQ_SIMD_AVX512] = NQ_KERNELS_FOR (avx512),
#endif
  };

  return &kernels[simd];
}
