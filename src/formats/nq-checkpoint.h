#pragma once

#include "nq-ledger.h"
#include "nq-shard.h"

NqLedger *nq_shard_new_ledger (const NqShard *shard);

char *nq_checkpoint_write (NqShard shard, const NqLedger *ledger);
NqLedger *
nq_checkpoint_read (const char *bytes, gsize length, const NqShard *shard, GError **error);
