/* Browse, from outside: moving through the solutions. */

#include "driver.h"

static void
test_moving (Driver *driver, gconstpointer options)
{
  press ("alt+3");
  expect_text (driver, "Solution 1 of 92.");
  click (driver, BUTTON, "Next");
  expect_text (driver, "Solution 2 of 92.");
  press ("Page_Down Page_Down Page_Up");
  expect_text (driver, "Solution 3 of 92.");

  push (driver, "Last");
  expect_text (driver, "Solution 92 of 92.");
  press ("Page_Up");
  expect_text (driver, "Solution 91 of 92.");
  push (driver, "Previous");
  expect_text (driver, "Solution 90 of 92.");
  push (driver, "First");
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
test_grid (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solutions");
  press ("Right Right Left");
  expect_text (driver, "Solution 2 of 92.");
  press ("End");
  expect_text (driver, "Solution 92 of 92.");

  activate ("symmetric", NULL);
  expect_text (driver, "Symmetric solution 1 of 4. *");
  press ("Return");
  expect_state ("browse-view", "'board'");
  press ("ctrl+space");
  expect_text (driver, "Symmetric solution 4 of 4. *");
  expect_state ("slideshow", "false");

  driver_restart (driver);
  expect_text (driver, "Symmetric solution 4 of 4. *");
  expect_state ("browse-view", "'board'");

  type_size ("3");
  push (driver, "Watch Why");
  expect_state ("mode", "'solve'");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/browse/moving", "", test_moving);
  add_test ("/browse/grid", "--mode browse", test_grid);

  return g_test_run ();
}
