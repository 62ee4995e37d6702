/* Which solutions some pinned queens and crosses leave, as a mask for each row. */

#include "nq-selection.h"

#include "nq-attacks.h"
#include "nq-bits.h"
#include "nq-symmetry.h"

gboolean
nq_selection_contains (NqSelection self, NqBoard *solution)
{
  NqSquares queens = nq_board_get_queens (solution);
  guint32 allowed[NQ_MAX_BROWSE_SIZE] = { 0 };
  g_autoptr (NqBoard) first = NULL;

  if (nq_board_get_size (solution) != nq_board_get_size (self.pins) ||
      !nq_board_is_solution (solution))
    return FALSE;

  nq_board_mask_rows (self.pins, allowed);
  for (guint row = 0; row < queens.length; row++)
    if (!nq_bits_contain (allowed[row], queens.items[row].column))
      return FALSE;

  if (self.symmetric && nq_board_count_family (solution) > (self.quarter ? 2U : 4U))
    return FALSE;

  first = self.distinct ? nq_board_dup_first_of_family (solution) : nq_board_ref (solution);

  return nq_board_equal_queens (first, solution);
}

/**
 * nq_selection_dup_key:
 *
 * Turned or mirrored pins have as many solutions, so they share a key. That does not hold for
 * distinct solutions, since turning changes which are the first of their family.
 *
 * Returns: (transfer full): the board under which the total of @self is remembered
 */
NqBoard *
nq_selection_dup_key (NqSelection self)
{
  g_autoptr (NqBoard) unlocked =
      nq_board_new_full (nq_board_get_size (self.pins), nq_board_get_queens (self.pins),
                         NQ_NO_SQUARES, nq_board_get_crosses (self.pins), NULL);

  return self.distinct ? g_steal_pointer (&unlocked) : nq_board_dup_first_of_family (unlocked);
}

/**
 * nq_board_mask_rows:
 * @allowed: (out): for each row, the columns that its queen may have. A pinned row has
 *   its own, unless another pin attacks that
 */
void
nq_board_mask_rows (const NqBoard *pins, guint32 allowed[NQ_MAX_BROWSE_SIZE])
{
  NqSquares queens = nq_board_get_queens (pins);
  NqSquares crosses = nq_board_get_crosses (pins);
  guint size = nq_board_get_size (pins);

  for (guint row = 0; row < MIN (size, NQ_MAX_BROWSE_SIZE); row++)
    allowed[row] = (guint32) nq_bits_below (size);

  for (guint i = 0; i < crosses.length; i++)
    allowed[crosses.items[i].row] &= ~(guint32) nq_bit (crosses.items[i].column);

  for (guint i = 0; i < queens.length; i++)
    for (guint row = 0; row < size; row++)
      {
        guint32 attacked = (guint32) nq_bits_attacked_in_row (queens.items[i], row);

        allowed[row] &= row == queens.items[i].row ? attacked : ~attacked;
      }
}

/**
 * nq_selection_mask_rows:
 *
 * Does the same for the pins of @self. In a symmetric solution each queen has an image, which must
 * be allowed too, and which it would attack from a long diagonal or a middle line.
 */
void
nq_selection_mask_rows (NqSelection self, guint32 allowed[NQ_MAX_BROWSE_SIZE])
{
  guint last = nq_board_get_size (self.pins) - 1;

  nq_board_mask_rows (self.pins, allowed);

  /* A quarter turn moves the queens in fours, but for one in the centre. */
  if (self.quarter && (last + 1) % 4 > 1)
    allowed[0] = 0;

  for (guint row = 0; self.symmetric && row <= last; row++)
    for (guint column = 0; column <= last; column++)
      {
        gboolean is_centre = 2 * row == last && 2 * column == last;
        gboolean meets_image =
            2 * row == last || 2 * column == last || row == column || row + column == last;

        if ((meets_image && !is_centre) || !nq_bits_contain (allowed[last - row], last - column))
          allowed[row] &= ~(guint32) nq_bit (column);
      }
}
