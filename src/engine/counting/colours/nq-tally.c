/* The table in which one colour's placements are counted, and the other's look up their partners.
 *
 * No cell can overflow. The colour that is counted is the one with fewer queens. If its classes
 * have A and B of them, a cell has at most A! × B! placements, and may then be doubled.
 *
 * - With no queen pinned, A and B are at most 7, and 2 × 7! × 7! is 51 million.
 * - With one or two, nothing is doubled, A + B is at most 13, and neither passes 8.
 * - With more, A + B is at most 12, and 12! is less than 2^32.
 */

#include "nq-tally.h"

#include <string.h>

#include "nq-groups.h"
#include "nq-kernels.h"

/* One pass over the placements of a colour. */
typedef struct
{
  NqTally *tally;
  NqPairing *pairing;
  gboolean is_dense;
  gboolean is_lookup;

  const guint32 *stored_ranks;
  const guint32 *query_ranks;
  guint64 sum;
} Pass;

static guint32 *
get_row (const NqTally *self, gsize stored_rank)
{
  return self->cells + stored_rank * self->ranks[NQ_ROLE_QUERY].end;
}

/* With the cells found in a loop of their own, the processor overlaps more cache misses. */
static void
take_pairs_cb (guint32 *pairs, gsize n_pairs, gpointer data)
{
  Pass *pass = data;
  const guint32 *stored_ranks = pass->stored_ranks;
  const guint32 *query_ranks = pass->query_ranks;
  const guint32 stride = pass->tally->ranks[NQ_ROLE_QUERY].end;
  guint32 *cells = pass->tally->cells;
  guint64 sum = 0;

#pragma GCC unroll 4
  for (gsize i = 0; i < n_pairs; i++)
    pairs[i] = stored_ranks[(guint16) pairs[i]] * stride + query_ranks[pairs[i] >> NQ_PAIR_SHIFT];

  if (pass->is_lookup)
#pragma GCC unroll 4
    for (gsize i = 0; i < n_pairs; i++)
      sum += cells[pairs[i]];
  else
    for (gsize i = 0; i < n_pairs; i++)
      cells[pairs[i]]++;

  pass->sum += sum;
}

/* @counts has those of one stored group, at every @step-th place. */
static void
take_counts (Pass *pass, guint32 *row, const guint32 *counts, gsize step)
{
  const guint32 *ranks = pass->tally->groups.query_ranks;
  const gsize n_groups = pass->tally->groups.n_query_groups;
  guint64 sum = 0;

  if (pass->is_lookup)
    for (gsize i = 0; i < n_groups; i++)
      sum += (guint64) row[ranks[i]] * counts[i * step];
  else
    for (gsize i = 0; i < n_groups; i++)
      row[ranks[i]] += counts[i * step];

  pass->sum += sum;
}

static void
count_in_groups (Pass *pass, const NqSide *stored, const NqSide *queries)
{
  NqGroups *groups = &pass->tally->groups;
  gsize first = 0;

  nq_groups_fill (groups, stored, queries);
  while (first < groups->n_stored_groups &&
         nq_pacer_add (&pass->pairing->pacer, queries->placements.length))
    {
      guint n_taken =
          nq_kernels_get (pass->pairing->simd)->count_pairs (stored, queries, groups, first);

      for (guint i = 0; i < n_taken && first < groups->n_stored_groups; i++, first++)
        take_counts (pass, get_row (pass->tally, groups->stored_ranks[first]), groups->counts + i,
                     n_taken);
    }
}

static void
take_sides_cb (const NqSide *stored, const NqSide *queries, gpointer data)
{
  Pass *pass = data;

  pass->stored_ranks = stored->placements.ranks;
  pass->query_ranks = queries->placements.ranks;
  if (pass->is_dense)
    count_in_groups (pass, stored, queries);
  else
    nq_kernels_get (pass->pairing->simd)->list_pairs (stored, queries, take_pairs_cb, pass);
}

/* Makes @self the table of @colour. */
void
nq_tally_fill (NqTally *self,
               const NqRanks ranks[NQ_N_ROLES],
               const NqColour *colour,
               NqPairing *pairing)
{
  const NqRanks rows = ranks[NQ_ROLE_STORED];
  const NqRanks columns = ranks[NQ_ROLE_QUERY];

  memcpy (self->ranks, ranks, sizeof self->ranks);
  if (self->capacity < (gsize) rows.end * columns.end)
    {
      self->capacity = (gsize) rows.end * columns.end;
      g_free (self->cells);
      self->cells = g_new (guint32, self->capacity);
    }

  for (guint row = rows.first; row < rows.end; row++)
    memset (get_row (self, row) + columns.first, 0,
            (columns.end - columns.first) * sizeof *self->cells);

  nq_pairing_run (pairing, colour, take_sides_cb,
                  &(Pass){ self, pairing, colour->is_dense, FALSE });
}

/* For a table of half of the placements. The arrays give the rank of each rank's mirror image. */
void
nq_tally_add_mirror_images (NqTally *self,
                            const guint16 *stored_images,
                            const guint16 *query_images)
{
  const NqRanks rows = self->ranks[NQ_ROLE_STORED];
  const NqRanks columns = self->ranks[NQ_ROLE_QUERY];

  for (guint row = rows.first; row < rows.end; row++)
    {
      guint32 *cells = get_row (self, row);
      guint32 *images = get_row (self, stored_images[row]);

      for (guint column = columns.first; column < columns.end && cells <= images; column++)
        if (&cells[column] <= &images[query_images[column]])
          cells[column] = images[query_images[column]] += cells[column];
    }
}

/* Doubles those whose columns come later in order than the rows, and so stand for their transpose.
 */
void
nq_tally_double_later_cells (NqTally *self)
{
  const NqRanks rows = self->ranks[NQ_ROLE_STORED];
  const NqRanks columns = self->ranks[NQ_ROLE_QUERY];

  for (guint row = rows.first_later; row < rows.end; row++)
    for (guint32 *cell = get_row (self, row) + columns.first_later, *end = get_row (self, row + 1);
         cell < end; cell++)
      *cell *= 2;
}

/* Returns the sum of the cells that the placements of @colour are in. */
guint64
nq_tally_look_up (NqTally *self, const NqColour *colour, NqPairing *pairing)
{
  Pass pass = { self, pairing, colour->is_dense, TRUE };

  nq_pairing_run (pairing, colour, take_sides_cb, &pass);

  return pass.sum;
}

void
nq_tally_clear (NqTally *self)
{
  g_free (self->cells);
  nq_groups_clear (&self->groups);
}
