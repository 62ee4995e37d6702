/* Units are taken in order, so those that are done are all below some number, and a few more. */

#include "nq-checkpoint.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-record.h"

#define NAME "nqueens-checkpoint"
#define VERSION 1

/**
 * nq_shard_new_ledger:
 *
 * Returns: (transfer full): a ledger in which the units of other shards are done, and worth nothing
 */
NqCountProgress *
nq_shard_new_ledger (const NqShard *shard)
{
  NqCountProgress *ledger = nq_count_progress_new ((guint) shard->name.n_units);

  for (guint unit = 0; unit < ledger->n_units; unit++)
    if (unit % shard->n_shards != shard->index)
      nq_count_progress_enter (ledger, unit, 0);

  return ledger;
}

char *
nq_checkpoint_write (NqShard shard, const NqCountProgress *ledger)
{
  GString *text = nq_record_begin (NAME, VERSION);
  guint unit = 0;

  shard.sum = ledger->sum;
  nq_shard_append_fields (&shard, '\n', text);

  while (unit < ledger->n_units && ledger->done[unit])
    unit++;
  g_string_append_printf (text, "\nbelow %u", unit);

  for (; unit < ledger->n_units; unit += (guint) shard.n_shards)
    if (ledger->done[unit])
      g_string_append_printf (text, "\nalso %u", unit);

  return nq_record_finish (text, '\n');
}

static gboolean
take_units (const char *text, NqCountProgress *ledger)
{
  guint64 number;

  if (!nq_record_take_field (&text, "below", ledger->n_units, &number))
    return FALSE;

  for (guint unit = 0; unit < number; unit++)
    if (!ledger->done[unit])
      nq_count_progress_enter (ledger, unit, 0);

  while (*text != '\0')
    {
      if (!nq_record_take_field (&text, "also", G_MAXUINT32, &number) ||
          number >= ledger->n_units || ledger->done[number])
        return FALSE;
      nq_count_progress_enter (ledger, (guint) number, 0);
    }

  return TRUE;
}

/**
 * nq_checkpoint_read:
 * @shard: the one that it must be of
 *
 * Returns: (transfer full) (nullable): how far that was
 */
NqCountProgress *
nq_checkpoint_read (const char *bytes, gsize length, const NqShard *shard, GError **error)
{
  g_autofree char *text = nq_record_open (bytes, length, NAME, VERSION, error);
  g_autofree NqCountProgress *ledger = nq_shard_new_ledger (shard);
  const char *rest = text;
  NqShard found;

  if (text == NULL)
    return NULL;

  if (nq_shard_take_fields (&rest, &found))
    {
      if (!nq_shard_is_of_same_job (&found, shard) || found.index != shard->index)
        {
          g_set_error (
              error, NQ_ERROR, NQ_ERROR_INVALID,
              _ ("It is the checkpoint of another job: size %u, shard %u/%u. The options and the board must be the same."),
              (guint) found.name.size, (guint) found.index + 1, (guint) found.n_shards);
          return NULL;
        }

      ledger->sum = found.sum;
      if (take_units (rest, ledger))
        return g_steal_pointer (&ledger);
    }

  nq_record_fail_as_damaged (error);

  return NULL;
}
