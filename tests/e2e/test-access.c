/* The window as a blind user meets it: by keys alone, and by what AT-SPI reports. */

#include "driver.h"

static GPtrArray *heard;

/* New GTK announces; old GTK changes the description of the focused widget, and pads a repeat. */
static void
spoken_cb (AtspiEvent *event, void *data)
{
  if (G_VALUE_HOLDS_STRING (&event->any_data) && g_value_get_string (&event->any_data)[0] != '\0')
    g_ptr_array_add (heard, g_strchomp (g_value_dup_string (&event->any_data)));

  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static guint n_focus_events;

static void
focused_cb (AtspiEvent *event, void *data)
{
  n_focus_events += event->detail1 != 0;
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

/* On a busy machine, the program may join the bus too late even for its second try. */
static void
test_first_focus_is_heard (Driver *driver, gconstpointer options)
{
  for (guint n_waits = 1; n_focus_events == 0; n_waits++)
    {
      g_assert_cmpuint (n_waits, <, 1000);
      wait_a_little (g_get_monotonic_time (), "the first focus");
      if (n_waits % 100 == 0)
        driver_restart (driver);
    }
}

static gboolean
is_matched_by (gconstpointer text, gconstpointer glob)
{
  return g_pattern_match_simple (glob, text);
}

/* Returns how much else was spoken first. */
static guint
hear (const char *keys, const char *glob)
{
  guint index;

  g_ptr_array_set_size (heard, 0);
  press (keys);
  g_test_message ("Listening for “%s”", glob);
  wait_until (g_ptr_array_find_with_equal_func (heard, glob, is_matched_by, &index));

  return index;
}

static void
test_puzzle_by_keys (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Row 1, column 1, empty");
  tab_to (driver, "More");
  move_focus (driver, "space");
  press ("Down Return");
  answer_prompt (driver, "6H-1P");
  expect_text (driver, "Hard puzzle");
  expect_focus (driver, "Row 1, column 1, empty");

  hear ("d", "The 6×6 board has 1 queen. Row 1, column 4, locked queen.");
  press ("ctrl+g");
  answer_prompt (driver, "1");
  expect_focus (driver, "Row 1, column 4, locked queen");
  hear ("space", "The queen on row 1, column 4 is a given, *");

  hear ("Down space", "Row 2, column 4 attacks row 1, column 4 along the column.");
  expect_focus (driver, "Row 2, column 4, queen, attacked by row 1, column 4");
  hear ("ctrl+z", "*5 queens to go.");
  hear ("h", "A queen on * cross it out.");

  hear ("Home space", "*4 queens to go.");
  hear ("ctrl+Return", "Fine so far, with 4 queens to go.");
  hear ("ctrl+Return", "Fine so far, with 4 queens to go.");
  hear ("Down End Left space Down Home Right space Down End space Down Home Right Right space",
        "Solved! *");
}

static void
test_watch_does_not_chatter (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solve");
  hear ("Page_Down", "Row 1, column 1 is safe, so a queen is placed there.");
  g_assert_cmpuint (hear ("ctrl+space", "*No solution exists on the 3×3 board."), ==, 0);

  hear ("alt+3", "No solution exists *");
  hear ("ctrl+c", "Board copied");
}

static void
assert_named (AtspiAccessible *node, guint *n_controls)
{
  static const AtspiRole controls[] = {
    ATSPI_ROLE_CHECK_BOX,   ATSPI_ROLE_COMBO_BOX, ATSPI_ROLE_PAGE_TAB,
    ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_SLIDER,    ATSPI_ROLE_SPIN_BUTTON,
    ATSPI_ROLE_TABLE,       ATSPI_ROLE_TEXT,      ATSPI_ROLE_TOGGLE_BUTTON,
  };
  g_autofree char *name = atspi_accessible_get_name (node, NULL);
  AtspiRole role = atspi_accessible_get_role (node, NULL);

  g_assert_cmpstr (name, !=, "GtkStackPage");
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    if (role == controls[i])
      {
        /* For want of a name, old GTK gives that of the widget's type. */
        if (name == NULL || name[0] == '\0' || g_regex_match_simple ("^(Gtk|Adw|Nq)", name, 0, 0))
          g_test_fail_printf ("A %s has the name “%s”", atspi_role_get_name (role), name);
        ++*n_controls;

        /* Its parts are GTK's business. */
        return;
      }

  for (int i = 0; i < atspi_accessible_get_child_count (node, NULL); i++)
    {
      AtspiAccessible *child = atspi_accessible_get_child_at_index (node, i, NULL);

      if (child != NULL)
        assert_named (child, n_controls);
      g_clear_object (&child);
    }
}

static void
test_controls_have_names (Driver *driver, gconstpointer options)
{
  static const char *const modes[][2] = { { "alt+1", "Press Solve *" },
                                          { "alt+2", "Click a square *" },
                                          { "alt+3", "Solution 1 of 92." } };

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      guint n_controls = 0;

      press (modes[i][0]);
      expect_text (driver, modes[i][1]);
      assert_named (driver->application, &n_controls);
      g_assert_cmpuint (n_controls, >, 12);
    }
}

static void
test_help (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solve");
  press ("F1");
  wait_for_dialog (driver);
  expect_text (driver, "Place N queens on an N×N chessboard *");
  close_dialog (driver, "Escape");
}

static void
launch_in_german (Driver *driver, gconstpointer options)
{
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  driver_launch (driver, options);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
}

static void
test_german (Driver *driver, gconstpointer options)
{
  expect (driver, ATSPI_ROLE_SPIN_BUTTON, "Größe");
  expect_text (driver, "Lösung 1 von 14.200.");
  press ("ctrl+g");
  answer_prompt (driver, "1.234");
  expect_text (driver, "Lösung 1.234 von 14.200.");
}

int
main (int argc, char **argv)
{
  static AtspiEventListener *listener;
  static AtspiEventListener *focus_listener;

  g_test_init (&argc, &argv, NULL);
  atspi_init ();

  heard = g_ptr_array_new_with_free_func (g_free);
  listener = atspi_event_listener_new (spoken_cb, NULL, NULL);
  atspi_event_listener_register (listener, "object:announcement", NULL);
  atspi_event_listener_register (listener, "object:property-change:accessible-description", NULL);
  focus_listener = atspi_event_listener_new (focused_cb, NULL, NULL);
  atspi_event_listener_register (focus_listener, "object:state-changed:focused", NULL);

  add_test ("/access/first-focus-is-heard", "", test_first_focus_is_heard);
  add_test ("/access/puzzle-by-keys", "--mode play", test_puzzle_by_keys);
  add_test ("/access/watch-does-not-chatter", "--size 3", test_watch_does_not_chatter);
  add_test ("/access/controls-have-names", "", test_controls_have_names);
  add_test ("/access/help", "", test_help);
  g_test_add ("/access/german", Driver, "--size 12 --mode browse", launch_in_german, test_german,
              driver_close);

  return g_test_run ();
}
