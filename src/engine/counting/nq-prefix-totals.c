/* The totals of all prefixes, from one pass of the join.
 *
 * The join meets about one of the eight images of each solution. The first three rows of those
 * images are the three outer lines at the four edges of the one that it meets, read in either
 * direction. So each half carries marks that say where its queens are on those lines, and each
 * pair of halves credits four prefixes. Their mirror images are added when a total is asked for.
 */

#include "nq-prefix-totals.h"

#include "nq-bits.h"
#include "nq-symmetry.h"

/* To be freed with g_free(). */
NqPrefixTotals *
nq_prefix_totals_new (guint size)
{
  NqPrefixTotals *self = g_new0 (NqPrefixTotals, 1);

  self->size = size;

  return self;
}

/* A queen's part of the number of a prefix, if @line is one of the outer ones. */
static guint32
mark (guint line, guint place)
{
  return line < NQ_PREFIX_ROWS ? place << line * NQ_PREFIX_ROW_BITS : 0;
}

/**
 * nq_prefix_mark_square:
 *
 * Returns: what a queen on @square adds to the key of its half
 */
NqKey
nq_prefix_mark_square (guint size, NqSquare square)
{
  guint last = size - 1;

  return (NqKey){ {
      [NQ_WORD_HIGH] = mark (MIN (square.row, last - square.row), square.column) << 16,
      [NQ_WORD_SIDES] = mark (square.column, square.row) | mark (last - square.column, square.row)
                                                               << 16,
  } };
}

/* Several threads may add their parts at once. */
void
nq_prefix_totals_add (NqPrefixTotals *self, const NqPrefixTotals *part)
{
  for (guint prefix = 0; prefix < NQ_N_PREFIXES; prefix++)
    __atomic_fetch_add (&self->credits[prefix], part->credits[prefix], __ATOMIC_RELAXED);
}

static gboolean
are_in_prefix (NqSquares squares)
{
  return squares.length == 0 || squares.items[squares.length - 1].row < NQ_PREFIX_ROWS;
}

/* Returns NULL if the pins are not all near one edge. */
static NqBoard *
turn_pins_to_top (NqBoard *pins)
{
  for (NqSymmetry turn = NQ_SYMMETRY_IDENTITY; turn <= NQ_SYMMETRY_THREE_QUARTER_TURN; turn++)
    {
      g_autoptr (NqBoard) turned = nq_board_transform (pins, turn);

      if (are_in_prefix (nq_board_get_queens (turned)) &&
          are_in_prefix (nq_board_get_crosses (turned)))
        return g_steal_pointer (&turned);
    }

  return NULL;
}

gboolean
nq_prefix_totals_can_answer (NqSelection selection)
{
  g_autoptr (NqBoard) turned = turn_pins_to_top (selection.pins);

  return turned != NULL && !selection.distinct && !selection.symmetric;
}

static guint64
sum_credits (const NqPrefixTotals *self,
             const guint32 *allowed,
             guint row,
             guint32 prefix,
             guint32 mirrored)
{
  guint64 sum = 0;

  if (row == NQ_PREFIX_ROWS)
    return self->credits[prefix] + self->credits[mirrored];

  for (guint column = 0; column < self->size; column++)
    if (nq_bits_contain (allowed[row], column))
      sum += sum_credits (self, allowed, row + 1, prefix | mark (row, column),
                          mirrored | mark (row, self->size - 1 - column));

  return sum;
}

/**
 * nq_prefix_totals_get:
 * @pins: those of a selection that it can answer
 *
 * Returns: how many solutions keep them
 */
guint64
nq_prefix_totals_get (const NqPrefixTotals *self, NqBoard *pins)
{
  g_autoptr (NqBoard) turned = turn_pins_to_top (pins);
  guint32 allowed[NQ_MAX_BROWSE_SIZE];

  nq_board_mask_rows (turned, allowed);

  return sum_credits (self, allowed, 0, 0, 0) / NQ_N_SYMMETRIES;
}
