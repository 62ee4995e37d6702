/* Tests what the program still has when it is started again, and what it does if it cannot save. */

#include "driver.h"

static void
test_game_and_undo_survive_a_kill (Driver *driver, gconstpointer options)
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
test_signals_save_before_quitting (Driver *driver, gconstpointer options)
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
test_second_window_asks_before_losing_moves (Driver *driver, gconstpointer options)
{
  g_autofree char *command = g_strdup_printf (
      "XDG_STATE_HOME=%s GTK_A11Y=none G_DEBUG=fatal-criticals dbus-run-session -- \"$NQUEENS\" --size 7 --mode play",
      driver->folder);
  g_autoptr (GSubprocess) second =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c", command, NULL);

  wait_for_dialog (driver);
  press ("space ctrl+q");
  wait_for_window ("Your Last Moves Are Not Saved");
  press ("alt+q");
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  g_free (run ("grep -qx 'size 5' %s/nqueens/state", driver->folder));
  g_free (run ("xdotool windowactivate --sync %s", driver->window_id));
}

/* A folder in the file's place stops even root. */
static void
make_a_move_that_is_not_saved (Driver *driver)
{
  expect_focus (driver, "Row 1, column 1, empty");
  g_free (run ("cd %s/nqueens && until rm state; do sleep 0.01; done 2>/dev/null && mkdir state",
               driver->folder));
  press ("space");
  expect_text (driver, "Your games could not be saved: *");
}

static void
test_failed_save_recovers (Driver *driver, gconstpointer options)
{
  make_a_move_that_is_not_saved (driver);
  press ("ctrl+q");
  wait_for_window ("Your Last Moves Are Not Saved");
  close_dialog (driver, "Escape");

  g_free (run ("rmdir %s/nqueens/state", driver->folder));
  wait_until (!has_text (driver, "Your games could not be saved: *"));
  driver_kill_and_relaunch (driver, "game 8");
  expect_focus (driver, "Row 1, column 1, queen");
}

static void
test_failed_save_goes_elsewhere (Driver *driver, gconstpointer options)
{
  g_autofree char *path = g_build_filename (driver->folder, "game.json", NULL);

  make_a_move_that_is_not_saved (driver);
  push (driver, "*Save Game As…");
  choose_file_to_save (driver, "Save Game", path);
  expect_text (driver, "Saved as “game.json”");
  g_free (run ("grep -qF '\"queens\":[[1,1]]' %s", path));
}

static void
test_quits_after_copy_though_saving_recovered (Driver *driver, gconstpointer options)
{
  g_autofree char *path = g_build_filename (driver->folder, "game.json", NULL);

  make_a_move_that_is_not_saved (driver);
  press ("ctrl+q");
  wait_for_window ("Your Last Moves Are Not Saved");
  press ("alt+s");
  wait_for_window ("Save Game");
  g_free (run ("rmdir %s/nqueens/state", driver->folder));
  wait_until (!has_text (driver, "Your games could not be saved: *"));

  answer_save_chooser (driver, path);
  wait_until (g_subprocess_get_identifier (driver->process) == NULL);
  g_free (run ("grep -qF '\"queens\":[[1,1]]' %s", path));
  driver_relaunch_after_exit (driver);
}

static void
test_signal_ends_a_window_that_cannot_save (Driver *driver, gconstpointer options)
{
  make_a_move_that_is_not_saved (driver);
  g_subprocess_send_signal (driver->process, SIGTERM);
  g_subprocess_wait (driver->process, NULL, NULL);
  g_free (run ("grep -q 'could not be saved' %s.errors && rmdir %s/nqueens/state", driver->folder,
               driver->folder));
  driver_relaunch_after_exit (driver);
}

static void
test_settings_survive_a_restart (Driver *driver, gconstpointer options)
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

  add_test ("/restart/game-and-undo-survive-a-kill", "--mode play",
            test_game_and_undo_survive_a_kill);
  add_test ("/restart/signals-save-before-quitting", "--mode play",
            test_signals_save_before_quitting);
  add_test ("/restart/second-window-asks-before-losing-moves", "--size 5",
            test_second_window_asks_before_losing_moves);
  add_test ("/restart/failed-save-recovers", "--mode play", test_failed_save_recovers);
  add_test_without_leak_check ("/restart/failed-save-goes-elsewhere", "--mode play",
                               test_failed_save_goes_elsewhere);
  add_test_without_leak_check ("/restart/quits-after-copy-though-saving-recovered", "--mode play",
                               test_quits_after_copy_though_saving_recovered);
  add_test ("/restart/signal-ends-a-window-that-cannot-save", "--mode play",
            test_signal_ends_a_window_that_cannot_save);
  add_test ("/restart/settings-survive-a-restart", "", test_settings_survive_a_restart);

  return g_test_run ();
}
