#pragma once

#include "nq-counter.h"

/**
 * NqCountSeries:
 * @pins: (element-type NqBoard): those of each selection
 * @seconds: what all of the counting might take on one core
 *
 * Selections that differ only in their pins, to be counted as one piece of work.
 */
typedef struct
{
  GPtrArray *pins;
  double seconds;

  /*< private >*/
  NqCounter *counter;
  NqSelection like;
  double prefix_seconds; /* 0 if the prefixes are not worth counting first */
  double *seconds_of_each;
} NqCountSeries;

NqCountSeries *nq_count_series_new (NqCounter *counter, GPtrArray *pins, NqSelection like);
void nq_count_series_free (NqCountSeries *self);

gboolean nq_count_series_run (const NqCountSeries *self, NqProgress progress, guint64 *totals);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCountSeries, nq_count_series_free)
