#pragma once

#include "nq-image-numbers.h"

/* The figures of a list, in the order in which they are counted. */
typedef enum
{
  NQ_FIGURE_TOTAL,
  NQ_FIGURE_USES,
  NQ_FIGURE_FAMILIES,
  NQ_N_FIGURES,
} NqFigure;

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
  NqTotal total;
  NqTotal n_families; /* of the whole board; unknown if there are pins */
  NqQuery query;      /* for one of the figures */
  NqSolutionCache *cache;
  NqImageNumbers *image_numbers; /* of use in a list of families */
  NqChangedFunc changed;
  gpointer owner;

  /*< private >*/
  gboolean with_uses;
  GArray *uses;
  NqFigure figure;              /* the one that is being counted */
  double seconds[NQ_N_FIGURES]; /* on one core, for those that were declined */
  gboolean unlimited;           /* the user asked for a count, however long it takes */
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

gboolean nq_solution_list_is_empty (const NqSolutionList *self);
gboolean nq_solution_list_can_count_all (const NqSolutionList *self);
double nq_solution_list_estimate_counting (const NqSolutionList *self);
const guint64 *nq_solution_list_get_uses (const NqSolutionList *self);
