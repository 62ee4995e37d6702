#pragma once

/**
 * NqSimd:
 *
 * The instruction sets that the kernels are compiled for. A processor that has
 * one has those before it.
 */
typedef enum
{
  NQ_SIMD_NONE,
  NQ_SIMD_AVX2,
  NQ_SIMD_AVX512,
} NqSimd;

#define NQ_N_SIMDS 3
#define NQ_MOST_LANES 16
#define NQ_SIMD_VARIABLE "NQUEENS_SIMD"

const char *nq_simd_get_name (NqSimd simd);
NqSimd nq_simd_get_best (void);
