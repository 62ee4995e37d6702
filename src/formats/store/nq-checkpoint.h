#pragma once

#include "nq-count-progress.h"
#include "nq-shard.h"

NqCountProgress *nq_shard_new_progress (const NqShard *shard);

char *nq_checkpoint_write (NqShard shard, const NqCountProgress *progress);
NqCountProgress *
nq_checkpoint_read (const char *bytes, gsize length, const NqShard *shard, GError **error);
