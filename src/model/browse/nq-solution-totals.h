#pragma once

#include "nq-query.h"

typedef enum
{
  NQ_FIGURE_TOTAL,
  NQ_FIGURE_USES,
  NQ_FIGURE_OTHER_TOTAL,
  NQ_N_FIGURES,
} NqFigure;

typedef struct
{
  NqTotal known[2]; /* of all solutions, and of distinct ones */
  NqQuery query;

  /*< private >*/
  NqCounter *counter;
  NqSelection selection;
  gboolean with_uses;
  GArray *uses;
  NqFigure figure;    /* the one that is being counted */
  gboolean unlimited; /* the user asked for a count, however long it takes */
  NqChangedFunc changed;
  gpointer owner;
} NqSolutionTotals;

NqSolutionTotals *nq_solution_totals_new (NqCounter *counter,
                                          NqSelection selection,
                                          NqChangedFunc changed,
                                          gpointer owner);
void nq_solution_totals_free (NqSolutionTotals *self);

void nq_solution_totals_resume (NqSolutionTotals *self, gboolean with_uses);
void nq_solution_totals_count_all (NqSolutionTotals *self);
void nq_solution_totals_stop (NqSolutionTotals *self);
void nq_solution_totals_learn_total (NqSolutionTotals *self, guint64 total);

gboolean nq_solution_totals_can_count_all (const NqSolutionTotals *self);
const guint64 *nq_solution_totals_get_uses (const NqSolutionTotals *self);
