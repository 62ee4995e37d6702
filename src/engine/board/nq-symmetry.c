/* Turning and mirroring a board, and the family of images that this gives. */

#include "nq-symmetry.h"

static GArray *
transform_squares (NqSquares squares, NqSymmetry symmetry, guint size)
{
  GArray *images = nq_squares_to_array (squares);

  for (guint i = 0; i < squares.length; i++)
    g_array_index (images, NqSquare, i) = nq_square_transform (squares.items[i], symmetry, size);

  return images;
}

NqBoard *
nq_board_transform (const NqBoard *self, NqSymmetry symmetry)
{
  guint size = nq_board_get_size (self);
  g_autoptr (GArray) queens = transform_squares (nq_board_get_queens (self), symmetry, size);
  g_autoptr (GArray) givens = transform_squares (nq_board_get_givens (self), symmetry, size);
  g_autoptr (GArray) crosses = transform_squares (nq_board_get_crosses (self), symmetry, size);

  return nq_board_new_full (size, nq_squares_from_array (queens), nq_squares_from_array (givens),
                            nq_squares_from_array (crosses), NULL);
}

/**
 * nq_board_dup_first_of_family:
 *
 * Returns: (transfer full): the image that comes first by nq_board_compare()
 */
NqBoard *
nq_board_dup_first_of_family (NqBoard *self)
{
  NqBoard *first = nq_board_ref (self);

  for (NqSymmetry symmetry = 1; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (NqBoard) image = nq_board_transform (self, symmetry);

      if (nq_board_compare (image, first) < 0)
        nq_board_replace (&first, image);
    }

  return first;
}

/**
 * nq_board_list_family:
 * @symmetries: (out): for each different image of the board, the first symmetry that gives it
 *
 * Returns: how many there are. For a solution that is 8, or 4 if a half turn leaves it the same,
 *   or 2 if a quarter turn does, or 1 for the lone queen
 */
guint
nq_board_list_family (const NqBoard *self, NqSymmetry symmetries[NQ_N_SYMMETRIES])
{
  g_autoptr (GPtrArray) images = nq_board_array_new ();

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (NqBoard) image = nq_board_transform (self, symmetry);
      gboolean is_new = TRUE;

      for (guint i = 0; i < images->len; i++)
        is_new &= nq_board_compare (image, images->pdata[i]) != 0;
      if (!is_new)
        continue;

      symmetries[images->len] = symmetry;
      g_ptr_array_add (images, g_steal_pointer (&image));
    }

  return images->len;
}

guint
nq_board_count_family (const NqBoard *self)
{
  NqSymmetry unused[NQ_N_SYMMETRIES];

  return nq_board_list_family (self, unused);
}
