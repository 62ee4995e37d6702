/* Tests Play in the running program: queens, crosses and puzzles, by pointer and by keys. */

#include "driver.h"

static void
test_clicks_place_and_remove_queens (Driver *driver, gconstpointer options)
{
  click (driver, TAB, "Play");
  expect_focus (driver, "Row 1, column 1, empty");
  click_square (driver, 0, 4);
  expect_focus (driver, "Row 1, column 5, queen");
  click_square (driver, 2, 2);
  expect_focus (driver, "Row 3, column 7, queen, attacked by row 1, column 5");
  expect_text (driver, "Row 3, column 7 attacks row 1, column 5 diagonally.");

  click_square (driver, 0, 0);
  expect_focus (driver, "Row 3, column 7, empty");
  click (driver, BUTTON, "Check");
  expect_text (driver, "Fine so far: it can be finished, with 7 queens to go.");

  click (driver, BUTTON, "Undo");
  click (driver, BUTTON, "Check");
  expect_text (driver, "Not a solution. Row 1, column 5 attacks row 3, column 7.");
}

static void
test_keys_alone_solve_a_board (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Row 1, column 1, empty");
  press ("Up Left space Right Return");
  expect_text (driver, "Row 1, column 2 attacks row 1, column 1 along the row.");

  press ("Home space Down End Right space Down Home space ctrl+Return");
  expect_text (driver, "Fine so far: it can be finished, with 1 queen to go.");

  press ("Down Down Right Right space");
  expect_text (driver, "Solved! That is a new solution.");
  press ("ctrl+z");
  expect_focus (driver, "Row 4, column 3, empty");

  /* One Tab stop. */
  press ("Tab");
  expect_focus (driver, "Undo");
}

static void
test_right_click_long_press_and_x_cross_out (Driver *driver, gconstpointer options)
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
test_queens_move_and_crosses_are_dragged (Driver *driver, gconstpointer options)
{
  press ("space m Down Right Right");
  expect_focus (driver, "Row 2, column 3, queen");
  press ("space");
  expect_text (driver, "Queen moved to row 2, column 3. *");
  press ("m Down Escape Up");
  expect_focus (driver, "Row 2, column 3, queen");

  point_at_square (driver, 0, 0);
  use_mouse ("mousedown 1 mousemove_relative 0 20");
  point_at_square (driver, 2, 1);
  use_mouse ("mouseup 1");
  expect_text (driver, "Queen moved to row 4, column 4. *");

  point_at_square (driver, 1, -3);
  use_mouse ("mousedown 3 mousemove_relative 20 0");
  wait_for_frame (driver);
  use_mouse ("mousemove_relative 175 0");
  wait_for_frame (driver);
  use_mouse ("mouseup 3");
  expect_focus (driver, "Row 5, column 4, crossed out");
  press ("ctrl+z Left");
  expect_focus (driver, "Row 5, column 3, empty");
  press ("ctrl+z");
  expect_board ("- 3 - - - - - -");
}

static void
test_bad_sizes_are_explained (Driver *driver, gconstpointer options)
{
  type_size ("8x");
  expect_text (driver, "The size must be a whole number from 1 to *, not “8x”.");
  expect_state ("size", "uint32 8");
  type_size ("129");
  expect_text (driver, "Play takes sizes up to 128.");
  click (driver, BUTTON, "*Use Size 128");
  expect_text (driver, "0 of 128");
}

static void
test_drag_ends_with_its_board (Driver *driver, gconstpointer options)
{
  point_at_square (driver, 2, 1);
  use_mouse ("mousedown 3 mousemove_relative 20 0");
  expect_focus (driver, "Row 3, column 2, crossed out");
  activate ("size", "uint32 6");
  expect_text (driver, "Click a square *");

  use_mouse ("mousemove_relative 200 0");
  wait_for_frame (driver);
  use_mouse ("mouseup 3");
  wait_for_frame (driver);
  activate ("copy-as", "'json'");
  expect_clipboard ("{\"n\":6,\"queens\":[],\"blocked\":[]}");
}

/* The keys are pressed by their codes, so they type ч, ь and й. */
static void
test_letter_keys_work_on_a_russian_keyboard (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Row 1, column 1, empty");
  press ("space Down");
  g_free (run ("setxkbmap -layout ru,us"));
  press ("53");
  expect_focus (driver, "Row 2, column 1, crossed out");
  press ("24");
  expect_focus (driver, "Row 1, column 1, queen");
  press ("58");
  expect_text (driver, "Holding the queen *");
  g_free (run ("setxkbmap -layout us"));
}

static void
test_trial_and_best_survive_a_restart (Driver *driver, gconstpointer options)
{
  activate ("open-puzzle", "'6H-1P'");
  expect_text (driver, "There is exactly one way to add 5 queens.");
  click (driver, BUTTON, "Suppose");
  expect_focus (driver, "Row 1, column 1, empty");
  press ("Down Right space");
  expect_focus (driver, "Row 2, column 2, queen, on trial");
  driver_restart (driver);
  expect_focus (driver, "Row 1, column 1, empty");
  push (driver, "Take Back");
  expect_text (driver, "The trial is taken back. It began on row 2, column 2.");

  press ("h");
  expect_text (driver, "Look at *");
  wait_until (!has_text (driver, "0:00"));
  press (
      "Down space Down End Left space Down Home Right space Down End space Down Home Right Right space");
  expect_text (driver, "Solved in 0:* with 1 hint! That is your best at this size and level.");
  driver_restart (driver);
  expect_focus (driver, "Row 1, column 1, empty");
  push (driver, "Next Puzzle");
  expect_text (driver, "This size has no hard puzzle.");
  expect_text (driver, "Your best here: 0:* with 1 hint");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/play/clicks-place-and-remove-queens", "", test_clicks_place_and_remove_queens);
  add_test ("/play/keys-alone-solve-a-board", "--size 4 --mode play",
            test_keys_alone_solve_a_board);
  add_test ("/play/right-click-long-press-and-x-cross-out", "--mode play",
            test_right_click_long_press_and_x_cross_out);
  add_test ("/play/queens-move-and-crosses-are-dragged", "--mode play",
            test_queens_move_and_crosses_are_dragged);
  add_test ("/play/trial-and-best-survive-a-restart", "", test_trial_and_best_survive_a_restart);
  add_test ("/play/bad-sizes-are-explained", "--mode play", test_bad_sizes_are_explained);
  add_test ("/play/drag-ends-with-its-board", "--mode play", test_drag_ends_with_its_board);
  add_test ("/play/letter-keys-work-on-a-russian-keyboard", "--mode play",
            test_letter_keys_work_on_a_russian_keyboard);

  return g_test_run ();
}
