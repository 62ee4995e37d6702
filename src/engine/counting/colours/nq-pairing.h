#pragma once

#include "nq-placements.h"
#include "nq-progress.h"

/* The two classes of a colour. When they are paired, the placements of one are stored in vectors,
 * and each placement of the other is a query that is tested against them. */
typedef enum
{
  NQ_ROLE_STORED,
  NQ_ROLE_QUERY,
} NqRole;

#define NQ_N_ROLES 2

/**
 * NqKeptList:
 *
 * The placements of a class, which are listed again only for another class. Begin with it zeroed.
 */
typedef struct
{
  NqQueenClass class;
  NqPlacements placements;
} NqKeptList;

/**
 * NqColour:
 * @least_ranks: placements of a lower rank are left out
 * @is_dense: whether so many pairs have no attack that they are best counted in groups
 *
 * The queens of one colour, on chosen rows. The arrays are by #NqRole.
 */
typedef struct
{
  NqQueenClass classes[NQ_N_ROLES];
  NqKeptList *lists[NQ_N_ROLES];
  guint least_ranks[NQ_N_ROLES];
  gboolean is_dense;
} NqColour;

/**
 * NqPairing:
 *
 * What one thread needs to pair placements. Begin with it zeroed but for @simd.
 */
typedef struct
{
  NqSimd simd;
  NqPacer pacer;

  /*< private >*/
  NqPlacements ranked[NQ_N_ROLES];
  NqPlacements filtered[NQ_N_ROLES * NQ_MOST_LISTED_ROWS];
} NqPairing;

typedef void NqSidesFunc (const NqSide *stored, const NqSide *queries, gpointer data);

void nq_pairing_run (NqPairing *self, const NqColour *colour, NqSidesFunc *func, gpointer data);
void nq_pairing_clear (NqPairing *self);
