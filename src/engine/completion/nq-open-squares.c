/* The squares that can still take a queen, in the form that the completion search works on. */

#include "nq-open-squares.h"

/**
 * nq_list_open_squares:
 * @board: of a size up to %NQ_MAX_PLAY_SIZE
 * @taken: (out): the lines of its queens
 * @open_squares: (inout): has room for every square; gets the open ones, in reading order
 *
 * Returns: %FALSE, with @open_squares empty, if two queens attack each other
 */
gboolean
nq_list_open_squares (const NqBoard *board, NqTakenLines *taken, NqOpenSquares *open_squares)
{
  NqSquares queens = nq_board_get_queens (board);
  NqSquares crosses = nq_board_get_crosses (board);
  guint size = nq_board_get_size (board);

  *taken = (NqTakenLines){ 0 };
  open_squares->length = 0;

  for (guint i = 0; i < queens.length; i++)
    {
      if (nq_taken_lines_attack (taken, nq_open_square_at (queens.items[i])))
        return FALSE;
      nq_taken_lines_set (taken, nq_open_square_at (queens.items[i]), TRUE);
    }

  for (guint32 row = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++)
      {
        NqSquare square = { row, column };

        if (!nq_squares_take (&crosses, square) &&
            !nq_taken_lines_attack (taken, nq_open_square_at (square)))
          open_squares->items[open_squares->length++] = nq_open_square_at (square);
      }

  return TRUE;
}

NqTightLine
nq_find_tightest_line (const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  g_autofree NqOpenSquare *items = g_new (NqOpenSquare, (gsize) size * size);
  NqOpenSquares open_squares = { items };
  NqTightLine tightest = { .n_options = G_MAXUINT };
  NqTakenLines taken;

  if (!nq_list_open_squares (board, &taken, &open_squares))
    return tightest;

  for (NqFill kind = NQ_FILL_ROWS; kind <= NQ_FILL_COLUMNS; kind++)
    {
      NqTightLine lines[NQ_MAX_PLAY_SIZE] = { 0 };

      for (guint i = open_squares.length; i-- > 0;)
        {
          NqSquare square = nq_open_square_get_square (items[i]);

          lines[nq_square_get_line (square, kind)].n_options++;
          lines[nq_square_get_line (square, kind)].first_option = square;
        }

      for (guint number = 0; number < size; number++)
        if (!taken.flags[kind == NQ_FILL_ROWS ? NQ_LINE_ROW : NQ_LINE_COLUMN][number] &&
            lines[number].n_options < tightest.n_options)
          tightest = (NqTightLine){ TRUE, kind, number, lines[number].n_options,
                                    lines[number].first_option };
    }

  return tightest;
}
