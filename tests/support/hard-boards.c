/* The two kinds of random board that are hard to decide where about half have a completion: blocked
 * queens and excluded diagonals. Boards with random queens on them are easy. A seed gives the same
 * board on every machine.
 */

#include "hard-boards.h"

#include "nq-random.h"

/* Which of @count things are among @n_chosen taken at random. */
static gboolean *
choose (guint count, guint n_chosen, guint64 seed)
{
  gboolean *chosen = g_new0 (gboolean, count);
  NqRandom random = { seed };

  for (guint i = 0; i < count; i++)
    {
      chosen[i] = nq_random_below (&random, count - i) < n_chosen;
      n_chosen -= (guint) chosen[i];
    }

  return chosen;
}

static NqBoard *
board_from_crosses (guint size, GArray *crosses)
{
  return nq_board_new_full (size, NQ_NO_SQUARES, NQ_NO_SQUARES, nq_squares_from_array (crosses),
                            NULL);
}

NqBoard *
board_with_open_squares (guint size, guint n_open, guint64 seed)
{
  g_autofree gboolean *open = choose (size * size, n_open, seed);
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint32 i = 0; i < size * size; i++)
    if (!open[i])
      g_array_append_vals (crosses, &(NqSquare){ i / size, i % size }, 1);

  return board_from_crosses (size, crosses);
}

NqBoard *
board_without_diagonals (guint size, guint n_diagonals, guint64 seed)
{
  guint n_rising = 2 * size - 1;
  g_autofree gboolean *excluded = choose (2 * n_rising, n_diagonals, seed);
  g_autoptr (GArray) crosses = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint32 row = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++)
      if (excluded[row + column] || excluded[n_rising + size - 1 + row - column])
        g_array_append_vals (crosses, &(NqSquare){ row, column }, 1);

  return board_from_crosses (size, crosses);
}
