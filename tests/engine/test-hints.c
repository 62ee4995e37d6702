/* Hints lead to a solution, and puzzles have one completion and stable ids. */

#include "boards.h"
#include "nq-hint.h"
#include "nq-puzzle.h"
#include "reference.h"

/* Returns how many take-backs it took. */
static guint
follow_hints (NqBoard *start, guint64 work)
{
  g_autoptr (NqBoard) board = nq_board_ref (start);
  g_autoptr (NqBoard) goal = NULL;
  guint n_take_backs = 0;
  gboolean placing = FALSE;

  while (!nq_board_is_solution (board))
    {
      g_autoptr (NqHint) hint = nq_hint_new (board, goal, (NqEffort){ work });
      g_autoptr (NqBoard) next = NULL;

      g_assert_cmpint (hint->advice, !=, NQ_ADVICE_NONE);
      g_assert_false (nq_board_has_given (board, hint->square));
      g_assert_cmpint (nq_board_has_queen (board, hint->square), ==,
                       hint->advice == NQ_ADVICE_TAKE_BACK_QUEEN);
      g_assert_cmpint (nq_board_has_cross (board, hint->square), ==,
                       hint->advice == NQ_ADVICE_TAKE_BACK_CROSS);

      /* Once it places, it never takes back again, so this loop ends. */
      g_assert_true (!placing || hint->advice <= NQ_ADVICE_CROSS_OUT);
      placing = hint->advice <= NQ_ADVICE_CROSS_OUT;
      n_take_backs += !placing;

      next = hint->advice == NQ_ADVICE_TAKE_BACK_CROSS || hint->advice == NQ_ADVICE_CROSS_OUT
                 ? nq_board_toggle_cross (board, hint->square)
                 : nq_board_toggle_queen (board, hint->square);
      nq_board_replace (&board, next);
      nq_board_replace (&goal, hint->goal);
    }

  return n_take_backs;
}

static guint
count_fewest_take_backs (const NqBoard *board)
{
  g_autoptr (NqBoard) givens =
      nq_board_new (nq_board_get_size (board), nq_board_get_givens (board));
  g_autoptr (GPtrArray) solutions = reference_select (givens, FALSE);
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < solutions->len; i++)
    {
      NqSquares queens = nq_board_get_queens (solutions->pdata[i]);
      guint count = nq_board_get_queens (board).length;

      for (guint j = 0; j < queens.length; j++)
        count += (guint) (nq_board_has_cross (board, queens.items[j]) -
                          nq_board_has_queen (board, queens.items[j]));
      fewest = MIN (fewest, count);
    }

  return fewest;
}

static void
test_hints_end_in_a_solution (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < 240; i++)
    {
      guint size = 4 + i % 6;
      g_autoptr (NqBoard) marked = board_with_marks (random, size, i / 6 % 8, i % 7);
      NqSquares queens = nq_board_get_queens (marked);
      g_autoptr (NqBoard) board = nq_board_new_full (
          size, queens, (NqSquares){ queens.items, MIN (queens.length, i % 5 == 0) },
          nq_board_get_crosses (marked), NULL);
      guint fewest = count_fewest_take_backs (board);

      if (fewest < G_MAXUINT)
        g_assert_cmpuint (follow_hints (board, NQ_UNLIMITED_WORK), ==, fewest);
      else
        {
          g_autoptr (NqHint) hint = nq_hint_new (board, NULL, (NqEffort){ NQ_UNLIMITED_WORK });

          g_assert_cmpint (hint->advice, ==, NQ_ADVICE_NONE);
          g_assert_cmpint (hint->outlook, ==, NQ_OUTLOOK_IMPOSSIBLE);
        }
    }
}

static void
test_finish_large_boards_with_few_take_backs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (guint size = 20; size <= 128; size += 54)
    {
      g_autoptr (NqBoard) board = board_with_marks (random, size, size * 4 / 5, size / 4);

      g_assert_cmpuint (follow_hints (board, NQ_UNLIMITED_WORK), <, size / 2);
    }
}

static void
test_finish_an_undecided_board (void)
{
  g_autoptr (NqBoard) board = board_from_columns (
      "2 4 1 8 5 11 6 15 12 19 3 18 21 - - - - - - - - - - - - - - - - - - - - -");
  g_autoptr (NqHint) hint = nq_hint_new (board, NULL, (NqEffort){ NQ_WORK_PER_MS });

  g_assert_cmpint (hint->outlook, ==, NQ_OUTLOOK_UNDECIDED);
  g_assert_cmpint (hint->advice, ==, NQ_ADVICE_TAKE_BACK_QUEEN);
  g_assert_cmpuint (follow_hints (board, NQ_WORK_PER_MS), >, 0);
}

static guint
find_only_safe_square (const NqBoard *board, NqFill fill, guint line, NqSquare *found)
{
  NqSquares queens = nq_board_get_queens (board);
  guint count = 0;

  for (guint place = 0; place < nq_board_get_size (board); place++)
    {
      NqSquare square = nq_square_on_line (fill, line, place);
      gboolean safe = !nq_board_has_queen (board, square);

      for (guint i = 0; i < queens.length; i++)
        safe &= !reference_attacks (queens.items[i], square);
      if (safe && ++count == 1)
        *found = square;
    }

  return count == 1;
}

static gboolean
is_easy (const NqBoard *board)
{
  NqSquare square;

  for (guint i = 0; i < 2 * nq_board_get_size (board); i++)
    if (find_only_safe_square (board, i % 2, i / 2, &square))
      {
        g_autoptr (NqBoard) next = nq_board_toggle_queen (board, square);

        return is_easy (next);
      }

  return nq_board_is_solution (board);
}

static guint
count_completions (const NqBoard *board)
{
  g_autoptr (NqBoard) completion = NULL;
  guint count =
      nq_complete (board, &(NqEffort){ NQ_UNLIMITED_WORK }, &completion) == NQ_OUTLOOK_COMPLETABLE;

  for (guint row = 0; row < nq_board_get_size (board) && completion != NULL; row++)
    if (!nq_board_has_queen_in_row (board, row))
      {
        g_autoptr (NqBoard) other =
            nq_board_toggle_cross (board, nq_board_get_queens (completion).items[row]);

        count +=
            nq_complete (other, &(NqEffort){ NQ_UNLIMITED_WORK }, NULL) == NQ_OUTLOOK_COMPLETABLE;
      }

  return count;
}

static void
test_have_one_completion (void)
{
  for (guint size = 5; size <= NQ_MAX_PUZZLE_SIZE; size++)
    for (guint i = 0; i < (size < 10 ? 40 : 4); i++)
      {
        g_autoptr (NqBoard) puzzle = nq_puzzle_new ((NqPuzzleId){ size, i % 2, i }, NQ_NO_PROGRESS);

        g_assert_cmpuint (nq_board_get_givens (puzzle).length, ==,
                          nq_board_get_queens (puzzle).length);
        g_assert_cmpuint (count_completions (puzzle), ==, 1);
        g_assert_cmpint (is_easy (puzzle), ==, i % 2 == NQ_DIFFICULTY_EASY);
      }
}

/* By trying every set of givens. */
static void
test_tiny_sizes_have_one_if_any_exists (void)
{
  for (guint size = 1; size <= 4; size++)
    {
      g_autoptr (GPtrArray) solutions = reference_list_solutions (size);
      gboolean exists[2] = { FALSE, FALSE };

      for (guint i = 0; i < solutions->len << size; i++)
        {
          NqSquare givens[4];
          guint n_givens = 0;
          g_autoptr (NqBoard) board = NULL;

          for (guint row = 0; row < size; row++)
            if (i >> row & 1)
              givens[n_givens++] = nq_board_get_queens (solutions->pdata[i >> size]).items[row];
          board = nq_board_new (size, (NqSquares){ givens, n_givens });
          exists[!is_easy (board)] |= count_completions (board) == 1;
        }

      for (NqDifficulty difficulty = 0; difficulty < 2; difficulty++)
        {
          g_autoptr (NqBoard) puzzle =
              nq_puzzle_new ((NqPuzzleId){ size, difficulty }, NQ_NO_PROGRESS);

          g_assert_cmpint (puzzle != NULL, ==, exists[difficulty]);
        }
    }
}

/* Ids are printed on worksheets: these must be the same in every release. */
static void
test_ids_are_stable (void)
{
  g_autoptr (NqBoard) easy =
      nq_puzzle_new ((NqPuzzleId){ 10, NQ_DIFFICULTY_EASY, 1850 }, NQ_NO_PROGRESS);
  g_autoptr (NqBoard) hard =
      nq_puzzle_new ((NqPuzzleId){ 24, NQ_DIFFICULTY_HARD, 1850 }, NQ_NO_PROGRESS);
  g_autoptr (NqBoard) medium =
      nq_puzzle_new ((NqPuzzleId){ 10, NQ_DIFFICULTY_MEDIUM, 1850 }, NQ_NO_PROGRESS);
  g_autoptr (NqBoard) tricky =
      nq_puzzle_new ((NqPuzzleId){ 10, NQ_DIFFICULTY_TRICKY, 1850 }, NQ_NO_PROGRESS);

  assert_columns (medium, "3 - 8 1 - 7 - - - -");
  assert_columns (tricky, "- 7 - 1 - - - - - 9");
  assert_columns (easy, "3 - 8 1 - 7 - - - 5");
  assert_columns (hard, "15 20 - - - 3 5 11 - 21 - - 4 - - 23 19 - 24 - 14 - 2 13");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/hints/end-in-a-solution", test_hints_end_in_a_solution);
  g_test_add_func ("/hints/finish-large-boards-with-few-take-backs",
                   test_finish_large_boards_with_few_take_backs);
  g_test_add_func ("/hints/finish-an-undecided-board", test_finish_an_undecided_board);
  g_test_add_func ("/puzzles/have-one-completion", test_have_one_completion);
  g_test_add_func ("/puzzles/tiny-sizes-have-one-if-any-exists",
                   test_tiny_sizes_have_one_if_any_exists);
  g_test_add_func ("/puzzles/ids-are-stable", test_ids_are_stable);

  return g_test_run ();
}
