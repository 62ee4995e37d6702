/* Searching and combining sorted lists of squares. */

#include "nq-squares.h"

/**
 * nq_square_compare:
 *
 * Orders two #NqSquare pointers as a page is read: by row, then by column.
 */
int
nq_square_compare (gconstpointer a, gconstpointer b)
{
  const NqSquare *first = a;
  const NqSquare *second = b;

  if (first->row != second->row)
    return first->row < second->row ? -1 : 1;

  return (first->column > second->column) - (first->column < second->column);
}

/**
 * nq_squares_from_array:
 *
 * Returns: a view of an array of #NqSquare, valid until the array changes
 */
NqSquares
nq_squares_from_array (const GArray *array)
{
  return (NqSquares){ (gconstpointer) array->data, array->len };
}

/**
 * nq_squares_to_array:
 *
 * Returns: (transfer full) (element-type NqSquare): a copy that can grow
 */
GArray *
nq_squares_to_array (NqSquares squares)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NqSquare)), squares.items,
                              squares.length);
}

/**
 * nq_squares_count_before:
 *
 * Returns: the index that @square has in @sorted, or would have there
 */
guint
nq_squares_count_before (NqSquares sorted, NqSquare square)
{
  guint low = 0;
  guint high = sorted.length;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (nq_square_compare (&sorted.items[middle], &square) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

gboolean
nq_squares_contain (NqSquares sorted, NqSquare square)
{
  guint index = nq_squares_count_before (sorted, square);

  return index < sorted.length && nq_square_equal (sorted.items[index], square);
}

/**
 * nq_squares_toggle:
 * @toggled: sorted too
 *
 * Returns: (transfer full) (element-type NqSquare): those in one of the two and not both, sorted
 */
GArray *
nq_squares_toggle (NqSquares sorted, NqSquares toggled)
{
  GArray *result = nq_squares_to_array (NQ_NO_SQUARES);

  while (sorted.length > 0 || toggled.length > 0)
    {
      NqSquare next = toggled.length == 0 || (sorted.length > 0 &&
                                              nq_square_compare (sorted.items, toggled.items) < 0)
                          ? sorted.items[0]
                          : toggled.items[0];

      if (nq_squares_take (&sorted, next) != nq_squares_take (&toggled, next))
        g_array_append_val (result, next);
    }

  return result;
}
