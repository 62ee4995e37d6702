/* Any lines give a total or an error, and a shard that is accepted survives being written again. */

#include <string.h>

#include "fuzz.h"
#include "nq-merger.h"

static void
merge (const char *text, gsize length)
{
  g_auto (NqMerger) merger = { 0 };
  g_autoptr (GError) error = NULL;
  guint64 total;
  gboolean merged = nq_merger_add_lines (&merger, text, length, &error) &&
                    nq_merger_get_total (&merger, &total, &error);

  g_assert_true (merged == (error == NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  const guint8 *end = memchr (bytes, '\n', length);
  g_autofree char *sealed = seal (bytes, end != NULL ? (gsize) (end - bytes) : length);
  g_autofree char *line = NULL;
  NqShard shard;
  NqShard again;

  merge ((const char *) bytes, length);
  merge (sealed, strlen (sealed));
  if (!nq_shard_from_line (sealed, strlen (sealed), &shard, NULL))
    return 0;

  line = nq_shard_to_line (&shard);
  g_assert_true (nq_shard_from_line (line, strlen (line), &again, NULL));
  g_assert_cmpmem (&shard, sizeof shard, &again, sizeof again);

  return 0;
}
