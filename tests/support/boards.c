/* Boards for tests: from short texts, at random, and assertions about them. */

#include "boards.h"

#include "nq-attacks.h"

static guint32
parse_from_one (const char *number)
{
  return (guint32) g_ascii_strtoull (number, NULL, 10) - 1;
}

/* @pairs is like "1,5 3,7": rows and columns from 1. */
NqBoard *
board_from_pairs (guint size, const char *pairs)
{
  g_auto (GStrv) numbers = g_strsplit_set (pairs, ", ", -1);
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint i = 0; numbers[i] != NULL; i += 2)
    {
      NqSquare queen = { parse_from_one (numbers[i]), parse_from_one (numbers[i + 1]) };

      g_array_append_val (queens, queen);
    }

  return nq_board_new (size, nq_squares_from_array (queens));
}

/* @columns is like "2 - 1 3": from 1, with a dash for an empty row. */
NqBoard *
board_from_columns (const char *columns)
{
  g_auto (GStrv) entries = g_strsplit (columns, " ", -1);
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint row = 0; entries[row] != NULL; row++)
    {
      NqSquare queen = { row, parse_from_one (entries[row]) };

      if (entries[row][0] != '-')
        g_array_append_val (queens, queen);
    }

  return nq_board_new (g_strv_length (entries), nq_squares_from_array (queens));
}

/* From empty to crowded; half of them with at most one queen in a row. */
NqBoard *
board_at_random (GRand *random, guint largest_size, gboolean with_marks)
{
  guint size = (guint) g_rand_int_range (random, 1, (gint32) largest_size + 1);
  double density = g_rand_double_range (random, 0, 2.5) / size;
  gboolean one_per_row = g_rand_boolean (random);
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  g_autoptr (GArray) givens = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  g_autoptr (GArray) crosses = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint row = 0; row < size; row++)
    {
      guint n_before = queens->len;

      for (guint column = 0; column < size; column++)
        {
          NqSquare square = { row, column };
          gboolean row_is_open = !one_per_row || queens->len == n_before;
          gboolean has_queen = row_is_open && g_rand_double (random) < density;

          if (has_queen)
            g_array_append_val (queens, square);
          if (with_marks && g_rand_double (random) < 0.2)
            g_array_append_val (has_queen ? givens : crosses, square);
        }
    }

  return nq_board_new_full (size, nq_squares_from_array (queens), nq_squares_from_array (givens),
                            nq_squares_from_array (crosses), NULL);
}

char *
describe_queens (const NqBoard *board)
{
  NqSquares queens = nq_board_get_queens (board);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%u:", nq_board_get_size (board));
  for (guint i = 0; i < queens.length; i++)
    g_string_append_printf (text, " %u,%u", queens.items[i].row + 1, queens.items[i].column + 1);

  return g_string_free (text, FALSE);
}

/* Most of its queens are safe, so that many such boards can be completed. */
NqBoard *
board_with_marks (GRand *random, guint size, guint n_queens, guint n_crosses)
{
  NqBoard *board = nq_board_new (size, NQ_NO_SQUARES);

  for (guint i = 0; i < n_queens + n_crosses; i++)
    {
      g_autoptr (NqBoard) next = NULL;
      NqSquare square;
      NqAttack attack;
      guint n_draws = 0;

      do
        square = (NqSquare){ (guint32) g_rand_int_range (random, 0, (gint32) size),
                             (guint32) g_rand_int_range (random, 0, (gint32) size) };
      while (i < n_queens && nq_board_find_attack_from (board, square, &attack) &&
             ++n_draws < 2 * size);

      next = i < n_queens ? nq_board_toggle_queen (board, square)
                          : nq_board_toggle_cross (board, square);
      nq_board_replace (&board, next);
    }

  return board;
}

char *
board_to_text (const NqBoard *board, const NqFormat *format)
{
  NqWriter writer = { .format = format };
  GString *text = g_string_new (NULL);

  nq_writer_append (&writer, board, text);

  return g_string_free (text, FALSE);
}
