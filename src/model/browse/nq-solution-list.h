#pragma once

#include "nq-solution-cache.h"
#include "nq-solution-totals.h"

/**
 * NqSolutionList:
 * @jumps_are_quick: any number is reached within a few seconds
 *
 * Its owner changes it. The cursor and the views only read it.
 */
typedef struct
{
  NqCounter *counter;
  NqSelection selection;
  gboolean jumps_are_quick;
  NqSolutionTotals *totals;
  NqSolutionCache *cache;

  /*< private >*/
  NqBoard *last_added;
  NqRank last_rank;
} NqSolutionList;

NqSolutionList *nq_solution_list_new (NqCounter *counter,
                                      NqSelection selection,
                                      NqChangedFunc changed,
                                      gpointer owner);
void nq_solution_list_free (NqSolutionList *self);

void nq_solution_list_add (NqSolutionList *self, NqBoard *solution, NqRank rank);
void nq_solution_list_stop (NqSolutionList *self);

NqTotal nq_solution_list_get_total (const NqSolutionList *self);
gboolean nq_solution_list_is_empty (const NqSolutionList *self);
