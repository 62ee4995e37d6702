/* Backtracking meets the solutions in lexicographic order, and mirroring the board
 * reverses that order. So one search serves both directions.
 */

#include "nq-listing.h"

#include "nq-attacks.h"
#include "nq-backtrack.h"

struct _NqListing
{
  NqDirection direction;
  NqBacktrack backtrack;
};

static guint
orient (const NqListing *self, guint column)
{
  return self->direction == NQ_DIRECTION_FORWARD ? column : self->backtrack.size - 1 - column;
}

/**
 * nq_listing_new:
 *
 * Returns: (transfer full): a listing that begins with the first solution, or the last
 */
NqListing *
nq_listing_new (guint size, NqDirection direction)
{
  NqListing *self = g_new0 (NqListing, 1);

  self->direction = direction;
  nq_backtrack_init (&self->backtrack, size);

  return self;
}

/**
 * nq_listing_new_after:
 *
 * Returns: (transfer full): a listing that begins with the neighbour of @solution
 */
NqListing *
nq_listing_new_after (const NqBoard *solution, NqDirection direction)
{
  NqSquares queens = nq_board_get_queens (solution);
  NqListing *self;

  g_return_val_if_fail (nq_board_is_solution (solution), NULL);

  self = nq_listing_new (queens.length, direction);
  for (guint row = 0; row < queens.length; row++)
    nq_backtrack_place (&self->backtrack, orient (self, queens.items[row].column));

  return self;
}

void
nq_listing_free (NqListing *self)
{
  g_free (self);
}

/**
 * nq_listing_advance:
 *
 * Spends up to @budget steps on reaching the following solution.
 *
 * Returns: %NQ_SEARCH_RUNNING if that takes more
 */
NqSearchState
nq_listing_advance (NqListing *self, guint64 budget)
{
  if (self->backtrack.state == NQ_SEARCH_SOLVED)
    nq_backtrack_reject_solution (&self->backtrack);

  return nq_backtrack_advance (&self->backtrack, budget);
}

/**
 * nq_listing_next:
 *
 * Goes to the following solution, however long that takes.
 *
 * Returns: whether there is one
 */
gboolean
nq_listing_next (NqListing *self)
{
  return nq_listing_advance (self, G_MAXUINT64) == NQ_SEARCH_SOLVED;
}

/**
 * nq_listing_dup_board:
 *
 * Returns: (transfer full): the solution just reached
 */
NqBoard *
nq_listing_dup_board (const NqListing *self)
{
  NqSquare queens[NQ_MAX_BACKTRACK_SIZE];
  guint size = self->backtrack.size;

  g_return_val_if_fail (self->backtrack.state == NQ_SEARCH_SOLVED, NULL);

  for (guint row = 0; row < size; row++)
    queens[row] = (NqSquare){ row, orient (self, nq_backtrack_get_column (&self->backtrack, row)) };

  return nq_board_new (size, (NqSquares){ queens, size });
}
