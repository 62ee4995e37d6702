/* The tables of queens in a quarter of the board, from which the join makes halves. */

#include "nq-quadrants.h"

#include <string.h>

static NqQuadrants *
allocate (guint side, guint n_queens, gsize capacity, gboolean is_marked)
{
  NqQuadrants *self = g_new (NqQuadrants, 1);

  *self = (NqQuadrants){ n_queens, g_new0 (guint32, (1U << side) + 1),
                         g_new (guint32, capacity + NQ_MOST_LANES),
                         g_new (guint32, capacity + NQ_MOST_LANES) };
  for (guint i = 0; i < G_N_ELEMENTS (self->marks) && is_marked; i++)
    self->marks[i] = g_new (guint32, capacity + NQ_MOST_LANES);

  return self;
}

/* Ends each list with a vector of zeros, and gives back the rest of its memory. */
static void
trim (NqQuadrants *self, gsize length)
{
  guint32 **lists[] = { &self->rising, &self->falling, &self->marks[0], &self->marks[1] };

  for (guint i = 0; i < G_N_ELEMENTS (lists) && *lists[i] != NULL; i++)
    {
      memset (*lists[i] + length, 0, NQ_MOST_LANES * sizeof (guint32));
      *lists[i] = g_renew (guint32, *lists[i], length + NQ_MOST_LANES);
    }
}

/**
 * nq_quadrants_extend:
 * @column: one that @self does not use
 * @marks: (nullable): those that @self was made with
 *
 * Returns: (transfer full): the placements with one more queen, on @column
 */
NqQuadrants *
nq_quadrants_extend (const NqQuadrants *self,
                     guint side,
                     guint column,
                     const NqQuadrantMarks *marks)
{
  guint32 n_row_sets = 1U << side;
  NqQuadrants *next =
      allocate (side, self->n_queens + 1,
                (gsize) self->starts[n_row_sets] * (side - self->n_queens), marks != NULL);
  guint32 length = 0;

  for (guint32 rows = 0; rows < n_row_sets; rows++)
    {
      gboolean fits = (guint) __builtin_popcount (rows) == next->n_queens;

      for (guint32 left = fits ? rows : 0; left != 0; left &= left - 1)
        {
          guint row = (guint) __builtin_ctz (left);
          guint32 rising = 1U << (row + column);
          guint32 falling = 1U << (column + side - 1 - row);
          guint32 others = rows ^ 1U << row;
          guint32 end = self->starts[others + 1];

          for (guint32 i = self->starts[others]; i < end; i++)
            {
              guint32 old_rising = self->rising[i];
              guint32 old_falling = self->falling[i];

              next->rising[length] = old_rising | rising;
              next->falling[length] = old_falling | falling;
              for (guint j = 0; j < G_N_ELEMENTS (self->marks) && marks != NULL; j++)
                next->marks[j][length] =
                    self->marks[j][i] | marks->of_square[column][row].words[NQ_WORD_HIGH + j];
              length += ((old_rising & rising) | (old_falling & falling)) == 0;
            }
        }

      next->starts[rows + 1] = length;
    }

  trim (next, length);

  return next;
}

NqQuadrants *
nq_quadrants_new (guint side, guint32 columns, const NqQuadrantMarks *marks)
{
  NqQuadrants *self = allocate (side, 0, 1, marks != NULL);

  /* There is exactly one way to place no queens, and it is all zeros. */
  trim (self, 0);
  for (guint32 rows = 1; rows <= 1U << side; rows++)
    self->starts[rows] = 1;

  for (; columns != 0; columns &= columns - 1)
    {
      g_autoptr (NqQuadrants) fewer = self;

      self = nq_quadrants_extend (fewer, side, (guint) __builtin_ctz (columns), marks);
    }

  return self;
}

void
nq_quadrants_free (NqQuadrants *self)
{
  g_free (self->starts);
  g_free (self->rising);
  g_free (self->falling);
  g_free (self->marks[0]);
  g_free (self->marks[1]);
  g_free (self);
}
