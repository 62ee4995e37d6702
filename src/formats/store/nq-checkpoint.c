/* The file from which an interrupted count goes on. Units are taken in order, so it says which are
 * done as “all below this number”, and then names the few others.
 */

#include "nq-shard.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-record.h"

#define NAME "nqueens-checkpoint"
#define VERSION 1

char *
nq_checkpoint_write (NqShard shard, const NqCountProgress *progress)
{
  GString *text = nq_record_begin (NAME, VERSION);
  guint unit = 0;

  shard.sum = progress->sum;
  nq_shard_append_fields (&shard, '\n', text);

  while (unit < progress->n_units && progress->done[unit])
    unit++;
  g_string_append_printf (text, "\nbelow %u", unit);

  for (; unit < progress->n_units; unit += (guint) shard.n_shards)
    if (progress->done[unit])
      g_string_append_printf (text, "\nalso %u", unit);

  return nq_record_finish (text, '\n');
}

static gboolean
take_units (const char *text, NqCountProgress *progress)
{
  guint64 number;

  if (!nq_record_take_field (&text, "below", progress->n_units, &number))
    return FALSE;

  for (guint unit = 0; unit < number; unit++)
    if (!progress->done[unit])
      nq_count_progress_enter (progress, unit, 0);

  while (*text != '\0')
    {
      if (!nq_record_take_field (&text, "also", G_MAXUINT32, &number) ||
          number >= progress->n_units || progress->done[number])
        return FALSE;
      nq_count_progress_enter (progress, (guint) number, 0);
    }

  return TRUE;
}

/* Returns 0 if the checkpoint cannot be read. */
guint64
nq_checkpoint_find_division (const char *bytes, gsize length)
{
  g_autofree char *text = nq_record_open (bytes, length, NAME, VERSION, NULL);
  const char *rest = text;
  NqShard found;

  return text != NULL && nq_shard_take_fields (&rest, &found) ? found.name.division : 0;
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
  g_autofree NqCountProgress *progress = nq_shard_new_progress (shard);
  const char *rest = text;
  NqShard found;

  if (text == NULL)
    return NULL;

  if (nq_shard_take_fields (&rest, &found))
    {
      if (!nq_shard_is_of_same_job (&found, shard) || found.index != shard->index)
        {
          nq_fail (
              error, NQ_ERROR_INVALID,
              _ ("It is the checkpoint of another job: size %u, shard %u/%u. The options and the board must be the same."),
              (guint) found.name.size, (guint) found.index + 1, (guint) found.n_shards);
          return NULL;
        }

      progress->sum = found.sum;
      if (take_units (rest, progress))
        return g_steal_pointer (&progress);
    }

  nq_record_fail_as_damaged (error);

  return NULL;
}
