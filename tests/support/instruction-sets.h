/* Runs a test once for each instruction set, and reports it as skipped for one that is missing. */

#pragma once

#include "nq-simd.h"

typedef struct
{
  void (*run) (NqSimd simd);
  NqSimd simd;
} SimdTest;

static inline void
run_simd_test (gconstpointer data)
{
  const SimdTest *test = data;

  if (test->simd <= nq_simd_get_best ())
    test->run (test->simd);
  else
    g_test_skip_printf ("There is no %s here", nq_simd_get_name (test->simd));
}

static inline void
add_simd_tests (const char *path, NqSimd first, void (*run) (NqSimd simd))
{
  for (NqSimd simd = first; simd < NQ_N_SIMDS; simd++)
    {
      g_autofree char *name = g_strconcat (path, "/", nq_simd_get_name (simd), NULL);
      SimdTest test = { run, simd };

      g_test_add_data_func_full (name, g_memdup2 (&test, sizeof test), run_simd_test, g_free);
    }
}
