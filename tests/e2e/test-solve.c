/* Tests Solve in the running program: running, stopping, presenting and exploring a search. */

#include "driver.h"

static void
test_one_click_solves_eight_queens (Driver *driver, gconstpointer options)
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
test_stop_escape_and_resize_end_a_run (Driver *driver, gconstpointer options)
{
  activate ("method", "'backtrack'");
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
test_keys_step_a_search_in_full_screen (Driver *driver, gconstpointer options)
{
  press ("F11");
  expect (driver, BUTTON, "Leave Full Screen");
  expect_state ("show-panel", "true");
  press ("Page_Down Right space Left");
  expect_text (driver, "Row 2, column 1 shares a column with row 1.");

  type_size ("4");
  expect_text (driver, "Press Solve to place 4 queens *");
  expect_state ("present", "true");
  type_size ("3");

  press ("Escape");
  expect_focus (driver, "Solve");
  press ("space");
  expect_text (driver, "No solution exists on the 3×3 board.");
  activate ("accept-offer", NULL);
  press ("plus plus plus");
  expect_text (driver, "Row 2 is a dead end, * No solution exists on the 3×3 board.");
  click (driver, BUTTON, "Step Back");
  expect_text (driver, "Step 22 of 23 *");
}

static void
test_copied_program_prints_the_solution (Driver *driver, gconstpointer options)
{
  push (driver, "Code");
  expect_text (driver, "Rows and columns now count from 0, *");
  press ("Page_Down Page_Down");
  expect_text (driver, "Row 1, column 0 shares a column with row 0.");

  press ("ctrl+Return");
  click (driver, BUTTON, "Next Solution");
  expect_text (driver, "Solution 2, after *");
  push (driver, "Copy the Whole Program");
  expect_text (driver, "Program copied; it finds all solutions");
  g_free (run ("xclip -out -selection clipboard | python3 - | grep -qx '3 1 4 2'"));
}

static void
test_size_gives_the_focus_back (Driver *driver, gconstpointer options)
{
  type_size ("5");
  expect_focus (driver, "Solve");
  press ("Page_Down");
  expect_text (driver, "Step 1 *");

  press ("ctrl+l 9 Escape");
  expect_focus (driver, "Solve");
  expect_state ("size", "uint32 5");

  /* The middle of the spin button is its minus. New GTK reports it some pixels up and left. */
  point_at (driver, ATSPI_ROLE_SPIN_BUTTON, "Size");
  use_mouse ("mousemove_relative 9 6 click 1");
  expect_state ("size", "uint32 4");
  expect_focus (driver, "Solve");

  press ("ctrl+shift+c");
  expect_text (driver, "Image copied");
  g_free (run ("xclip -out -selection clipboard -target image/png | head -c 4 | grep -q PNG"));
}

static void
test_clicked_queen_stays_in_the_solution (Driver *driver, gconstpointer options)
{
  point_at (driver, ATSPI_ROLE_TABLE, "Board");
  use_mouse ("click 1");
  expect_focus (driver, "Row 3, column 3, *queen*");
  expect_state ("mode", "'solve'");
  press ("ctrl+Return");
  expect_text (driver, "Solved after *");
  expect_board ("2 5 3 1 4");

  click (driver, BUTTON, "Clear the Position");
  expect_text (driver, "Press Solve to place 5 queens *");
}

static void
test_keys_zoom_and_walk_the_tree (Driver *driver, gconstpointer options)
{
  press ("ctrl+t");
  expect_state ("enlarge-tree", "true");
  expect_text (driver, "152 placements, 4 solutions");

  /* The focus is on Solve, and the keys still zoom the tree and not the board. */
  press ("ctrl+plus");
  expect_sensitive (driver, "Zoom Out of the Tree", TRUE);
  press ("ctrl+0");
  expect_sensitive (driver, "Zoom Out of the Tree", FALSE);

  tab_to (driver, "Search Tree");
  press ("Down Right Down Return");
  expect_board ("2 4 - - - -");

  activate ("all-solutions", NULL);
  expect_text (driver, "*4 solutions*894 tries*");
}

/* On the full screen too, where the arrows would otherwise step. */
static void
test_your_turn_is_played_by_keys (Driver *driver, gconstpointer options)
{
  press ("F11");
  expect (driver, BUTTON, "Leave Full Screen");
  press ("ctrl+u");
  expect_focus (driver, "Row 1, column 1, empty");
  press ("space Down space");
  expect_text (driver, "Row 2, column 1 shares a column with row 1.");
  press ("Right Right space space");
  expect_focus (driver, "Row 2, column 3, empty, tried");
  press ("h h h h h h h h h");
  expect_text (driver, "The board is solved. Right at the first attempt: 2 of 12 moves.");
}

static void
test_lesson_gives_the_size_back (Driver *driver, gconstpointer options)
{
  click (driver, BUTTON, "Learn Backtracking");
  expect_text (driver, "1 of 8: Attacks");
  click (driver, BUTTON, "Show Me");
  click (driver, BUTTON, "Next");
  expect_text (driver, "2 of 8: *");
  expect_state ("size", "uint32 4");

  driver_restart (driver);
  expect_state ("size", "uint32 8");
  activate ("lesson", NULL);
  expect_state ("size", "uint32 4");
  press ("Escape");
  expect_state ("size", "uint32 8");
}

static void
test_huge_board_pans_and_zooms (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Min-Conflicts");
  click (driver, BUTTON, "Solve");
  expect_text (driver, "Solved after *");

  press ("ctrl+g");
  answer_prompt (driver, "76543");
  expect_focus (driver, "Row 76543, column *, queen");

  /* The view is 16 squares across, so 200 px are about seven, and a drag is no click. */
  point_at_square (driver, 0, 0);
  use_mouse ("mousedown 1 mousemove_relative 0 100");
  wait_for_frame (driver);
  use_mouse ("mousemove_relative 0 100 mouseup 1");
  use_mouse ("mousemove_relative -- 0 -200");
  click_slowly (driver);
  expect_focus (driver, "Row 7653?, column *, empty");

  /* The wheel goes out to the whole board, whose middle is far from that row. */
  use_mouse ("click --repeat 30 --delay 20 5 mousemove_relative 0 30");
  click_slowly (driver);
  expect_focus (driver, "Row 5????, column *");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/solve/one-click-solves-eight-queens", "", test_one_click_solves_eight_queens);
  add_test ("/solve/stop-escape-and-resize-end-a-run", "--size 64",
            test_stop_escape_and_resize_end_a_run);
  add_test ("/solve/keys-step-a-search-in-full-screen", "--size 3",
            test_keys_step_a_search_in_full_screen);
  add_test ("/solve/size-gives-the-focus-back", "", test_size_gives_the_focus_back);
  add_test ("/solve/clicked-queen-stays-in-the-solution", "--size 5",
            test_clicked_queen_stays_in_the_solution);
  add_test ("/solve/keys-zoom-and-walk-the-tree", "--size 6", test_keys_zoom_and_walk_the_tree);
  add_test ("/solve/your-turn-is-played-by-keys", "--size 4", test_your_turn_is_played_by_keys);
  add_test ("/solve/lesson-gives-the-size-back", "", test_lesson_gives_the_size_back);
  add_test ("/solve/huge-board-pans-and-zooms", "--size 100000", test_huge_board_pans_and_zooms);
  add_test ("/solve/copied-program-prints-the-solution", "--size 4",
            test_copied_program_prints_the_solution);

  return g_test_run ();
}
