#pragma once

#include "nq-tally.h"
#include "nq-uses.h"

/**
 * NqCredits:
 * @uses: what the squares have been credited with
 *
 * What one thread needs to find how many solutions use each square. Begin with it zeroed.
 */
typedef struct
{
  NqUses uses;

  /*< private >*/
  guint64 *tables;
} NqCredits;

guint64 nq_credits_add (NqCredits *self,
                        const NqTally *tally,
                        const NqColour *tallied,
                        const NqColour *other,
                        guint weight,
                        NqPairing *pairing);
void nq_credits_clear (NqCredits *self);
