#pragma once

#include "nq-method.h"

/**
 * NqSearch:
 *
 * The search for one solution by any method, as a value that is copied and
 * advanced by a budget of steps. The steps are the same on every machine,
 * however the budget is divided.
 */
typedef struct _NqSearch NqSearch;

NqSearch *nq_search_new (NqSearchOptions options);
NqSearch *
nq_search_new_at_node (NqSearchOptions options, const NqNodeAddress *node, NqSearchStats stats);
NqSearch *nq_search_copy (const NqSearch *self);
void nq_search_free (NqSearch *self);

NqSearchState nq_search_advance (NqSearch *self, guint64 budget);
gboolean nq_search_starts_attacked (const NqSearch *self);
gboolean nq_search_can_go_on (const NqSearch *self);
gboolean nq_search_has_gone_on (const NqSearch *self);
void nq_search_go_on (NqSearch *self, guint64 budget);
gboolean nq_search_passes_filter (const NqSearch *self, NqStepFilter filter);
gboolean nq_search_is_quick (NqSearchOptions options, NqProgress progress);
guint64 nq_search_get_slice (const NqSearch *self);
gboolean nq_search_approach_node (NqSearch **self, const NqNodeAddress *node);

NqSearchOptions nq_search_get_options (const NqSearch *self);
NqSearchState nq_search_get_state (const NqSearch *self);
NqSearchStats nq_search_get_stats (const NqSearch *self);
guint64 nq_search_count_steps (const NqSearch *self);
NqStep nq_search_get_step (const NqSearch *self);
NqBoard *nq_search_dup_board (const NqSearch *self);

void nq_search_get_path (const NqSearch *self, NqPath *path);
NqNodeState nq_path_get_state (const NqPath *self, const NqNodeAddress *node);
NqNodeAddress nq_path_get_end (const NqPath *self);
gboolean nq_search_has_reached (const NqSearch *self, const NqNodeAddress *node);
GArray *nq_search_dup_conflict_history (const NqSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSearch, nq_search_free)
