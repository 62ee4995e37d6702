/* What the window still has when it is started again. */

#include "driver.h"

static void
test_nothing_is_lost (Driver *driver, gconstpointer options)
{
  activate ("enter-puzzle-id", NULL);
  answer_prompt (driver, "6h-1p");
  expect_text (driver, "There is exactly one way to add 5 queens.");
  activate ("finish", NULL);
  expect_text (driver, "Solved: *");

  driver_kill_and_relaunch (driver, "game 6 at 2");
  expect_text (driver, "Solved: 6 queens, *");
  expect_text (driver, "6H-1P");
  press ("ctrl+z");
  expect_text (driver, "You have 5 queens to go.");
}

static void
test_signals_save (Driver *driver, gconstpointer options)
{
  static const int signals[] = { SIGTERM, SIGINT, SIGHUP };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autofree char *size = g_strdup_printf ("uint32 %u", 5 + i);

      activate ("size", size);
      activate ("finish", NULL);
      expect_text (driver, "Solved*");
      driver_signal_and_relaunch (driver, signals[i]);
      expect_state ("size", size);
      expect_text (driver, "Solved*");
    }
}

/* As over ssh: another bus, and the same state folder. */
static void
test_second_window_says_so (Driver *driver, gconstpointer options)
{
  g_autofree char *command = g_strdup_printf (
      "XDG_STATE_HOME=%s GTK_A11Y=none dbus-run-session -- \"$NQUEENS\" --size 7", driver->folder);
  g_autoptr (GSubprocess) second =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c", command, NULL);

  wait_for_window ("This Window Is Not Saving");
  press ("Escape");
  wait_for_window ("N-Queens");
  press ("ctrl+q");
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_free (run ("grep -qx 'size 5' %s/nqueens/state", driver->folder));
  g_free (run ("xdotool windowactivate --sync %s", driver->window_id));
}

static void
test_settings (Driver *driver, gconstpointer options)
{
  static const char *const settings[][2] = {
    { "method", "'min-conflicts'" },
    { "fill-by", "'columns'" },
    { "speed", "uint32 16" },
    { "difficulty", "'hard'" },
  };
  static const char *const switches[] = { "show-attacks", "shade-attacked", "count-ways",
                                          "shade-by-use" };
  const char *flipped[G_N_ELEMENTS (switches)];

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_assert_false (action_has_state (settings[i][0], settings[i][1]));
      activate (settings[i][0], settings[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      flipped[i] = action_has_state (switches[i], "true") ? "false" : "true";
      activate (switches[i], NULL);
    }

  driver_restart (driver);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    expect_state (settings[i][0], settings[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    expect_state (switches[i], flipped[i]);

  /* Only Min-Conflicts repairs. */
  activate ("solve", NULL);
  expect_text (driver, "Solved after *repair*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/restart/nothing-is-lost", "--mode play", test_nothing_is_lost);
  add_test ("/restart/signals-save", "--mode play", test_signals_save);
  add_test ("/restart/second-window-says-so", "--size 5", test_second_window_says_so);
  add_test ("/restart/settings", "", test_settings);

  return g_test_run ();
}
