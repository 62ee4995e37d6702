#pragma once

#include "nq-count.h"

/**
 * NqCountName:
 * @distinct: 1 if only distinct solutions count, plus 2 if only symmetric ones do
 * @pins: a digest of the queens and crosses, or 0 for none
 * @division: the #NqDivision that made its units
 * @divisor: of the sum of all units, to give the total
 *
 * Tells one count from any other.
 */
typedef struct
{
  guint64 size;
  guint64 distinct;
  guint64 pins;
  guint64 division;
  guint64 n_units;
  guint64 divisor;
} NqCountName;

/**
 * NqShard:
 * @index: from 0. It has the units that leave this remainder when divided by @n_shards
 * @sum: of those that are done
 *
 * A share of a count. A whole count is its only shard.
 */
typedef struct
{
  NqCountName name;
  guint64 index;
  guint64 n_shards;
  guint64 sum;
} NqShard;

NqCountName nq_count_name_new (NqSelection selection, const NqCount *count);
gboolean nq_shard_is_of_same_job (const NqShard *self, const NqShard *other);

void nq_shard_append_fields (const NqShard *self, char separator, GString *text);
gboolean nq_shard_take_fields (const char **text, NqShard *self);

char *nq_shard_to_line (const NqShard *self);
gboolean nq_shard_from_line (const char *line, gsize length, NqShard *self, GError **error);

NqCountProgress *nq_shard_new_progress (const NqShard *shard);

char *nq_checkpoint_write (NqShard shard, const NqCountProgress *progress);
guint64 nq_checkpoint_find_division (const char *bytes, gsize length);
NqCountProgress *
nq_checkpoint_read (const char *bytes, gsize length, const NqShard *shard, GError **error);
