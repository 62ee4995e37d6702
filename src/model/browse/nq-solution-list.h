#pragma once

#include "nq-solution-cache.h"

typedef enum
{
  NQ_SUBSET_ALL,
  NQ_SUBSET_DISTINCT,
  NQ_SUBSET_SYMMETRIC,
} NqSubset;

#define NQ_N_SUBSETS 3

/* The figures of a list, in the order in which they are counted. */
typedef enum
{
  NQ_FIGURE_TOTAL,
  NQ_FIGURE_USES,
  NQ_FIGURE_SECOND_TOTAL,
  NQ_FIGURE_THIRD_TOTAL,
  NQ_N_FIGURES,
} NqFigure;

static inline NqSubset
nq_selection_get_subset (NqSelection self)
{
  return self.distinct ? NQ_SUBSET_DISTINCT : self.symmetric ? NQ_SUBSET_SYMMETRIC : NQ_SUBSET_ALL;
}

static inline NqSelection
nq_select_subset (NqBoard *pins, NqSubset subset)
{
  return (NqSelection){ pins, subset == NQ_SUBSET_DISTINCT, subset == NQ_SUBSET_SYMMETRIC };
}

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
  NqTotal totals[NQ_N_SUBSETS];
  NqQuery query; /* for one of the figures */
  NqSolutionCache *cache;
  NqChangedFunc changed;
  gpointer owner;

  /*< private >*/
  gboolean with_uses;
  GArray *uses;
  NqFigure figure;    /* the one that is being counted */
  gboolean unlimited; /* the user asked for a count, however long it takes */
  NqBoard *last_added;
  NqRank last_rank;
} NqSolutionList;

NqSolutionList *nq_solution_list_new (NqCounter *counter,
                                      NqSelection selection,
                                      NqChangedFunc changed,
                                      gpointer owner);
void nq_solution_list_free (NqSolutionList *self);

void nq_solution_list_add (NqSolutionList *self, NqBoard *solution, NqRank rank);
void nq_solution_list_resume (NqSolutionList *self, gboolean with_uses);
void nq_solution_list_count_all (NqSolutionList *self);
void nq_solution_list_learn_total (NqSolutionList *self, guint64 total);
void nq_solution_list_stop (NqSolutionList *self);

NqTotal nq_solution_list_get_total (const NqSolutionList *self);
gboolean nq_solution_list_is_empty (const NqSolutionList *self);
gboolean nq_solution_list_can_count_all (const NqSolutionList *self);
const guint64 *nq_solution_list_get_uses (const NqSolutionList *self);
