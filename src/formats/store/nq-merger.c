/* Adds up the lines that the shards of a count print. */

#include "nq-merger.h"

#include "nq-decode.h"
#include "nq-i18n.h"
#include "nq-reading.h"

#define MOST_MISSING_NAMED 10

void
nq_merger_clear (NqMerger *self)
{
  g_free (self->shards);
}

static gboolean
differs_only_in_division (NqShard shard, const NqShard *first)
{
  if (shard.name.division + first->name.division != NQ_DIVISION_ROWS + NQ_DIVISION_COLOURS)
    return FALSE;

  shard.name.division = first->name.division;
  shard.name.n_units = first->name.n_units;

  return nq_shard_is_of_same_job (&shard, first);
}

static gboolean
add_line (NqMerger *self, const char *text, guint line, GError **error)
{
  g_autoptr (GError) fault = NULL;
  NqShard shard;

  if (!nq_shard_from_line (text, strlen (text), &shard, &fault))
    return nq_fail_at_line (error, fault->code, line, "%s", fault->message);

  if (self->shards == NULL)
    {
      self->first = shard;
      self->shards = nq_count_progress_new ((guint) shard.n_shards);
    }

  if (differs_only_in_division (shard, &self->first))
    return nq_fail_at_line (
        error, NQ_ERROR_INVALID, line,
        _ ("Shards of division 1 and of division 2 do not add up. To finish a count of division 1, leave out the others and count them again with “--division 1”."));

  if (!nq_shard_is_of_same_job (&shard, &self->first))
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                            _ ("This shard is from another job than the first."));

  if (self->shards->done[shard.index])
    return nq_fail_at_line (error, NQ_ERROR_INVALID, line, _ ("Shard %u is repeated."),
                            (guint) shard.index + 1);

  nq_count_progress_enter (self->shards, (guint) shard.index, shard.sum);

  return TRUE;
}

gboolean
nq_merger_add_lines (NqMerger *self, const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = nq_decode_text (bytes, length, &(NqPacer){ 0 }, error);
  char *rest = text;

  for (guint number = 1; rest != NULL; number++)
    {
      const char *line = g_strstrip (strsep (&rest, "\n"));

      if (*line != '\0' && !add_line (self, line, number, error))
        return FALSE;
    }

  return text != NULL;
}

/* Whether a shard that is counted without --division might come out as division 2, and not fit. */
static gboolean
needs_division_option (NqCountName name)
{
  gboolean is_symmetric = name.distinct >= 2;

  return name.division == NQ_DIVISION_ROWS && !is_symmetric && name.size >= NQ_SMALLEST_COLOURED &&
         name.size <= NQ_MAX_COUNT_SIZE;
}

static gboolean
fail_as_incomplete (const NqMerger *self, GError **error)
{
  const NqCountProgress *shards = self->shards;
  guint n_missing = shards->n_units - shards->n_done;
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0, n_named = 0; n_named < MIN (n_missing, MOST_MISSING_NAMED); i++)
    if (!shards->done[i])
      g_string_append_printf (numbers, n_named++ > 0 ? ", %u" : "%u", i + 1);

  if (n_missing > MOST_MISSING_NAMED)
    g_string_append (numbers, "…");
  if (needs_division_option (self->first.name))
    g_string_append_printf (numbers, " (%s)", _ ("to be counted with “--division 1”"));

  return nq_fail (
      error, NQ_ERROR_INVALID,
      nq_ngettext ("%u shard of %u is missing: %s", "%u shards of %u are missing: %s", n_missing),
      n_missing, shards->n_units, numbers->str);
}

gboolean
nq_merger_get_total (const NqMerger *self, guint64 *total, GError **error)
{
  if (self->shards == NULL)
    return nq_fail (error, NQ_ERROR_INVALID,
                    _ ("No shard was given; “count N --shard I/K” prints one."));

  if (self->shards->n_done < self->shards->n_units)
    return fail_as_incomplete (self, error);

  *total = self->shards->sum / self->first.name.divisor;

  return TRUE;
}
