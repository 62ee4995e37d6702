/* No solution of more than one queen is its own mirror image, so by Burnside's lemma
 *
 *   8 × distinct = all + those that a half turn keeps + 2 × those that a quarter turn keeps.
 *
 * This part gives the last two terms. Their queens come in twos or fours, so the searches are
 * small. A unit is one of the two turns and one square of the top row.
 */

#include "nq-bits.h"
#include "nq-count-part.h"
#include "nq-symmetry.h"

#define NODES_PER_REPORT (1 << 16)

typedef struct
{
  NqCountPart part;
  guint size;
} Symmetric;

typedef struct
{
  guint64 rows;
  guint64 columns;
  guint64 falling;
  guint64 rising;
} Taken;

typedef struct
{
  guint size;
  NqSymmetry turn;
  NqProgress progress;
  guint n_nodes;
  guint64 total;
} Search;

static guint64
find_safe (Taken taken, guint row, guint size)
{
  return nq_bits_below (size) &
         ~(taken.columns | taken.falling >> (size - 1 - row) | taken.rising >> row);
}

/* Places a queen and all its images. Returns FALSE if one of them is attacked. */
static gboolean
place_orbit (const Search *self, Taken *taken, NqSquare first)
{
  NqSquare square = first;

  do
    {
      if (nq_bits_contain (taken->rows, square.row) ||
          !nq_bits_contain (find_safe (*taken, square.row, self->size), square.column))
        return FALSE;

      taken->rows |= nq_bit (square.row);
      taken->columns |= nq_bit (square.column);
      taken->falling |= nq_bit (square.column + self->size - 1 - square.row);
      taken->rising |= nq_bit (square.column + square.row);
      square = nq_square_transform (square, self->turn, self->size);
    }
  while (!nq_square_equal (square, first));

  return TRUE;
}

static gboolean
count_below (Search *self, Taken taken, guint64 columns)
{
  guint32 row = nq_bits_first (~taken.rows);

  if (row == self->size)
    {
      self->total++;
      return TRUE;
    }

  if (++self->n_nodes % NODES_PER_REPORT == 0 && !nq_progress_report (self->progress, 0, 0))
    return FALSE;

  for (guint64 safe = find_safe (taken, row, self->size) & columns; safe != 0; safe &= safe - 1)
    {
      Taken below = taken;

      if (place_orbit (self, &below, (NqSquare){ row, nq_bits_first (safe) }) &&
          !count_below (self, below, G_MAXUINT64))
        return FALSE;
    }

  return TRUE;
}

static gboolean
count_unit (const NqCountPart *part,
            guint unit,
            gpointer *scratch,
            NqProgress progress,
            guint64 *value)
{
  guint size = ((const Symmetric *) part)->size;
  gboolean quarter = unit % 2 == 1;
  Search search = { size, quarter ? NQ_SYMMETRY_QUARTER_TURN : NQ_SYMMETRY_HALF_TURN, progress };
  Taken taken = { 0 };

  /* The middle row's queen would meet its own image anywhere else. */
  if (size % 2 == 1)
    place_orbit (&search, &taken, (NqSquare){ size / 2, size / 2 });

  if (!count_below (&search, taken, nq_bit (unit / 2)))
    return FALSE;

  /* Twice, for the mirror images, whose top queen is on the right. */
  *value = search.total * (quarter ? 4 : 2);

  return TRUE;
}

/**
 * nq_symmetric_part_new:
 * @size: 2 or more
 */
NqCountPart *
nq_symmetric_part_new (guint size)
{
  Symmetric *self = g_new0 (Symmetric, 1);

  self->part = (NqCountPart){ .n_units = size / 2 * 2, .count_unit = count_unit, .free = g_free };
  self->size = size;

  return &self->part;
}
