#pragma once

#include "nq-pairing.h"
#include "nq-row-choices.h"

/**
 * NqTally:
 * @ranks: by #NqRole: the rows of the table that are in use, and its columns
 * @cells: by the stored rank, and then by that of the query
 *
 * The placements of one colour, counted by their columns. Begin with it zeroed.
 */
typedef struct
{
  NqRanks ranks[NQ_N_ROLES];
  guint32 *cells;

  /*< private >*/
  gsize capacity;
  NqGroups groups;
} NqTally;

void nq_tally_fill (NqTally *self,
                    const NqRanks ranks[NQ_N_ROLES],
                    const NqColour *colour,
                    NqPairing *pairing);
void nq_tally_add_mirror_images (NqTally *self,
                                 const guint16 *stored_images,
                                 const guint16 *query_images);
void nq_tally_double_later_cells (NqTally *self);
guint64 nq_tally_look_up (NqTally *self, const NqColour *colour, NqPairing *pairing);
void nq_tally_clear (NqTally *self);
