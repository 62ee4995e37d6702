/* Runs one way of counting by itself, on this thread. */

#pragma once

#include "nq-count-part.h"

/* Takes @part, and adds up every @stride-th unit. */
static inline guint64
add_units (NqCountPart *part, guint stride)
{
  gpointer scratch = NULL;
  guint64 sum = 0;

  g_assert_true (part->prepare == NULL || part->prepare (part, NQ_NO_PROGRESS));
  for (guint unit = stride / 2; unit < part->n_units; unit += stride)
    {
      guint64 value;

      g_assert_true (part->count_unit (part, unit, &scratch, NQ_NO_PROGRESS, &value));
      sum += value;
    }

  g_clear_pointer (&scratch, part->free_scratch);
  part->free (part);

  return sum;
}
