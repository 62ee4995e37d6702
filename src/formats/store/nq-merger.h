#pragma once

#include "nq-shard.h"

/**
 * NqMerger:
 *
 * Adds up shard lines, and refuses any that are damaged, repeated, missing or of another job.
 */
typedef struct _NqMerger NqMerger;

NqMerger *nq_merger_new (void);
void nq_merger_free (NqMerger *self);

gboolean nq_merger_add_lines (NqMerger *self, const char *bytes, gsize length, GError **error);
gboolean nq_merger_get_total (const NqMerger *self, guint64 *total, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqMerger, nq_merger_free)
