/* How many solutions use each square. A placement of one colour is in as many solutions as it has
 * partners, so its squares are credited with its cell of the other colour's table.
 *
 * These tables have 64 bits to a cell, since one is of the colour with more queens.
 */

#include "nq-credits.h"

#include "nq-bits.h"
#include "nq-kernels.h"

typedef struct
{
  NqPairing *pairing;
  NqUses *uses;
  gsize stride;
  const guint64 *partners; /* at every other place, like the next */
  guint64 *own;            /* gets the table of the colour that is credited */

  const guint32 *ranks[NQ_N_ROLES];
  guint64 *solutions[NQ_N_ROLES]; /* of each placement of the two sides */
  guint64 sum;
} Pass;

static void
take_pairs_cb (guint32 *pairs, gsize n_pairs, gpointer data)
{
  const Pass pass = *(Pass *) data;

  for (gsize i = 0; i < n_pairs; i++)
    {
      gsize stored = (guint16) pairs[i];
      gsize query = pairs[i] >> NQ_PAIR_SHIFT;
      gsize cell =
          pass.ranks[NQ_ROLE_STORED][stored] * pass.stride + pass.ranks[NQ_ROLE_QUERY][query];
      guint64 n_partners = pass.partners[2 * cell];

      pass.own[2 * cell]++;
      pass.solutions[NQ_ROLE_STORED][stored] += n_partners;
      pass.solutions[NQ_ROLE_QUERY][query] += n_partners;
    }
}

/* Returns the sum of @solutions. */
static guint64
credit_side (NqUses *uses, const NqSide *side, const guint64 *solutions)
{
  const NqQueenClass *class = side->class;
  const guint n_open = MIN (side->n_open, NQ_MOST_LISTED_ROWS);
  guint64 by_index[NQ_MOST_LINES][NQ_MOST_LINES] = { 0 };
  guint64 sum = 0;

  for (gsize i = 0; i < side->placements.length; i++)
    {
      sum += solutions[i];
#pragma GCC unroll 8
      for (guint row = 0; row < n_open; row++)
        by_index[row][nq_placement_get_column (side->placements.columns[i], row)] += solutions[i];
    }

  for (guint row = n_open; row < class->n_rows; row++)
    by_index[row][nq_placement_get_column (side->placements.columns[0], row)] = sum;
  for (guint row = class->n_rows; row < class->n_rows + class->n_fixed; row++)
    by_index[row][nq_bits_first (class->allowed[row])] = sum;

  for (guint row = 0; row < class->n_rows + class->n_fixed; row++)
    for (guint index = 0; index < NQ_MOST_LINES; index++)
      uses->credits[class->rows[row]][2 * index + class->parity] += by_index[row][index];

  return sum;
}

static void
take_sides_cb (const NqSide *stored, const NqSide *queries, gpointer data)
{
  g_autofree guint64 *of_stored = g_new0 (guint64, stored->placements.length);
  g_autofree guint64 *of_queries = g_new0 (guint64, queries->placements.length);
  Pass *pass = data;

  pass->ranks[NQ_ROLE_STORED] = stored->placements.ranks;
  pass->ranks[NQ_ROLE_QUERY] = queries->placements.ranks;
  pass->solutions[NQ_ROLE_STORED] = of_stored;
  pass->solutions[NQ_ROLE_QUERY] = of_queries;
  nq_kernels_get (pass->pairing->simd)->list_pairs (stored, queries, take_pairs_cb, pass);

  credit_side (pass->uses, stored, of_stored);
  pass->sum += credit_side (pass->uses, queries, of_queries);
}

/* Returns the solutions that the placements of @colour are in. */
static guint64
credit_colour (Pass pass, NqColour colour)
{
  colour.is_dense = FALSE;
  nq_pairing_run (pass.pairing, &colour, take_sides_cb, &pass);

  return pass.sum;
}

/**
 * nq_credits_add:
 * @tally: that of @tallied, with its later cells doubled
 * @weight: what each solution is worth
 *
 * Credits the squares of both colours for one choice of rows.
 *
 * Returns: the solutions, times @weight
 */
guint64
nq_credits_add (NqCredits *self,
                const NqTally *tally,
                const NqColour *tallied,
                const NqColour *other,
                guint weight,
                NqPairing *pairing)
{
  const NqRanks rows = tally->ranks[NQ_ROLE_STORED];
  const NqRanks columns = tally->ranks[NQ_ROLE_QUERY];
  const gsize stride = columns.end;
  guint64 *first = self->tables = g_renew (guint64, self->tables, 2 * stride * rows.end);
  guint64 *second = first + 1;

  for (guint row = rows.first; row < rows.end; row++)
    for (gsize cell = row * stride + columns.first; cell < (row + 1) * stride; cell++)
      {
        first[2 * cell] = (guint64) tally->cells[cell] * weight;
        second[2 * cell] = 0;
      }
  credit_colour ((Pass){ pairing, &self->uses, stride, first, second }, *other);

  for (guint row = rows.first; row < rows.end; row++)
    for (guint column = columns.first; column < columns.end; column++)
      second[2 * (row * stride + column)] *=
          row >= rows.first_later && column >= columns.first_later ? 2 * weight : weight;

  return credit_colour ((Pass){ pairing, &self->uses, stride, second, first }, *tallied);
}

void
nq_credits_clear (NqCredits *self)
{
  g_free (self->tables);
}
