#pragma once

#include "nq-count-series.h"

/**
 * NqUsesPlan:
 * @seconds: what nq_count_uses() might take on one core
 *
 * The quicker way to find how many solutions of a selection use each square.
 */
typedef struct
{
  double seconds;

  /*< private >*/
  NqCounter *counter;
  NqSelection selection;
  GArray *squares;       /* those that a solution might use */
  NqCountSeries *pinned; /* the selection with a queen on each of them */
  gboolean by_colours;
} NqUsesPlan;

NqUsesPlan *nq_uses_plan_new (NqCounter *counter, NqSelection selection);
void nq_uses_plan_free (NqUsesPlan *self);

GArray *nq_count_uses (const NqUsesPlan *plan, NqProgress progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqUsesPlan, nq_uses_plan_free)
