/* What each method gives nq-search.c. Methods fill rows; filling columns is the transpose. */

#pragma once

#include "nq-board.h"
#include "nq-path.h"
#include "nq-search-types.h"

/**
 * NqMethodFuncs:
 * @slice: a budget that takes a millisecond or so
 * @advance: takes exactly that many steps, or fewer if the search ends first
 * @get_path: (nullable): of a tree search, whose board follows from it
 * @dup_board: (nullable): of any other
 */
typedef struct
{
  guint max_size;
  guint64 slice;
  gpointer (*create) (const NqSearchOptions *options);
  gpointer (*copy) (gconstpointer self);
  void (*free) (gpointer self);
  NqSearchState (*advance) (gpointer self, guint64 budget);
  NqSearchStats (*get_stats) (gconstpointer self);
  NqStep (*get_step) (gconstpointer self);
  void (*get_path) (gconstpointer self, NqPath *path);
  NqBoard *(*dup_board) (gconstpointer self);
} NqMethodFuncs;

extern const NqMethodFuncs nq_backtrack_funcs;
extern const NqMethodFuncs nq_fewest_funcs;
extern const NqMethodFuncs nq_min_conflicts_funcs;
extern const NqMethodFuncs nq_formula_funcs;

const GArray *nq_min_conflicts_get_history (gconstpointer min_conflicts);
