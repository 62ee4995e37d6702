#pragma once

#include "nq-search-types.h"
#include "nq-selection.h"

typedef enum
{
  NQ_DIRECTION_FORWARD,
  NQ_DIRECTION_BACKWARD,
} NqDirection;

/**
 * NqListing:
 *
 * Walks through a selection of solutions, in lexicographic order of their
 * columns or against it. It holds only the one that it stands on.
 */
typedef struct _NqListing NqListing;

NqListing *nq_listing_new (NqSelection selection, NqDirection direction, const NqBoard *after);
void nq_listing_free (NqListing *self);

NqSearchState nq_listing_advance (NqListing *self);
NqSearchState nq_listing_find_next (NqListing *self, NqProgress progress);
NqBoard *nq_listing_dup_board (const NqListing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqListing, nq_listing_free)
