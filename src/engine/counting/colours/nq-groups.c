/* Sorts placements into groups that have the same set of columns, and so the same rank. All pairs
 * of two groups belong to the same cell of the table, so it is enough to know how many they are.
 */

#include "nq-groups.h"

#include <string.h>

#include "nq-line-sets.h"
#include "nq-simd.h"

/* @counts begins zeroed. Returns one more than the highest rank. */
static guint32
count_ranks (NqPlacements placements, guint32 *counts)
{
  guint32 n_ranks = 0;

  for (gsize i = 0; i < placements.length; i++)
    {
      counts[placements.ranks[i]]++;
      n_ranks = MAX (n_ranks, placements.ranks[i] + 1);
    }

  return n_ranks;
}

static void
group_stored (NqGroups *self, NqPlacements placements)
{
  guint32 places[NQ_MOST_RANKS] = { 0 };
  const guint32 n_ranks = count_ranks (placements, places);
  const gsize most_groups = placements.length / NQ_STORED_GROUP_LENGTH + n_ranks + NQ_MOST_LANES;
  guint32 n_groups = 0;

  self->stored = g_renew (guint32, self->stored, most_groups * NQ_STORED_GROUP_LENGTH);
  self->stored_ranks = g_renew (guint32, self->stored_ranks, most_groups);

  for (guint32 rank = 0; rank < n_ranks; rank++)
    {
      guint32 count = places[rank];

      places[rank] = n_groups * NQ_STORED_GROUP_LENGTH;
      for (guint32 i = 0; i < count; i += NQ_STORED_GROUP_LENGTH)
        self->stored_ranks[n_groups++] = rank;
    }

  self->n_stored_groups = n_groups;
  memset (self->stored, 0xFF,
          sizeof *self->stored * (n_groups + NQ_MOST_LANES) * NQ_STORED_GROUP_LENGTH);
  for (gsize i = 0; i < placements.length; i++)
    self->stored[places[placements.ranks[i]]++] = placements.columns[i];
}

static void
group_queries (NqGroups *self, NqPlacements placements, guint n_open)
{
  const guint32 open_rows = nq_placement_mask_rows (n_open);
  guint32 places[NQ_MOST_RANKS] = { 0 };
  const guint32 n_ranks = count_ranks (placements, places);
  const gsize most_groups = placements.length / NQ_QUERY_GROUP_LENGTH + n_ranks;
  guint32 place = 0;

  self->queries = g_renew (guint32, self->queries, placements.length);
  self->query_ranks = g_renew (guint32, self->query_ranks, most_groups);
  self->query_ends = g_renew (guint32, self->query_ends, most_groups);
  self->counts = g_renew (guint32, self->counts, most_groups * NQ_MOST_LANES);

  self->n_query_groups = 0;
  for (guint32 rank = 0; rank < n_ranks; rank++)
    {
      guint32 end = place + places[rank];

      places[rank] = place;
      for (; place < end; self->n_query_groups++)
        {
          place = MIN (place + NQ_QUERY_GROUP_LENGTH, end);
          self->query_ranks[self->n_query_groups] = rank;
          self->query_ends[self->n_query_groups] = place;
        }
    }

  for (gsize i = 0; i < placements.length; i++)
    self->queries[places[placements.ranks[i]]++] = placements.columns[i] & open_rows;
}

/* @self is zeroed at first, and may be filled again. The queries keep only their open rows. */
void
nq_groups_fill (NqGroups *self, const NqSide *stored, const NqSide *queries)
{
  group_stored (self, stored->placements);
  group_queries (self, queries->placements, queries->n_open);
}

void
nq_groups_clear (NqGroups *self)
{
  g_free (self->stored);
  g_free (self->stored_ranks);
  g_free (self->queries);
  g_free (self->query_ranks);
  g_free (self->query_ends);
  g_free (self->counts);
}
