#pragma once

#include "nq-query.h"

#define NQ_SOLUTION_CACHE_CAPACITY 6000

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

typedef struct
{
  NqQuery query; /* once it is ended, no more are found until the view moves */
  NqCounter *counter;
  NqSelection selection;
  NqSlots wanted; /* those in view */
  NqChangedFunc changed;
  gpointer owner;

  /*< private >*/
  NqOrigin origin;
  guint64 total; /* 0 unless any number is quick to reach */

  GPtrArray *solutions;
  gint64 first_slot;
  NqSlots list; /* as far as its ends are known */

  NqDirection direction;
  NqSlots fetched; /* what that query is for */
  guint n_taken;   /* of its answer */
} NqSolutionCache;

NqSolutionCache *nq_solution_cache_new (NqCounter *counter,
                                        NqSelection selection,
                                        NqChangedFunc changed,
                                        gpointer owner);
void nq_solution_cache_free (NqSolutionCache *self);

void nq_solution_cache_add (NqSolutionCache *self, NqBoard *solution, NqRank rank);
void nq_solution_cache_allow_jumps (NqSolutionCache *self, guint64 total);
void nq_solution_cache_look_at (NqSolutionCache *self, NqSlots slots);

NqBoard *nq_solution_cache_get_solution (const NqSolutionCache *self, gint64 slot);
NqSlots nq_solution_cache_get_extent (const NqSolutionCache *self);
gboolean nq_solution_cache_is_beyond_list (const NqSolutionCache *self, gint64 slot);
