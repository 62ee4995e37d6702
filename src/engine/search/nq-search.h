#pragma once

#include "nq-board.h"
#include "nq-search-types.h"

/**
 * NqSearch:
 *
 * The search for one solution, as a value that is copied and advanced by a
 * budget of steps. The steps are the same on every machine, however the budget
 * is divided.
 */
typedef struct _NqSearch NqSearch;

NqSearch *nq_search_new (guint size, NqFill fill);
NqSearch *nq_search_copy (const NqSearch *self);
void nq_search_free (NqSearch *self);

NqSearchState nq_search_advance (NqSearch *self, guint64 budget);

guint nq_search_get_size (const NqSearch *self);
NqSearchState nq_search_get_state (const NqSearch *self);
NqSearchStats nq_search_get_stats (const NqSearch *self);
NqBoard *nq_search_dup_board (const NqSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSearch, nq_search_free)
