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
  const guint64 *partners;
  guint64 *own; /* gets the table of the colour that is credited */

  const guint32 *ranks[NQ_N_ROLES];
  guint64 *solutions[NQ_N_ROLES]; /* of each placement of the two sides */
  guint64 sum;
} Pass;

static void
take_pairs_cb (const guint32 *pairs, gsize n_pairs, gpointer data)
{
  const Pass pass = *(Pass *) data;

  for (gsize i = 0; i < n_pairs; i++)
    {
      gsize stored = (guint16) pairs[i];
      gsize query = pairs[i] >> NQ_PAIR_SHIFT;
      gsize cell =
          pass.ranks[NQ_ROLE_STORED][stored] * pass.stride + pass.ranks[NQ_ROLE_QUERY][query];
      guint64 n_partners = pass.partners[cell];

      pass.own[cell]++;
      pass.solutions[NQ_ROLE_STORED][stored] += n_partners;
      pass.solutions[NQ_ROLE_QUERY][query] += n_partners;
    }
}

/* Returns the sum of @solutions. */
static guint64
credit_side (NqUses *uses, const NqSide *side, const guint64 *solutions)
{
  const NqQueenClass *class = side->class;
  guint64 sum = 0;

  for (gsize i = 0; i < side->placements.length; i++)
    sum += solutions[i];

  for (guint row = 0; row < class->n_rows + class->n_fixed; row++)
    {
      guint64 *of_column = &uses->of_square[class->rows[row]][class->parity];

      if (row >= class->n_rows)
        of_column[2 * nq_bits_first (class->allowed[row])] += sum;
      else if (row >= side->n_open)
        of_column[2 * nq_placement_get_column (side->placements.columns[0], row)] += sum;
      else
        for (gsize i = 0; i < side->placements.length; i++)
          of_column[2 * nq_placement_get_column (side->placements.columns[i], row)] += solutions[i];
    }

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
  guint64 *first = self->tables[0] = g_renew (guint64, self->tables[0], rows.end * stride);
  guint64 *second = self->tables[1] = g_renew (guint64, self->tables[1], rows.end * stride);

  for (guint row = rows.first; row < rows.end; row++)
    for (gsize cell = row * stride + columns.first; cell < (row + 1) * stride; cell++)
      {
        first[cell] = (guint64) tally->cells[cell] * weight;
        second[cell] = 0;
      }
  credit_colour ((Pass){ pairing, &self->uses, stride, first, second }, *other);

  for (guint row = rows.first; row < rows.end; row++)
    for (guint column = columns.first; column < columns.end; column++)
      second[row * stride + column] *=
          row >= rows.first_later && column >= columns.first_later ? 2 * weight : weight;

  return credit_colour ((Pass){ pairing, &self->uses, stride, second, first }, *tallied);
}

void
nq_credits_clear (NqCredits *self)
{
  g_free (self->tables[0]);
  g_free (self->tables[1]);
}
