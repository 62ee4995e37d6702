#pragma once

#include "nq-progress.h"

/**
 * NqClaims:
 * @size: the last that the text names, or 0
 * @of_distinct: @total is said to be of distinct solutions, which may mean families or all
 * @denies: it says that there is no solution
 * @denied_size: of which it says that, or 0. A size that has some comes
 *   before one that has none
 *
 * What a program's output says in words.
 */
typedef struct
{
  guint size;
  gboolean has_total;
  guint64 total;
  gboolean of_distinct;
  gboolean denies;
  guint denied_size;
} NqClaims;

NqClaims nq_read_claims (const char *text, guint size, NqPacer *pacer);

static inline gboolean
nq_size_has_solutions (guint size)
{
  return size != 0 && size != 2 && size != 3;
}
