/* The speeds on offer, and the way from any speed to the next of them. */

#include "nq-speeds.h"

const guint nq_speeds[NQ_N_SPEEDS] = { 1, 4, 30, 1000, NQ_SPEED_UNLIMITED };

guint
nq_get_faster_speed (guint speed)
{
  guint i = 0;

  while (i + 1 < NQ_N_SPEEDS && nq_speeds[i] <= speed)
    i++;

  return nq_speeds[i];
}

guint
nq_get_slower_speed (guint speed)
{
  guint i = NQ_N_SPEEDS - 1;

  while (i > 0 && nq_speeds[i] >= speed)
    i--;

  return nq_speeds[i];
}
