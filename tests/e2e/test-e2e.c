#include "cases.h"
#include "driver.h"

#define BUTTON ATSPI_ROLE_PUSH_BUTTON
#define TAB ATSPI_ROLE_PAGE_TAB

static void
test_solve_with_one_click (Driver *driver, gconstpointer options)
{
  expect (driver, ATSPI_ROLE_SPIN_BUTTON, "Size");
  expect (driver, ATSPI_ROLE_TABLE, "Board");
  expect_focus (driver, "Solve");

  click (driver, BUTTON, "Solve");
  expect_text (driver, "Solved after 876 tries, 113 placements and 105 backtracks.");

  /* Q walks from queen to queen, so this reads the board itself. */
  press ("ctrl+g");
  answer_prompt (driver, "1");
  for (int row = 1; row <= 8; row++)
    {
      g_autofree char *queen =
          g_strdup_printf ("Row %d, column %c, queen", row, "15863724"[row - 1]);

      expect_focus (driver, queen);
      press ("q");
    }

  type_size ("3");
  press ("ctrl+Return");
  expect_text (driver, "No solution exists on the 3×3 board.");
}

static void
test_interrupt_a_run (Driver *driver, gconstpointer options)
{
  click (driver, BUTTON, "Solve");
  click (driver, BUTTON, "Stop");
  expect_text (driver, "Stopped after *");

  expect_focus (driver, "Solve");
  press ("space");
  expect (driver, BUTTON, "Stop");
  press ("Escape");
  expect_text (driver, "Stopped after *");

  press ("ctrl+Return");
  expect (driver, BUTTON, "Stop");
  type_size ("63");
  expect_text (driver, "Press Solve to place 63 queens *");

  /* The window is closed while this one runs. */
  press ("ctrl+Return");
  expect (driver, BUTTON, "Stop");
}

static void
test_lecture (Driver *driver, gconstpointer options)
{
  press ("F11");
  expect (driver, BUTTON, "Leave Full Screen");
  press ("Page_Down Page_Down Page_Down Page_Up");
  expect_text (driver, "Row 2, column 1 is attacked along the column by the queen in row 1.");

  press ("Escape");
  expect_focus (driver, "Solve");
  press ("space");
  click (driver, BUTTON, "Watch Why");
  press ("plus plus plus");
  expect_text (driver, "Row 2 is a dead end, * No solution exists on the 3×3 board.");
  click (driver, BUTTON, "Step Back");
  expect_text (driver, "Step 22 of 23");
}

static void
test_huge_board (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Backtracking takes sizes up to 64.");
  click (driver, BUTTON, "Use Min-Conflicts");
  expect_text (driver, "Solved after *");

  press ("ctrl+g");
  answer_prompt (driver, "76543");
  expect_focus (driver, "Row 76543, column *, queen");

  /* The view is 16 squares across, so 200 px are about seven, and a drag is no click. */
  point_at_square (driver, 0, 0);
  use_mouse ("mousedown 1 mousemove_relative 0 100 sleep 0.1 mousemove_relative 0 100 mouseup 1");
  use_mouse ("mousemove_relative -- 0 -200 sleep 0.2 click 1");
  expect_focus (driver, "Row 7653?, column *, empty");

  /* The wheel goes out to the whole board, whose middle is far from that row. */
  use_mouse ("click --repeat 30 --delay 20 5 mousemove_relative 0 10 sleep 0.2 click 1");
  expect_focus (driver, "Row 5????, column *");
}

static void
test_play_with_the_pointer (Driver *driver, gconstpointer options)
{
  click (driver, TAB, "Play");
  expect_focus (driver, "Row 1, column 1, empty");
  click_square (driver, 0, 4);
  expect_focus (driver, "Row 1, column 5, queen");
  click_square (driver, 2, 2);
  expect_focus (driver, "Row 3, column 7, queen, attacked by row 1");
  expect_text (driver, "Row 3, column 7 attacks row 1, column 5 diagonally.");

  click_square (driver, 0, 0);
  expect_focus (driver, "Row 3, column 7, empty");
  click (driver, BUTTON, "Check");
  expect_text (driver, "Fine so far, with 7 queens to go.");

  click (driver, BUTTON, "Undo");
  click (driver, BUTTON, "Check");
  expect_text (driver, "Not a solution. Row 1, column 5 attacks row 3, column 7.");
}

static void
test_play_with_keys (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Row 1, column 1, empty");
  press ("Up Left space Right Return");
  expect_text (driver, "Row 1, column 2 attacks row 1, column 1 along the row.");

  press ("Home space Down End Right space Down Home space ctrl+Return");
  expect_text (driver, "Fine so far, with 1 queen to go.");

  press ("Down Down Right Right space");
  expect_text (driver, "Solved: 4 queens, and none attacks another.");
  press ("ctrl+z");
  expect_focus (driver, "Row 4, column 3, empty");

  /* One Tab stop. */
  press ("Tab");
  expect_focus (driver, "Undo");
}

static void
test_browse (Driver *driver, gconstpointer options)
{
  press ("alt+3");
  expect_text (driver, "Solution 1 of 92.");
  click (driver, BUTTON, "Next");
  expect_text (driver, "Solution 2 of 92.");
  press ("Page_Down Page_Down Page_Up");
  expect_text (driver, "Solution 3 of 92.");

  click (driver, BUTTON, "Last");
  expect_text (driver, "Solution 92 of 92.");
  press ("Page_Up");
  expect_text (driver, "Solution 91 of 92.");
  click (driver, BUTTON, "Previous");
  expect_text (driver, "Solution 90 of 92.");
  click (driver, BUTTON, "First");
  expect_text (driver, "Solution 1 of 92.");

  press ("ctrl+g");
  answer_prompt (driver, "75");
  expect_text (driver, "Solution 75 of 92.");
  push (driver, "Mirrored Left to Right");
  expect_text (driver, "Solution 18 of 92.");
  click (driver, BUTTON, "Open in Play");
  click (driver, BUTTON, "Find in Browse");
  expect_text (driver, "Solution 18 of 92.");
}

static void
test_crosses (Driver *driver, gconstpointer options)
{
  point_at_square (driver, 1, 1);
  use_mouse ("click 3");
  expect_focus (driver, "Row 2, column 2, crossed out");

  point_at_square (driver, 1, 1);
  use_mouse ("mousedown 1");
  expect_focus (driver, "Row 3, column 3, crossed out");
  use_mouse ("mouseup 1");

  press ("Right x");
  expect_focus (driver, "Row 3, column 4, crossed out");
  press ("Left");
  expect_focus (driver, "Row 3, column 3, crossed out");
}

static void
test_nothing_is_lost (Driver *driver, gconstpointer options)
{
  push (driver, "Enter ID…");
  answer_prompt (driver, "6h-1p");
  expect_text (driver, "A hard puzzle: there is exactly one way to add 5 queens.");
  click (driver, BUTTON, "Finish From Here");
  expect_text (driver, "Solved: *");

  driver_kill_and_relaunch (driver, "game 6 at 2");
  expect_text (driver, "Solved: 6 queens, *");
  expect_text (driver, "6H-1P");
  press ("ctrl+z");
  expect_text (driver, "5 queens to go.");
}

static void
test_sizes (Driver *driver, gconstpointer options)
{
  type_size ("8x");
  expect_text (driver, "The size must be a whole number from 1 to *, not “8x”.");
  expect_text (driver, "Click a square *");

  type_size ("129");
  expect_text (driver, "Play takes sizes up to 128.");
  click (driver, BUTTON, "*Use Size 128");
  expect_text (driver, "0 of 128");
}

static void
test_second_launch (Driver *driver, gconstpointer options)
{
  g_autoptr (GSubprocess) second = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), "--size=6", "--mode=browse", NULL);

  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  expect_text (driver, "Solution 1 of 4.*");
}

static void
test_marking (Driver *driver, gconstpointer options)
{
  g_autofree char *path = get_case_path ("boards/homework-7.txt");
  g_autoptr (GSubprocess) second =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("NQUEENS"), path, NULL);

  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  expect_text (
      driver,
      "40 boards: 38 good, 1 repeat, 1 with attacks. 2 solutions are missing: numbers 18, 19.");
  expect_text (driver, "Board 39 repeats board 5.*");
  tab_to (driver, "Faults only");
  press ("space");
  expect_text (driver, "Board 40: *");
  press ("Tab Down");
  expect_text (driver, "Board 40 of 40. Row 1, column 1 attacks *");
}

static void
test_copy_and_paste (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 4.*");
  press ("ctrl+c");
  expect_text (driver, "Board copied");
  type_size ("9");
  expect_text (driver, "Solution 1 of 352.*");
  press ("alt+1 ctrl+v");
  expect_text (driver, "Read as 6×6, a grid of squares. Solved: *");
}

static void
test_bad_options (void)
{
  static const char *const options[] = { "--size=0", "--size=abc", "--size=10000001",
                                         "--mode=chess", "a b" };

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (GSubprocess) process = g_subprocess_new (
          G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh", "-c", "\"$NQUEENS\" $0", options[i], NULL);
      g_autofree char *err = NULL;

      g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &err, NULL));
      g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 2);
      g_assert_cmpstr (strchr (err, '\n'), ==, "\n");
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    const char *options;
    void (*run) (Driver *driver, gconstpointer options);
  } tests[] = {
    { "/e2e/solve-with-one-click", "", test_solve_with_one_click },
    { "/e2e/interrupt-a-run", "--size 64", test_interrupt_a_run },
    { "/e2e/lecture", "--size 3", test_lecture },
    { "/e2e/huge-board", "--size 100000", test_huge_board },
    { "/e2e/play-with-the-pointer", "", test_play_with_the_pointer },
    { "/e2e/play-with-keys", "--size 4 --mode play", test_play_with_keys },
    { "/e2e/browse", "", test_browse },
    { "/e2e/crosses", "--mode play", test_crosses },
    { "/e2e/nothing-is-lost", "--mode play", test_nothing_is_lost },
    { "/e2e/sizes", "--mode play", test_sizes },
    { "/e2e/second-launch", "", test_second_launch },
    { "/e2e/marking", "", test_marking },
    { "/e2e/copy-and-paste", "--size 6 --mode browse", test_copy_and_paste },
  };

  g_test_init (&argc, &argv, NULL);
  atspi_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Driver, tests[i].options, driver_launch, tests[i].run, driver_close);
  g_test_add_func ("/e2e/bad-options", test_bad_options);

  return g_test_run ();
}
