/* Tests the sentences that describe boards, moves, squares, texts read and a solver's bugs. */

#include "boards.h"
#include "nq-narrate-board.h"
#include "nq-narrate-cause.h"
#include "nq-narrate-marking.h"
#include "nq-narrate-reading.h"
#include "nq-reader.h"

static NqAttacks *
attacks_of (guint size, const char *pairs)
{
  g_autoptr (NqBoard) board = board_from_pairs (size, pairs);

  return nq_attacks_new (board);
}

static void
test_verdict_names_attacks_or_queens_to_go (void)
{
  static const char *const cases[][2] = {
    { "", "Fine so far: it can be finished, with 4 queens to go." },
    { "1,2 2,4 3,1", "Fine so far: it can be finished, with 1 queen to go." },
    { "1,2 2,4 3,1 4,3", "Solved: 4 queens, and none attacks another." },
    { "1,1 3,3", "Not a solution. Row 1, column 1 attacks row 3, column 3." },
    { "1,1 1,2 1,3 1,4", "Not a solution. Row 1, column 1 attacks row 1, column 2. "
                         "Row 1, column 1 attacks row 1, column 3. There are 4 more attacks." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqAttacks) attacks = attacks_of (4, cases[i][0]);

      assert_new_string (nq_narrate_verdict (attacks, NQ_OUTLOOK_COMPLETABLE), cases[i][1]);
      if (i == 0)
        assert_new_string (
            nq_narrate_verdict (attacks, NQ_OUTLOOK_UNDECIDED),
            "No attacks, with 4 queens to go. Whether it can be finished is not known.");
    }
}

/* Each move is on row 3, column 3. */
static void
test_move_is_told_with_its_attacks (void)
{
  static const char *const cases[][2] = {
    { "3,3", "Queen placed on row 3, column 3. You have 7 queens to go." },
    { "", "Queen removed from row 3, column 3." },
    { "3,3 3,8", "Row 3, column 3 attacks row 3, column 8 along the row." },
    { "3,3 7,3", "Row 3, column 3 attacks row 7, column 3 along the column." },
    { "1,2 1,5 3,3",
      "Row 3, column 3 attacks row 1, column 5 diagonally. There is 1 more attack." },
    { "1,1 1,2", "Queen removed from row 3, column 3. "
                 "Row 1, column 1 attacks row 1, column 2 along the row." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqAttacks) attacks = attacks_of (8, cases[i][0]);

      assert_new_string (nq_narrate_move (attacks, (NqSquare){ 2, 2 }, TRUE), cases[i][1]);
    }
}

static void
test_square_names_its_attackers (void)
{
  g_autoptr (NqAttacks) attacks = attacks_of (8, "1,3 3,5 7,2 7,8 8,4");

  assert_new_string (nq_narrate_square (attacks, (NqSquare){ 0, 0 }, FALSE, 1),
                     "Row 1, column 1, empty");
  assert_new_string (nq_narrate_square (attacks, (NqSquare){ 7, 3 }, TRUE, 1),
                     "Row 8, column 4, queen");
  assert_new_string (nq_narrate_square (attacks, (NqSquare){ 2, 4 }, TRUE, 1),
                     "Row 3, column 5, queen, attacked by row 1, column 3");
  assert_new_string (nq_narrate_square (attacks, (NqSquare){ 6, 1 }, TRUE, 1),
                     "Row 7, column 2, queen, attacked by row 7, column 8");
  assert_new_string (nq_narrate_square (attacks, (NqSquare){ 6, 2 }, TRUE, 1),
                     "Row 7, column 3, empty, attacked by row 1, column 3; row 7, column 2; "
                     "row 7, column 8; row 8, column 4");
}

static void
test_reading_names_size_and_format (void)
{
  static const char *const cases[][2] = {
    { "1 3 0 2", "Read as 4×4, a column for each row, counted from 0." },
    { "Answers\nQ.\n..\n\n.Q\n..\n",
      "Read as 2 boards of 2×2, a grid of squares. Skipped 1 line of other text." },
    { "0 1\n0 0\n{\"n\":3,\"queens\":[]}",
      "Read as 2 boards of mixed sizes, a matrix with 1 for a queen; JSON." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqReading) reading = nq_read_boards (cases[i][0], strlen (cases[i][0]),
                                                      (NqReadingHints){ 0 }, NQ_NO_PROGRESS, NULL);

      assert_new_string (nq_narrate_reading (reading), cases[i][1]);
    }
}

static void
test_marking_summary_counts_boards_by_size (void)
{
  static const char *const cases[][3] = {
    { "4 3 2 1", "1 2 3 4", "2 boards: 0 good, 2 with attacks." },
    { "4 3 2 1", "2 4 1 3", "2 boards: 1 good, 1 with attacks." },
    { "2 4 1 3", "1 2 3", "N=4, 1 board: 1 good.\nN=3, 1 board: 0 good, 1 with attacks." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) boards = nq_board_array_new ();
      g_autoptr (NqMarking) marking = NULL;

      g_ptr_array_add (boards, board_from_columns (cases[i][0]));
      g_ptr_array_add (boards, board_from_columns (cases[i][1]));
      marking = nq_marking_new (boards, NULL, FALSE, NQ_NO_PROGRESS);
      assert_new_string (nq_narrate_marking (marking), cases[i][2]);
    }
}

typedef enum
{
  BUG_SKIPS_FIRST,
  BUG_ONLY_FIRST,
  BUG_SKIPS_PREVIOUS,
  BUG_ONLY_PREVIOUS,
  BUG_STARTS_LATE,
} Bug;

/* A student's solver for N=5. */
static void
print_boards (Bug bug, int *columns, int row, GString *text)
{
  if (row == 5)
    g_string_append_printf (text, "%d %d %d %d %d\n", columns[0], columns[1], columns[2],
                            columns[3], columns[4]);

  for (int column = bug == BUG_STARTS_LATE && row == 0 ? 2 : 1; row < 5 && column <= 5; column++)
    {
      int first = bug == BUG_SKIPS_FIRST ? 1 : bug == BUG_ONLY_PREVIOUS ? MAX (row - 1, 0) : 0;
      int end = bug == BUG_ONLY_FIRST ? MIN (row, 1) : row - (bug == BUG_SKIPS_PREVIOUS);
      gboolean safe = TRUE;

      for (int i = first; i < end; i++)
        safe &= columns[i] != column && ABS (columns[i] - column) != row - i;

      columns[row] = column;
      if (safe)
        print_boards (bug, columns, row + 1, text);
    }
}

static void
test_loop_bugs_are_named_from_the_output (void)
{
  static const char *const sentences[][2] = {
    { "The safety test skips the queen of the first row.",
      "The safety test skips the queen of the first column." },
    { "The safety test looks only at the queen of the first row.",
      "The safety test looks only at the queen of the first column." },
    { "The safety test skips the queen of the previous row.",
      "The safety test skips the queen of the previous column." },
    { "The safety test looks only at the queen of the previous row.",
      "The safety test looks only at the queen of the previous column." },
    { "Row 1, column 1 is never tried.", "Row 1, column 1 is never tried." },
  };

  for (Bug bug = 0; bug <= BUG_STARTS_LATE; bug++)
    for (NqFill fill = NQ_FILL_ROWS; fill <= NQ_FILL_COLUMNS; fill++)
      {
        g_autoptr (GString) text = g_string_new (NULL);
        g_autoptr (NqReading) reading = NULL;
        g_autoptr (NqHomework) homework = NULL;

        print_boards (bug, (int[5]){ 0 }, 0, text);
        reading = nq_read_text (text->str, text->len, (NqReadingHints){ .fill = fill },
                                NQ_NO_PROGRESS, NULL);
        homework = nq_homework_new (reading, NQ_DEMAND_ALL, FALSE, NQ_NO_PROGRESS, NULL);
        assert_new_string (nq_narrate_cause (homework), sentences[bug][fill]);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/narration/verdict-names-attacks-or-queens-to-go",
                   test_verdict_names_attacks_or_queens_to_go);
  g_test_add_func ("/narration/move-is-told-with-its-attacks", test_move_is_told_with_its_attacks);
  g_test_add_func ("/narration/square-names-its-attackers", test_square_names_its_attackers);
  g_test_add_func ("/narration/reading-names-size-and-format", test_reading_names_size_and_format);
  g_test_add_func ("/narration/marking-summary-counts-boards-by-size",
                   test_marking_summary_counts_boards_by_size);
  g_test_add_func ("/narration/loop-bugs-are-named-from-the-output",
                   test_loop_bugs_are_named_from_the_output);

  return g_test_run ();
}
