#pragma once

#include "nq-query.h"

#define NQ_TYPE_SOLUTION_CACHE (nq_solution_cache_get_type ())

/* The most solutions that a cache holds. */
#define NQ_SOLUTION_CACHE_CAPACITY 1500

/**
 * NqSlots:
 *
 * A run of places in a list, from @first to just before @end.
 */
typedef struct
{
  gint64 first;
  gint64 end;
} NqSlots;

/**
 * NqSolutionCache:
 *
 * A run of consecutive solutions, which follows the part of the list that is in
 * view. It emits `changed` when it gets more.
 */
G_DECLARE_FINAL_TYPE (NqSolutionCache, nq_solution_cache, NQ, SOLUTION_CACHE, GObject)

NqSolutionCache *nq_solution_cache_new (NqCounter *counter);

void nq_solution_cache_clear (NqSolutionCache *self);
void nq_solution_cache_anchor (NqSolutionCache *self,
                               NqSelection selection,
                               NqBoard *solution,
                               NqRank rank);
void nq_solution_cache_allow_jumps (NqSolutionCache *self, guint64 total);
void nq_solution_cache_look_at (NqSolutionCache *self, NqSlots slots);
void nq_solution_cache_stop (NqSolutionCache *self);

NqBoard *nq_solution_cache_get_solution (NqSolutionCache *self, gint64 slot);
NqSlots nq_solution_cache_get_extent (NqSolutionCache *self);
gboolean nq_solution_cache_is_beyond_list (NqSolutionCache *self, gint64 slot);
const NqQuery *nq_solution_cache_get_query (NqSolutionCache *self);
