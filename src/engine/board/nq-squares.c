/* Searching sorted lists of squares. */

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
 * @array: (nullable)
 *
 * Returns: a view of an array of #NqSquare, valid until the array changes
 */
NqSquares
nq_squares_from_array (const GArray *array)
{
  return array != NULL ? (NqSquares){ (gconstpointer) array->data, array->len } : NQ_NO_SQUARES;
}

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
 * nq_squares_find_nearest:
 * @nearest: (out): the one that a king would reach soonest from @square
 *
 * Returns: %FALSE if there is none
 */
gboolean
nq_squares_find_nearest (NqSquares sorted, NqSquare square, NqSquare *nearest)
{
  guint start = nq_squares_count_before (sorted, square);
  guint32 least = G_MAXUINT32;

  /* Downwards and then upwards, until the rows alone are too far. Below 0 the index wraps. */
  for (int step = 1; step >= -1; step -= 2)
    for (guint i = step > 0 ? start : start - 1; i < sorted.length; i += (guint) step)
      {
        NqSquare straight = { sorted.items[i].row, square.column };
        guint32 distance = nq_squares_get_distance (sorted.items[i], square);

        if (nq_squares_get_distance (straight, square) >= least)
          break;
        if (distance < least)
          *nearest = sorted.items[i];
        least = MIN (least, distance);
      }

  return sorted.length > 0;
}
