/* Boards, the attacks on them against a look at every pair, and the grades of a list of boards. */

#include "boards.h"
#include "nq-attacks.h"
#include "nq-limits.h"
#include "nq-marking.h"
#include "reference.h"

static void
test_sorts_queens (void)
{
  g_autoptr (NqBoard) board = board_from_pairs (4, "3,1 1,4 3,1 1,2");

  assert_new_string (describe_queens (board), "4: 1,2 1,4 3,1");
}

static void
test_toggling_leaves_the_old_board (void)
{
  g_autoptr (NqBoard) board = board_from_pairs (4, "1,2 3,1");
  g_autoptr (NqBoard) added = nq_board_toggle_queen (board, (NqSquare){ 0, 3 });
  g_autoptr (NqBoard) removed = nq_board_toggle_queen (added, (NqSquare){ 0, 1 });

  assert_new_string (describe_queens (board), "4: 1,2 3,1");
  assert_new_string (describe_queens (added), "4: 1,2 1,4 3,1");
  assert_new_string (describe_queens (removed), "4: 1,4 3,1");
}

static NqLine
name_line (NqSquare earlier, NqSquare later)
{
  if (earlier.row == later.row)
    return NQ_LINE_ROW;

  if (earlier.column == later.column)
    return NQ_LINE_COLUMN;

  return earlier.column < later.column ? NQ_LINE_FALLING : NQ_LINE_RISING;
}

static void
compare_with_all_pairs (NqBoard *board)
{
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqSquares queens = nq_board_get_queens (board);
  g_autofree NqAttack *listed = g_new0 (NqAttack, (gsize) queens.length * queens.length + 1);
  guint n_listed = nq_attacks_list (attacks, listed, queens.length * queens.length);
  gboolean full = queens.length == nq_board_get_size (board);
  guint n_pairs = 0;

  for (guint i = 0; i < queens.length; i++)
    {
      gboolean attacked = FALSE;
      NqAttack nearest;

      for (guint j = 0; j < queens.length; j++)
        {
          if (i == j || !reference_attacks (queens.items[i], queens.items[j]))
            continue;

          attacked = TRUE;
          if (j < i)
            continue;

          g_assert_true (nq_square_equal (listed[n_pairs].from, queens.items[i]));
          g_assert_true (nq_square_equal (listed[n_pairs].to, queens.items[j]));
          g_assert_cmpint (listed[n_pairs].line, ==, name_line (queens.items[i], queens.items[j]));
          n_pairs++;
        }

      g_assert_cmpint (nq_attacks_is_attacked (attacks, i), ==, attacked);
      g_assert_cmpint (nq_board_find_attack_from (board, queens.items[i], &nearest), ==, attacked);
    }

  g_assert_cmpuint (n_listed, ==, n_pairs);
  g_assert_cmpuint (nq_attacks_count_pairs (attacks), ==, n_pairs);
  g_assert_cmpint (nq_board_is_solution (board), ==, full && n_pairs == 0);
  g_assert_cmpint (nq_attacks_get_verdict (attacks), ==,
                   n_pairs > 0 ? NQ_VERDICT_ATTACKED
                   : full      ? NQ_VERDICT_SOLVED
                               : NQ_VERDICT_UNFINISHED);
}

static void
test_match_all_pairs_on_random_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 3000; i++)
    {
      g_autoptr (NqBoard) board = board_at_random (random, i % 10 == 0 ? 70 : 9, FALSE);

      compare_with_all_pairs (board);
    }
}

/* Random boards are hardly ever this close to right. */
static void
test_match_all_pairs_near_solutions (void)
{
  g_autoptr (GPtrArray) solutions = reference_list_solutions (7);

  for (guint i = 0; i < solutions->len; i++)
    {
      NqBoard *solution = g_ptr_array_index (solutions, i);
      g_autoptr (NqBoard) lifted =
          nq_board_toggle_queen (solution, nq_board_get_queens (solution).items[i % 7]);

      for (guint square = 0; square < 49; square++)
        {
          g_autoptr (NqBoard) moved =
              nq_board_toggle_queen (lifted, (NqSquare){ square / 7, square % 7 });

          compare_with_all_pairs (moved);
        }
    }
}

static void
test_finds_the_nearest_attacker (void)
{
  g_autoptr (NqBoard) board = board_from_pairs (8, "1,1 4,8 5,5 6,2");
  NqAttack attack;

  g_assert_true (nq_board_find_attack_from (board, (NqSquare){ 3, 3 }, &attack));
  g_assert_true (nq_square_equal (attack.to, (NqSquare){ 4, 4 }));
  g_assert_cmpint (attack.line, ==, NQ_LINE_FALLING);
}

static void
test_counts_billions_of_pairs_on_one_diagonal (void)
{
  const guint n_queens = 100000;
  g_autofree NqSquare *queens = g_new (NqSquare, n_queens);
  g_autoptr (NqBoard) board = NULL;
  g_autoptr (NqAttacks) attacks = NULL;
  NqAttack first[2];
  guint next;

  for (guint i = 0; i < n_queens; i++)
    queens[i] = (NqSquare){ i, i };
  board = nq_board_new (NQ_MAX_SIZE, (NqSquares){ queens, n_queens });
  attacks = nq_attacks_new (board);

  g_assert_cmpuint (nq_attacks_count_pairs (attacks), ==, G_GUINT64_CONSTANT (4999950000));
  g_assert_cmpuint (nq_attacks_list (attacks, first, 2), ==, 2);
  g_assert_cmpuint (first[1].to.row, ==, 2);
  g_assert_true (nq_attacks_get_neighbour (attacks, 7, NQ_LINE_FALLING, &next));
  g_assert_cmpuint (next, ==, 8);
  g_assert_false (nq_attacks_get_neighbour (attacks, 7, NQ_LINE_RISING, &next));
}

static void
test_grades_boards_and_finds_the_missing (void)
{
  static const char *const lists[] = { "2 4 1 3", "1 2 3 4", "2 - - -", "1", "2 4 1 3", "1 2 3 4" };
  static const NqGrade grades[] = { NQ_GRADE_GOOD, NQ_GRADE_ATTACKED, NQ_GRADE_UNFINISHED,
                                    NQ_GRADE_GOOD, NQ_GRADE_REPEAT,   NQ_GRADE_ATTACKED };
  g_autoptr (GPtrArray) boards = nq_board_array_new ();
  g_autoptr (NqBoard) missing = board_from_columns ("3 1 4 2");
  g_autoptr (NqMarking) marking = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    g_ptr_array_add (boards, board_from_columns (lists[i]));
  marking = nq_marking_new (boards, NULL, FALSE, NQ_NO_PROGRESS);

  for (guint i = 0; i < G_N_ELEMENTS (grades); i++)
    g_assert_cmpint (marking->marks[i].grade, ==, grades[i]);
  g_assert_cmpuint (marking->marks[4].original, ==, 0);
  g_assert_cmpuint (marking->counts[NQ_GRADE_ATTACKED], ==, 2);

  nq_marking_find_missing (marking, 4, NQ_NO_PROGRESS);
  g_assert_cmpuint (marking->missing->len, ==, 1);
  g_assert_cmpuint (g_array_index (marking->missing, NqMissing, 0).number, ==, 2);
  g_assert_true (
      nq_board_equal_queens (g_array_index (marking->missing, NqMissing, 0).solution, missing));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/sorts-queens", test_sorts_queens);
  g_test_add_func ("/board/toggling-leaves-the-old-board", test_toggling_leaves_the_old_board);
  g_test_add_func ("/attacks/match-all-pairs-on-random-boards",
                   test_match_all_pairs_on_random_boards);
  g_test_add_func ("/attacks/match-all-pairs-near-solutions", test_match_all_pairs_near_solutions);
  g_test_add_func ("/attacks/finds-the-nearest-attacker", test_finds_the_nearest_attacker);
  g_test_add_func ("/attacks/counts-billions-of-pairs-on-one-diagonal",
                   test_counts_billions_of_pairs_on_one_diagonal);
  g_test_add_func ("/marking/grades-boards-and-finds-the-missing",
                   test_grades_boards_and_finds_the_missing);

  return g_test_run ();
}
