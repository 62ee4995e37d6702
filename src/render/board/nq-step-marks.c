/* Which squares a step of a search marks, for the picture and for a screen reader. */

#include "nq-step-marks.h"

#include "nq-i18n.h"

/**
 * nq_list_tried_squares:
 *
 * Returns: (transfer full) (element-type NqSquare): on the lines of a tree search's path, the
 *   squares that it could use and has left behind
 */
GArray *
nq_list_tried_squares (const NqSearch *search)
{
  NqSearchOptions options = nq_search_get_options (search);
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  NqPath path;

  if (!nq_method_has_tree (options.method))
    return squares;

  nq_search_get_path (search, &path);
  for (guint depth = 0; depth <= path.depth && depth < nq_search_options_count_levels (options);
       depth++)
    {
      NqPathLevel level = path.levels[depth];

      for (guint64 left = level.options & nq_bits_below (level.place); left != 0; left &= left - 1)
        {
          NqSquare square = nq_square_on_line (options.fill, level.line, nq_bits_first (left));

          g_array_append_val (squares, square);
        }
    }
  g_array_sort (squares, nq_square_compare);

  return squares;
}

static GArray *
list_passed_squares (NqFill fill, NqSquare end)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint place = 0; place < nq_square_get_place (end, fill); place++)
    {
      NqSquare square = nq_square_on_line (fill, nq_square_get_line (end, fill), place);

      g_array_append_val (squares, square);
    }

  return squares;
}

/**
 * nq_list_dotted_squares:
 * @board: that of @search
 *
 * Returns: (transfer full) (element-type NqSquare): those that it knows to be attacked, also by a
 *   queen that it only tries. A square that was safe when it was tried is not among them
 */
GArray *
nq_list_dotted_squares (const NqSearch *search, const NqBoard *board)
{
  NqStep step = nq_search_get_step (search);
  g_autoptr (GArray) tried = nq_list_tried_squares (search);
  g_autoptr (GArray) known = NULL;
  g_autoptr (NqBoard) with_try = NULL;
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  if (step.ruled_out == NQ_RULED_OUT_NONE)
    return squares;

  if (step.kind == NQ_STEP_FAIL_BLOCKING)
    with_try = nq_board_toggle_queen (board, step.square);
  known = step.ruled_out == NQ_RULED_OUT_ALL
              ? nq_board_list_attacked_squares (with_try != NULL ? with_try : board)
              : list_passed_squares (nq_search_get_options (search).fill, step.square);

  for (guint i = 0; i < known->len; i++)
    {
      NqSquare square = g_array_index (known, NqSquare, i);

      if (!nq_board_has_cross (board, square) &&
          !nq_squares_contain (nq_squares_from_array (tried), square))
        g_array_append_val (squares, square);
    }

  return squares;
}

/**
 * nq_number_squares_of_row:
 * @attacks: of the board of @search
 *
 * Returns: (transfer full) (nullable): for hill climbing, the attacking pairs that a move to each
 *   square would leave; in the row of any other repair, each square's attackers
 */
guint32 *
nq_number_squares_of_row (const NqSearch *search, const NqAttacks *attacks, guint row)
{
  NqSearchOptions options = nq_search_get_options (search);
  NqStep step = nq_search_get_step (search);
  const NqBoard *board = nq_attacks_get_board (attacks);
  NqSquares queens = nq_board_get_queens (board);
  gboolean climbs = options.method->weighs_all_moves && step.kind != NQ_STEP_NONE;
  guint32 *numbers;
  guint32 other_pairs = 0;

  if (climbs ? nq_board_has_given (board, queens.items[row])
             : step.kind != NQ_STEP_REPAIR || row != step.square.row)
    return NULL;

  numbers = nq_board_count_attackers_along_row (board, row);
  if (climbs)
    other_pairs = (guint32) nq_attacks_count_pairs (attacks) - numbers[queens.items[row].column];

  for (guint32 column = 0; column < options.size; column++)
    {
      NqSquare square = { row, column };
      gboolean is_a_move =
          !nq_board_has_cross (board, square) && !(climbs && nq_board_has_queen (board, square));

      numbers[column] = is_a_move ? numbers[column] + other_pairs : NQ_NO_NUMBER;
    }

  return numbers;
}

/**
 * nq_describe_step_mark:
 *
 * Returns: (transfer full) (nullable): a word or a few for the mark on @square
 */
char *
nq_describe_step_mark (const NqSearch *search, const NqAttacks *attacks, NqSquare square)
{
  g_autoptr (GArray) tried = nq_list_tried_squares (search);
  g_autoptr (GArray) dotted = nq_list_dotted_squares (search, nq_attacks_get_board (attacks));
  g_autofree guint32 *numbers = nq_number_squares_of_row (search, attacks, square.row);
  guint32 number = numbers != NULL ? numbers[square.column] : NQ_NO_NUMBER;

  if (nq_squares_contain (nq_squares_from_array (tried), square))
    return g_strdup (C_ ("legend", "tried"));
  if (nq_squares_contain (nq_squares_from_array (dotted), square))
    return g_strdup (C_ ("legend", "attacked"));
  if (number == NQ_NO_NUMBER)
    return NULL;

  return g_strdup_printf (nq_search_get_options (search).method->weighs_all_moves
                              ? nq_ngettext ("leaves %u pair", "leaves %u pairs", number)
                              : nq_ngettext ("%u attacker", "%u attackers", number),
                          number);
}
