/* A board of Play's sizes as a grid. Replaying a game on it costs what the moves changed, where
 * making an NqBoard for each move would cost all that the board holds.
 */

#include "nq-board-grid.h"

#include "nq-bits.h"

static gboolean
is_possible (guint8 layers)
{
  return nq_bits_contain (layers, NQ_LAYER_QUEENS) ? !nq_bits_contain (layers, NQ_LAYER_CROSSES)
                                                   : !nq_bits_contain (layers, NQ_LAYER_GIVENS);
}

/**
 * nq_board_grid_toggle:
 *
 * Applies @toggles. Applying them again takes them back.
 *
 * Returns: %FALSE if that leaves a lock without a queen, or a queen on a cross
 */
gboolean
nq_board_grid_toggle (NqBoardGrid *self, const NqToggle *toggles, guint n_toggles)
{
  gboolean possible = TRUE;

  for (guint i = 0; i < n_toggles; i++)
    self->layers[toggles[i].row][toggles[i].column] ^= nq_bit (toggles[i].layer);
  for (guint i = 0; i < n_toggles; i++)
    possible &= is_possible (self->layers[toggles[i].row][toggles[i].column]);

  return possible;
}

/**
 * nq_board_grid_list_toggles_to:
 *
 * Returns: (transfer full) (element-type NqToggle): those that would make the grid
 *   equal @board, layer by layer in reading order
 */
GArray *
nq_board_grid_list_toggles_to (const NqBoardGrid *self, const NqBoard *board)
{
  NqSquares wanted[NQ_N_LAYERS] = { nq_board_get_queens (board), nq_board_get_givens (board),
                                    nq_board_get_crosses (board) };
  GArray *toggles = g_array_new (FALSE, FALSE, sizeof (NqToggle));

  for (NqLayer layer = 0; layer < NQ_N_LAYERS; layer++)
    for (guint row = 0; row < self->size; row++)
      for (guint column = 0; column < self->size; column++)
        if (nq_squares_take (&wanted[layer], (NqSquare){ row, column }) !=
            nq_bits_contain (self->layers[row][column], layer))
          g_array_append_vals (toggles, &(NqToggle){ layer, row, column }, 1);

  return toggles;
}

static GArray *
list_squares (const NqBoardGrid *self, NqLayer layer)
{
  GArray *squares = nq_squares_to_array (NQ_NO_SQUARES);

  for (guint row = 0; row < self->size; row++)
    for (guint column = 0; column < self->size; column++)
      if (nq_bits_contain (self->layers[row][column], layer))
        g_array_append_vals (squares, &(NqSquare){ row, column }, 1);

  return squares;
}

NqBoard *
nq_board_grid_dup_board (const NqBoardGrid *self)
{
  g_autoptr (GArray) queens = list_squares (self, NQ_LAYER_QUEENS);
  g_autoptr (GArray) givens = list_squares (self, NQ_LAYER_GIVENS);
  g_autoptr (GArray) crosses = list_squares (self, NQ_LAYER_CROSSES);

  return nq_board_new_full (self->size, nq_squares_from_array (queens),
                            nq_squares_from_array (givens), nq_squares_from_array (crosses), NULL);
}
