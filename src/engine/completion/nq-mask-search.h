#pragma once

#include "nq-open-squares.h"
#include "nq-outlook.h"

/**
 * NqMaskSearch:
 *
 * A complete search for a position with up to about 900 open squares, and
 * fewer than 32 in any row or column. It can pause after any node.
 */
typedef struct _NqMaskSearch NqMaskSearch;

NqMaskSearch *nq_mask_search_new (NqOpenSquares open_squares, guint64 *work);
void nq_mask_search_free (NqMaskSearch *self);

NqOutlook nq_mask_search_advance (NqMaskSearch *self, guint64 *work, guint64 until);
gboolean nq_mask_search_has_queen (const NqMaskSearch *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqMaskSearch, nq_mask_search_free)
