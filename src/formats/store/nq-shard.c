/* The line that one shard of a count prints, whose fields a checkpoint has too. */

#include "nq-shard.h"

#include <string.h>

#include "nq-record.h"

#define NAME "nqueens-shard"
#define VERSION 1

static const struct
{
  const char *key;
  glong offset;
  guint64 least;
  guint64 most;
} name_fields[] = {
  { "size", G_STRUCT_OFFSET (NqCountName, size), 1, NQ_MAX_BROWSE_SIZE },
  { "distinct", G_STRUCT_OFFSET (NqCountName, distinct), 0, 3 },
  { "pins", G_STRUCT_OFFSET (NqCountName, pins), 0, G_MAXUINT64 },
  { "division", G_STRUCT_OFFSET (NqCountName, division), 1, G_MAXUINT32 },
  { "units", G_STRUCT_OFFSET (NqCountName, n_units), 0, G_MAXUINT32 },
  { "divisor", G_STRUCT_OFFSET (NqCountName, divisor), 1, G_MAXUINT32 },
};

static void
append_squares (GString *text, char kind, NqSquares squares)
{
  for (guint i = 0; i < squares.length; i++)
    g_string_append_printf (text, "%c%u,%u ", kind, squares.items[i].row + 1,
                            squares.items[i].column + 1);
}

static guint64
digest_pins (const NqBoard *pins)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digest = NULL;

  append_squares (text, 'q', nq_board_get_queens (pins));
  append_squares (text, 'x', nq_board_get_crosses (pins));
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  digest[2 * sizeof (guint64)] = '\0';

  return text->len > 0 ? g_ascii_strtoull (digest, NULL, 16) : 0;
}

NqCountName
nq_count_name_new (NqSelection selection, const NqCount *count)
{
  return (NqCountName){
    .size = nq_board_get_size (selection.pins),
    .distinct = (selection.distinct ? 1U : 0) + (selection.symmetric ? 2 : 0),
    .pins = digest_pins (selection.pins),
    .division = count->division,
    .n_units = count->n_units,
    .divisor = count->divisor,
  };
}

/**
 * nq_shard_is_of_same_job:
 *
 * Returns: whether both are of one count, divided into as many shards
 */
gboolean
nq_shard_is_of_same_job (const NqShard *self, const NqShard *other)
{
  return memcmp (&self->name, &other->name, sizeof self->name) == 0 &&
         self->n_shards == other->n_shards;
}

/**
 * nq_shard_new_progress:
 *
 * Returns: (transfer full): where @shard starts: the units of other shards are done, and worth 0
 */
NqCountProgress *
nq_shard_new_progress (const NqShard *shard)
{
  NqCountProgress *progress = nq_count_progress_new ((guint) shard->name.n_units);

  for (guint unit = 0; unit < progress->n_units; unit++)
    if (unit % shard->n_shards != shard->index)
      nq_count_progress_enter (progress, unit, 0);

  return progress;
}

void
nq_shard_append_fields (const NqShard *self, char separator, GString *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (name_fields); i++)
    g_string_append_printf (text, "%c%s %" G_GUINT64_FORMAT, separator, name_fields[i].key,
                            G_STRUCT_MEMBER (guint64, &self->name, name_fields[i].offset));

  g_string_append_printf (
      text, "%cshard %" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT "%csum %" G_GUINT64_FORMAT,
      separator, self->index + 1, self->n_shards, separator, self->sum);
}

gboolean
nq_shard_take_fields (const char **text, NqShard *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (name_fields); i++)
    {
      guint64 *value = G_STRUCT_MEMBER_P (&self->name, name_fields[i].offset);

      if (!nq_record_take_field (text, name_fields[i].key, name_fields[i].most, value) ||
          *value < name_fields[i].least)
        return FALSE;
    }

  if (!nq_record_take_field (text, "shard", NQ_MAX_SHARDS, &self->index) ||
      !nq_record_take_field (text, "/", NQ_MAX_SHARDS, &self->n_shards) || self->index == 0 ||
      self->index > self->n_shards)
    return FALSE;

  self->index--;

  return nq_record_take_field (text, "sum", G_MAXUINT64, &self->sum);
}

char *
nq_shard_to_line (const NqShard *self)
{
  GString *text = nq_record_begin (NAME, VERSION);

  nq_shard_append_fields (self, ' ', text);

  return nq_record_finish (text, ' ');
}

gboolean
nq_shard_from_line (const char *line, gsize length, NqShard *self, GError **error)
{
  g_autofree char *text = nq_record_open (line, length, NAME, VERSION, error);
  const char *rest = text;

  return text != NULL && ((nq_shard_take_fields (&rest, self) && *rest == '\0') ||
                          nq_record_fail_as_damaged (error));
}
