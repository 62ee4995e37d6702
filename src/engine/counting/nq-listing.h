#pragma once

#include "nq-board.h"
#include "nq-search-types.h"

typedef enum
{
  NQ_DIRECTION_FORWARD,
  NQ_DIRECTION_BACKWARD,
} NqDirection;

/**
 * NqListing:
 *
 * Walks through the solutions of one size, in lexicographic order of their
 * columns or against it. It holds only the one that it stands on.
 */
typedef struct _NqListing NqListing;

NqListing *nq_listing_new (guint size, NqDirection direction);
NqListing *nq_listing_new_after (const NqBoard *solution, NqDirection direction);
void nq_listing_free (NqListing *self);

NqSearchState nq_listing_advance (NqListing *self, guint64 budget);
gboolean nq_listing_next (NqListing *self);
NqBoard *nq_listing_dup_board (const NqListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqListing, nq_listing_free)
