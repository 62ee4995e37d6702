/* Divides the placements of a colour into pairs of short lists, one of each class.
 *
 * A list is sorted by the queen of its most central row, so it falls apart into a piece for each
 * column. Each piece need only meet those of the other list that its queen does not attack, about
 * a third. That is done to either list, row after row, until testing all pairs is cheaper.
 */

#include "nq-pairing.h"

#include "nq-bits.h"
#include "nq-kernels.h"

/* Longer lists are divided. */
#define MOST_STORED 2000
#define MOST_QUERIES 1000
G_STATIC_ASSERT (MOST_STORED >= 2 * MOST_QUERIES && MOST_STORED <= NQ_MOST_PAIRED);

/* Dividing makes groups smaller too, so it pays only once, and only for this many queries. */
#define MOST_DENSE_QUERIES 10000

typedef struct
{
  NqPairing *pairing;
  gboolean is_dense;
  NqSidesFunc *func;
  gpointer data;
} Run;

/* The first placements of @side, which have the same column in its last open row. */
static NqSide
take_piece (NqSide *side)
{
  NqPlacements *rest = &side->placements;
  const guint32 open_rows = nq_placement_mask_rows (side->n_open - 1);
  const guint32 highest = rest->columns[0] | open_rows;
  NqSide piece = { side->class, side->n_open - 1, *rest };
  gsize last = 0;

  for (gsize span = rest->length; span > 1; span -= span / 2)
    last += rest->columns[last + span / 2] <= highest ? span / 2 : 0;

  piece.placements.length = last + 1;
  *rest =
      (NqPlacements){ rest->columns + last + 1, rest->ranks + last + 1, rest->length - last - 1 };

  return piece;
}

/* Those of @side that the common queen of @piece does not attack. */
static NqSide
keep_safe (NqPairing *self, NqSide side, NqSide piece, guint level)
{
  const guint index = nq_placement_get_column (piece.placements.columns[0], piece.n_open);
  const NqAttacked attack = nq_queen_class_find_attacked (
      side.class, side.n_open, piece.class->rows[piece.n_open], 2 * index + piece.class->parity);

  nq_placements_empty (&self->filtered[level], side.placements.length);
  nq_kernels_get (self->simd)->keep_safe (&side.placements, attack, &self->filtered[level]);
  side.placements = self->filtered[level];

  return side;
}

static void
divide (const Run *run, NqSide stored, NqSide queries, guint level)
{
  const gsize n_stored = stored.placements.length;
  const gsize n_queries = queries.placements.length;
  gboolean divides_stored = !run->is_dense && n_stored > MOST_STORED && n_stored >= 2 * n_queries;
  gboolean divides_queries =
      run->is_dense ? level == 0 && n_queries > MOST_DENSE_QUERIES : n_queries > MOST_QUERIES;

  if (n_stored == 0 || n_queries == 0 || !nq_pacer_add (&run->pairing->pacer, n_stored + n_queries))
    return;

  if (divides_stored)
    while (stored.placements.length > 0)
      {
        NqSide piece = take_piece (&stored);

        divide (run, piece, keep_safe (run->pairing, queries, piece, level), level + 1);
      }
  else if (divides_queries)
    while (queries.placements.length > 0)
      {
        NqSide piece = take_piece (&queries);

        divide (run, keep_safe (run->pairing, stored, piece, level), piece, level + 1);
      }
  else
    run->func (&stored, &queries, run->data);
}

static NqSide
list_side (NqPairing *self, const NqColour *colour, NqRole role)
{
  const NqQueenClass *class = &colour->classes[role];
  NqKeptList *kept = colour->lists[role];
  NqPlacements *ranked = &self->ranked[role];

  if (!nq_queen_class_equal (&kept->class, class))
    {
      kept->class = *class;
      nq_placements_list (&kept->placements, class, self->simd, ranked);
      nq_pacer_add (&self->pacer, ranked->length + kept->placements.length);
    }

  if (colour->least_ranks[role] == 0)
    return (NqSide){ class, class->n_rows, kept->placements };

  nq_placements_empty (ranked, kept->placements.length);
  nq_kernels_get (self->simd)->keep_ranks (&kept->placements, colour->least_ranks[role], ranked);

  return (NqSide){ class, class->n_rows, *ranked };
}

/* Places the queen of the last row of a class. */
static NqColour
fix_queen (NqColour colour, NqRole role, guint index)
{
  NqQueenClass *class = &colour.classes[role];
  const guint last = --class->n_rows;

  class->n_fixed++;
  class->allowed[last] = 1U << index;
  class->other_columns ^= 1U << index;
  for (NqRole other = 0; other < NQ_N_ROLES; other++)
    nq_queen_class_keep_off (&colour.classes[other], class->rows[last], 2 * index + class->parity);

  return colour;
}

/* For the sake of memory, a list has at most 8 rows up to size 24, 7 up to 26, and 6 beyond. */
static void
fix_queens (const Run *run, const NqColour *colour)
{
  const NqQueenClass *classes = colour->classes;
  const guint most_rows = MIN (NQ_MOST_LISTED_ROWS, 20 - (classes->size + 1) / 2);
  const NqRole longer = classes[NQ_ROLE_QUERY].n_rows > classes[NQ_ROLE_STORED].n_rows;
  NqSide stored;

  if (!nq_pacer_add (&run->pairing->pacer, classes->size))
    return;

  if (classes[longer].n_rows > most_rows)
    {
      for (guint32 left = classes[longer].allowed[classes[longer].n_rows - 1]; left != 0;
           left &= left - 1)
        {
          NqColour fixed = fix_queen (*colour, longer, nq_bits_first (left));

          fix_queens (run, &fixed);
        }
      return;
    }

  stored = list_side (run->pairing, colour, NQ_ROLE_STORED);
  if (stored.placements.length > 0)
    divide (run, stored, list_side (run->pairing, colour, NQ_ROLE_QUERY), 0);
}

/**
 * nq_pairing_run:
 * @func: gets two sides, again and again. Each placement of @colour is a pair from just one call.
 *   Unless the colour is dense, no side passes %NQ_MOST_PAIRED
 *
 * Ends early if the pacer gives up.
 */
void
nq_pairing_run (NqPairing *self, const NqColour *colour, NqSidesFunc *func, gpointer data)
{
  fix_queens (&(Run){ self, colour->is_dense, func, data }, colour);
}

void
nq_pairing_clear (NqPairing *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->ranked); i++)
    nq_placements_clear (&self->ranked[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->filtered); i++)
    nq_placements_clear (&self->filtered[i]);
}
