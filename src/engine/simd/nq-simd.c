/* Finds, at run time, the widest instruction set that the processor has. */

#include "config.h"

#include "nq-simd.h"

#include <glib.h>

const char *
nq_simd_get_name (NqSimd simd)
{
  static const char *const names[NQ_N_SIMDS] = { "none", "avx2", "avx512" };

  return names[simd];
}

static NqSimd
detect (void)
{
#if NQ_HAVE_X86_KERNELS
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
      __builtin_cpu_supports ("popcnt"))
    return __builtin_cpu_supports ("avx512f") && __builtin_cpu_supports ("avx512bw")
               ? NQ_SIMD_AVX512
               : NQ_SIMD_AVX2;
#endif

  return NQ_SIMD_NONE;
}

/**
 * nq_simd_get_best:
 *
 * Returns: the best that this processor has, capped by the environment's %NQ_SIMD_VARIABLE
 */
NqSimd
nq_simd_get_best (void)
{
  NqSimd best = detect ();

  for (NqSimd simd = 0; simd < best; simd++)
    if (g_strcmp0 (g_getenv (NQ_SIMD_VARIABLE), nq_simd_get_name (simd)) == 0)
      return simd;

  return best;
}
