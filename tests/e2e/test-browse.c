/* Tests Browse in the running program: moving through the solutions, the grid, families, totals. */

#include "driver.h"

static void
test_buttons_and_keys_move_through_solutions (Driver *driver, gconstpointer options)
{
  press ("alt+3");
  expect_text (driver, "Solution 1 of 92.");
  click (driver, BUTTON, "Next");
  expect_text (driver, "Solution 2 of 92.");
  press ("Page_Down Page_Down Page_Up");
  expect_text (driver, "Solution 3 of 92.");

  press ("ctrl+End");
  expect_text (driver, "Solution 92 of 92.");
  press ("Page_Up");
  expect_text (driver, "Solution 91 of 92.");
  push (driver, "Previous");
  expect_text (driver, "Solution 90 of 92.");
  press ("ctrl+Home");
  expect_text (driver, "Solution 1 of 92.");

  press ("ctrl+g");
  answer_prompt (driver, "75");
  expect_text (driver, "Solution 75 of 92.");
  press ("v");
  push (driver, "Mirrored Left to Right");
  expect_text (driver, "Solution 18 of 92.");
  click (driver, BUTTON, "Open in Play");
  click (driver, BUTTON, "Find in Browse");
  expect_text (driver, "Solution 18 of 92.");
}

static void
test_grid_moves_and_place_survives_a_restart (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solutions");
  press ("Right Right Left");
  expect_text (driver, "Solution 2 of 92.");
  press ("ctrl+plus End");
  expect_text (driver, "Solution 92 of 92.");

  /* The key zoomed the grid, and not the board behind it. */
  g_assert_false (action_is_enabled ("zoom-out"));

  activate ("symmetric", NULL);
  expect_text (driver, "Symmetric solution 1 of 4.");
  press ("Return");
  expect_state ("browse-view", "'board'");
  press ("ctrl+space");
  expect_text (driver, "Symmetric solution 4 of 4.");
  expect_state ("slideshow", "false");

  driver_restart (driver);
  expect_text (driver, "Symmetric solution 4 of 4.");
  expect_state ("browse-view", "'board'");

  type_size ("3");
  push (driver, "Watch Why");
  expect_state ("mode", "'solve'");
}

static void
test_arrow_key_shows_a_family_member (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solutions");
  activate ("subset", "'distinct'");
  expect_text (driver, "Family 1 of 12.");
  wait_for_frame (driver);
  press ("Right");
  expect_text (driver, "Family 1 of 12. Shown here: Turned 90° Clockwise. That is solution 89.");

  click (driver, BUTTON, "Shade by Use");
  expect_state ("browse-view", "'board'");
  expect_state ("shade-by-use", "true");
  expect_text (driver, "8 2 4 1 7 5 3 6");
}

static void
test_totals_pick_a_size_and_pins_narrow_it (Driver *driver, gconstpointer options)
{
  click (driver, BUTTON, "Totals");
  wait_for_dialog (driver);
  expect_focus (driver, "Size 8. All: 92, counted here. *");
  press ("Down");
  expect_focus (driver, "Size 9. *");
  close_dialog (driver, "Return");
  expect_text (driver, "Solution 1 of 352.");

  click (driver, BUTTON, "Pin Queens");
  expect_focus (driver, "Row 1, column 1, queen");
  press ("space");
  expect_text (driver, "Solution 1 of the 28 that fit your pins.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/browse/buttons-and-keys-move-through-solutions", "",
            test_buttons_and_keys_move_through_solutions);
  add_test ("/browse/grid-moves-and-place-survives-a-restart", "--mode browse",
            test_grid_moves_and_place_survives_a_restart);
  add_test ("/browse/arrow-key-shows-a-family-member", "--mode browse",
            test_arrow_key_shows_a_family_member);
  add_test ("/browse/totals-pick-a-size-and-pins-narrow-it", "--mode browse",
            test_totals_pick_a_size_and_pins_narrow_it);

  return g_test_run ();
}
