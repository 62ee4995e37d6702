/* Sentences about a position. Each function returns a new string. */

#include "nq-narrate-board.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

/* More would not fit under the board. */
#define MOST_ATTACKS_IN_VERDICT 3

/* Nobody would listen to more. */
#define MOST_SQUARES_READ_OUT 32

static const char *
name_content (const NqBoard *board, NqSquare square)
{
  if (nq_board_has_given (board, square))
    return C_ ("square", "locked queen");

  if (nq_board_has_queen (board, square))
    return C_ ("square", "queen");

  return nq_board_has_cross (board, square) ? C_ ("square", "crossed out") : C_ ("square", "empty");
}

/* Returns NULL if there is none. A board too large to play gets only the first few. */
static char *
list_attackers (const NqBoard *board, NqSquare square, guint first)
{
  NqSquares queens = nq_board_get_queens (board);
  guint n_left = nq_board_get_size (board) <= NQ_MAX_PLAY_SIZE ? G_MAXUINT : MOST_SQUARES_READ_OUT;
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < queens.length && n_left > 0; i++)
    {
      if (nq_square_equal (queens.items[i], square) ||
          !nq_squares_share_line (queens.items[i], square))
        continue;

      g_string_append (list, list->len > 0 ? "; " : "");
      g_string_append_printf (list, _ ("row %u, column %u"), queens.items[i].row + first,
                              queens.items[i].column + first);
      n_left--;
    }

  return list->len > 0 ? g_strdup (list->str) : NULL;
}

/**
 * nq_narrate_square:
 * @with_attacker: whether to name the queens that attack it
 * @first: what rows and columns are counted from
 *
 * Returns: (transfer full): where @square is and what stands there, for a screen reader
 */
char *
nq_narrate_square (const NqAttacks *attacks, NqSquare square, gboolean with_attacker, guint first)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  const char *content = name_content (board, square);
  guint row = square.row + first;
  guint column = square.column + first;
  g_autofree char *attackers = NULL;

  /* On a huge board, looking for an attacker that is not there would take a while. */
  if (nq_board_has_queen (board, square))
    with_attacker &= nq_attacks_is_attacked (
        attacks, nq_squares_count_before (nq_board_get_queens (board), square));

  if (!with_attacker || (attackers = list_attackers (board, square, first)) == NULL)
    /* Translators: here and in the next, %s is “queen”, “empty” or the like */
    return g_strdup_printf (_ ("Row %u, column %u, %s"), row, column, content);

  return g_strdup_printf (_ ("Row %u, column %u, %s, attacked by %s"), row, column, content,
                          attackers);
}

char *
nq_narrate_locked (NqSquare square)
{
  return g_strdup_printf (_ ("The queen on row %u, column %u is a given, and cannot be moved."),
                          square.row + 1, square.column + 1);
}

/**
 * nq_narrate_cross:
 * @board: after a cross was put on @square or taken off it
 */
char *
nq_narrate_cross (const NqBoard *board, NqSquare square)
{
  return g_strdup_printf (nq_board_has_cross (board, square)
                              ? _ ("Row %u, column %u is crossed out.")
                              : _ ("Cross removed from row %u, column %u."),
                          square.row + 1, square.column + 1);
}

static char *
narrate_attack (NqAttack attack)
{
  guint row = attack.from.row + 1;
  guint column = attack.from.column + 1;
  guint other_row = attack.to.row + 1;
  guint other_column = attack.to.column + 1;

  if (attack.line == NQ_LINE_ROW)
    return g_strdup_printf (_ ("Row %u, column %u attacks row %u, column %u along the row."), row,
                            column, other_row, other_column);

  if (attack.line == NQ_LINE_COLUMN)
    return g_strdup_printf (_ ("Row %u, column %u attacks row %u, column %u along the column."),
                            row, column, other_row, other_column);

  return g_strdup_printf (_ ("Row %u, column %u attacks row %u, column %u diagonally."), row,
                          column, other_row, other_column);
}

/* The sentence that ends a shortened list of attacks. */
static char *
narrate_more_pairs (guint64 n_pairs)
{
  return g_strdup_printf (
      nq_ngettext ("There is %s more attack.", "There are %s more attacks.", n_pairs),
      nq_digits (n_pairs).text);
}

static char *
narrate_attack_among_all (const NqAttacks *attacks, NqAttack attack)
{
  guint64 n_others = nq_attacks_count_pairs (attacks) - 1;
  char *sentence = narrate_attack (attack);

  return n_others > 0 ? nq_join_sentences (sentence, narrate_more_pairs (n_others)) : sentence;
}

static char *
narrate_solved (const NqBoard *board)
{
  guint size = nq_board_get_size (board);

  return g_strdup_printf (nq_ngettext ("Solved: %s queen, and nothing to attack.",
                                       "Solved: %s queens, and none attacks another.", size),
                          nq_digits (size).text);
}

/**
 * nq_narrate_position:
 *
 * Returns: (transfer full): how a game stands, with no move to report
 */
char *
nq_narrate_position (const NqAttacks *attacks, gboolean with_attacks)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  guint to_go;
  NqAttack attack;

  if (with_attacks && nq_attacks_list (attacks, &attack, 1) > 0)
    return narrate_attack_among_all (attacks, attack);

  if (nq_board_get_queens (board).length == 0)
    return g_strdup (_ ("Click a square to place a queen, and again to remove it."));

  to_go = nq_board_count_queens_to_go (board);
  if (nq_attacks_get_verdict (attacks) == NQ_VERDICT_SOLVED)
    return narrate_solved (board);

  if (to_go == 0)
    return g_strdup (_ ("That is enough queens, but no solution. Check tells why."));

  return g_strdup_printf (
      nq_ngettext ("You have %u queen to go.", "You have %u queens to go.", to_go), to_go);
}

/**
 * nq_narrate_move:
 * @attacks: those after the move
 * @square: where a queen was placed or removed
 *
 * Returns: (transfer full): the attack that the move made, or else the move and how the game stands
 */
char *
nq_narrate_move (const NqAttacks *attacks, NqSquare square, gboolean with_attacks)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  guint row = square.row + 1;
  guint column = square.column + 1;
  NqAttack attack;
  char *removal;

  if (nq_attacks_get_verdict (attacks) == NQ_VERDICT_SOLVED)
    return narrate_solved (board);

  if (nq_board_has_queen (board, square))
    {
      if (with_attacks && nq_board_find_attack_from (board, square, &attack))
        return narrate_attack_among_all (attacks, attack);

      return nq_join_sentences (
          g_strdup_printf (_ ("Queen placed on row %u, column %u."), row, column),
          nq_narrate_position (attacks, with_attacks));
    }

  removal = g_strdup_printf (_ ("Queen removed from row %u, column %u."), row, column);

  return nq_board_get_queens (board).length > 0
             ? nq_join_sentences (removal, nq_narrate_position (attacks, with_attacks))
             : removal;
}

static char *
narrate_attacked (const NqAttacks *attacks)
{
  NqAttack listed[MOST_ATTACKS_IN_VERDICT];
  guint64 n_pairs = nq_attacks_count_pairs (attacks);
  /* The closing sentence takes the room of one attack. */
  guint room =
      n_pairs > MOST_ATTACKS_IN_VERDICT ? MOST_ATTACKS_IN_VERDICT - 1 : MOST_ATTACKS_IN_VERDICT;
  guint n_listed = nq_attacks_list (attacks, listed, room);
  char *verdict = g_strdup (_ ("Not a solution."));

  for (guint i = 0; i < n_listed; i++)
    verdict = nq_join_sentences (
        verdict,
        g_strdup_printf (_ ("Row %u, column %u attacks row %u, column %u."), listed[i].from.row + 1,
                         listed[i].from.column + 1, listed[i].to.row + 1, listed[i].to.column + 1));

  return n_pairs > n_listed ? nq_join_sentences (verdict, narrate_more_pairs (n_pairs - n_listed))
                            : verdict;
}

/**
 * nq_narrate_verdict:
 * @outlook: whether the board can be finished, in case it is unfinished and has no attack
 *
 * Returns: (transfer full): the answer to Check
 */
char *
nq_narrate_verdict (const NqAttacks *attacks, NqOutlook outlook)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  NqVerdict verdict = nq_attacks_get_verdict (attacks);
  guint to_go = nq_board_count_queens_to_go (board);

  if (verdict == NQ_VERDICT_SOLVED)
    return narrate_solved (board);
  if (verdict == NQ_VERDICT_ATTACKED)
    return narrate_attacked (attacks);
  if (outlook == NQ_OUTLOOK_IMPOSSIBLE)
    return g_strdup (_ ("No attacks, but this position cannot be finished."));

  return g_strdup_printf (
      outlook == NQ_OUTLOOK_COMPLETABLE
          ? nq_ngettext ("Fine so far: it can be finished, with %s queen to go.",
                         "Fine so far: it can be finished, with %s queens to go.", to_go)
          : nq_ngettext (
                "No attacks, with %s queen to go. Whether it can be finished is not known.",
                "No attacks, with %s queens to go. Whether it can be finished is not known.",
                to_go),
      nq_digits (to_go).text);
}

static void
read_out (GString *text, const NqAttacks *attacks, NqSquares squares, gboolean with_attacks)
{
  guint n_left = squares.length - MIN (squares.length, MOST_SQUARES_READ_OUT);

  for (guint i = 0; i < squares.length - n_left; i++)
    {
      g_autofree char *square = nq_narrate_square (attacks, squares.items[i], with_attacks, 1);

      g_string_append_printf (text, " %s.", square);
    }

  if (n_left == 0)
    return;

  g_string_append_c (text, ' ');
  g_string_append_printf (
      text, nq_ngettext ("%s more is not read out.", "%s more are not read out.", n_left),
      nq_digits (n_left).text);
}

/**
 * nq_narrate_whole_position:
 *
 * Returns: (transfer full): the size, the queens and the crosses, for a screen reader
 */
char *
nq_narrate_whole_position (const NqAttacks *attacks, gboolean with_attacks)
{
  const NqBoard *board = nq_attacks_get_board (attacks);
  NqSquares queens = nq_board_get_queens (board);
  NqDigits size = nq_digits (nq_board_get_size (board));
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   nq_ngettext ("The %s×%s board has %s queen.", "The %s×%s board has %s queens.",
                                queens.length),
                   size.text, size.text, nq_digits (queens.length).text);
  read_out (text, attacks, queens, with_attacks);
  read_out (text, attacks, nq_board_get_crosses (board), FALSE);

  return g_string_free (text, FALSE);
}
