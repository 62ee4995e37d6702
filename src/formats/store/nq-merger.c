#include "nq-merger.h"

#include <string.h>

#include "nq-count-progress.h"
#include "nq-decode.h"
#include "nq-i18n.h"
#include "nq-read-error.h"
#include "nq-record.h"

#define MOST_MISSING_NAMED 10

struct _NqMerger
{
  NqShard first;
  NqCountProgress *ledger; /* of shards, once there is a first */
};

NqMerger *
nq_merger_new (void)
{
  return g_new0 (NqMerger, 1);
}

void
nq_merger_free (NqMerger *self)
{
  g_free (self->ledger);
  g_free (self);
}

static gboolean
add_line (NqMerger *self, const char *text, gsize length, guint line, GError **error)
{
  g_autoptr (GError) fault = NULL;
  NqShard shard;

  if (!nq_shard_from_line (text, length, &shard, &fault))
    return nq_fail_at_line (error, fault->code, line, "%s", fault->message);

  if (self->ledger == NULL)
    {
      self->first = shard;
      self->ledger = nq_count_progress_new ((guint) shard.n_shards);
    }

  if (!nq_shard_is_of_same_job (&shard, &self->first))
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("This shard is from another job than the first."));

  if (self->ledger->done[shard.index])
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("Shard %u is repeated."),
                            (guint) shard.index + 1);

  nq_count_progress_enter (self->ledger, (guint) shard.index, shard.sum);

  return TRUE;
}

gboolean
nq_merger_add_lines (NqMerger *self, const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = nq_decode_text (bytes, length, &(NqPacer){ 0 }, error);
  guint line = 1;

  for (const char *at = text; at != NULL && *at != '\0'; line++)
    {
      gsize width = strcspn (at, "\n");
      gsize indent = strspn (at, " \t");

      if (indent < width && !add_line (self, at + indent, width - indent, line, error))
        return FALSE;
      at += width + (at[width] == '\n');
    }

  return text != NULL;
}

static gboolean
fail_as_incomplete (const NqCountProgress *ledger, GError **error)
{
  guint n_missing = ledger->n_units - ledger->n_done;
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0, n_named = 0; n_named < MIN (n_missing, MOST_MISSING_NAMED); i++)
    if (!ledger->done[i])
      g_string_append_printf (numbers, n_named++ > 0 ? ", %u" : "%u", i + 1);

  if (n_missing > MOST_MISSING_NAMED)
    g_string_append (numbers, "…");

  g_set_error (
      error, NQ_ERROR, NQ_ERROR_INVALID,
      nq_ngettext ("%u shard of %u is missing: %s", "%u shards of %u are missing: %s", n_missing),
      n_missing, ledger->n_units, numbers->str);

  return FALSE;
}

gboolean
nq_merger_get_total (const NqMerger *self, guint64 *total, GError **error)
{
  if (self->ledger == NULL)
    {
      g_set_error_literal (error, NQ_ERROR, NQ_ERROR_INVALID,
                           _ ("No shard was given; “count N --shard I/K” prints one."));
      return FALSE;
    }

  if (self->ledger->n_done < self->ledger->n_units)
    return fail_as_incomplete (self->ledger, error);

  *total = self->ledger->sum / self->first.name.divisor;

  return TRUE;
}
