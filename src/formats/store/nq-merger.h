#pragma once

#include "nq-shard.h"

/**
 * NqMerger:
 *
 * Adds up shard lines, and refuses any that are damaged, repeated, missing or of another job.
 * Begin with it zeroed.
 */
typedef struct
{
  NqShard first;
  NqCountProgress *shards; /* with a shard for a unit; NULL until the first is added */
} NqMerger;

void nq_merger_clear (NqMerger *self);

gboolean nq_merger_add_lines (NqMerger *self, const char *bytes, gsize length, GError **error);
gboolean nq_merger_get_total (const NqMerger *self, guint64 *total, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqMerger, nq_merger_clear)
