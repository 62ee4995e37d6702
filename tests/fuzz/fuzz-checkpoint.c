/* A checkpoint that is accepted is consistent, and survives being written and read again. */

#include <string.h>

#include "fuzz.h"
#include "nq-shard.h"

/* The job of cases/checkpoint-1-pinned, whole and as a shard. */
static const NqCountName name = { 14, 0, G_GUINT64_CONSTANT (12500625510185159958), 1, 94, 1 };

static void
check (const char *text, gsize length, NqShard shard)
{
  g_autofree NqCountProgress *done = nq_checkpoint_read (text, length, &shard, NULL);
  g_autofree NqCountProgress *again = NULL;
  g_autofree char *written = NULL;

  if (done == NULL)
    return;

  g_assert_cmpuint (done->n_done, <=, done->n_units);
  written = nq_checkpoint_write (shard, done);
  again = nq_checkpoint_read (written, strlen (written), &shard, NULL);
  g_assert_nonnull (again);
  g_assert_cmpmem (again, nq_count_progress_get_bytes (again->n_units), done,
                   nq_count_progress_get_bytes (done->n_units));
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autofree char *sealed = seal (bytes, length);

  check ((const char *) bytes, length, (NqShard){ name, 0, 1 });
  check (sealed, strlen (sealed), (NqShard){ name, 0, 1 });
  check (sealed, strlen (sealed), (NqShard){ name, 0, 3 });

  return 0;
}
