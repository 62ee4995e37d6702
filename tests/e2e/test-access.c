/* Tests the running program as a blind user meets it: by keys alone, and by what AT-SPI reports. */

#include "driver.h"

static GPtrArray *heard;

/* A text is spoken as the description of the focused widget, and a repeat is padded. */
static void
spoken_cb (AtspiEvent *event, void *data)
{
  if (G_VALUE_HOLDS_STRING (&event->any_data) && g_value_get_string (&event->any_data)[0] != '\0')
    g_ptr_array_add (heard, g_strchomp (g_value_dup_string (&event->any_data)));

  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

/* A screen reader attends to the focus only if it hears of that after the window became active. */
static gboolean focus_came_last;

static void
focused_cb (AtspiEvent *event, void *data)
{
  if (g_str_has_prefix (event->type, "window:"))
    focus_came_last = FALSE;
  else if (event->detail1 != 0)
    focus_came_last = TRUE;
  g_boxed_free (ATSPI_TYPE_EVENT, event);
}

static void
hear_focus (Driver *driver)
{
  wait_for_frame (driver);
  wait_until (focus_came_last);
}

static void
test_focus_is_heard (Driver *driver, gconstpointer options)
{
  hear_focus (driver);

  activate ("enter-puzzle-id", NULL);
  wait_for_dialog (driver);
  expect_focus (driver, "Puzzle ID");
  hear_focus (driver);

  close_dialog (driver, "Escape");
  hear_focus (driver);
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
test_puzzle_is_solved_by_keys_and_speech (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Row 1, column 1, empty");
  tab_to (driver, "New Puzzle");
  move_focus (driver, "space");
  press ("Up Return");
  answer_prompt (driver, "6H-1P");
  expect_text (driver, "Hard Puzzle");
  expect_focus (driver, "Row 1, column 1, empty");

  hear ("d", "The 6×6 board has 1 queen. Row 1, column 4, locked queen.");
  press ("ctrl+g");
  answer_prompt (driver, "1");
  expect_focus (driver, "Row 1, column 4, locked queen");
  hear ("space", "The queen on row 1, column 4 is a given, *");

  hear ("Down space", "Row 2, column 4 attacks row 1, column 4 along the column.");
  expect_focus (driver, "Row 2, column 4, queen, attacked by row 1, column 4");
  hear ("ctrl+z", "*5 queens to go.");
  hear ("h", "Look at *");
  hear ("h", "A queen on * cross it out.");

  hear ("Home space", "*4 queens to go.");
  hear ("ctrl+Return", "Fine so far: it can be finished, with 4 queens to go.");
  hear ("ctrl+Return", "Fine so far: it can be finished, with 4 queens to go.");
  hear ("Down End Left space Down Home Right space Down End space Down Home Right Right space",
        "Solved in * with 1 hint! *");
}

static void
test_watch_does_not_chatter (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solve");
  hear ("Page_Down", "Row 1, column 1 is safe, so a queen is placed there.");
  g_assert_cmpuint (hear ("ctrl+space", "*No solution exists on the 3×3 board."), ==, 0);

  hear ("alt+3", "No solution exists *");
  expect_focus (driver, "Watch Why");
  hear ("ctrl+c", "Board copied");
}

static void
assert_named (AtspiAccessible *node, guint *n_controls)
{
  static const AtspiRole controls[] = {
    ATSPI_ROLE_CHECK_BOX,     ATSPI_ROLE_COMBO_BOX,    ATSPI_ROLE_PAGE_TAB, ATSPI_ROLE_PUSH_BUTTON,
    ATSPI_ROLE_SLIDER,        ATSPI_ROLE_SPIN_BUTTON,  ATSPI_ROLE_TABLE,    ATSPI_ROLE_TEXT,
    ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_RADIO_BUTTON,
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
test_help_and_shortcuts_can_be_read (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solve");
  press ("F1");
  wait_for_dialog (driver);
  expect_focus (driver, "Place N queens on an N×N chessboard *");
  press ("Tab");
  expect_focus (driver, "The Three Modes");
  close_dialog (driver, "Escape");

  press ("ctrl+question");
  wait_for_dialog (driver);
  expect (driver, ATSPI_ROLE_LIST_ITEM, "Step back or forward: Page Up, Page Down");
  expect (driver, ATSPI_ROLE_LIST_ITEM, "Cross a square out: X");
  close_dialog (driver, "Escape");
}

static void
test_error_in_a_prompt_is_heard (Driver *driver, gconstpointer options)
{
  expect_focus (driver, "Solve");
  press ("ctrl+g");
  wait_for_dialog (driver);
  expect_focus (driver, "Go to Row");
  hear ("9", "*from 1 to 8*");
  hear ("Return", "*from 1 to 8*");
  close_dialog (driver, "Escape");
}

static void
test_toggles_have_a_state (Driver *driver, gconstpointer options)
{
  expect_checked (driver, "Side Panel");
  activate ("crosses-out", NULL);
  expect_checked (driver, "Cross Out Squares");
}

static void
launch_in_german (Driver *driver, gconstpointer options)
{
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);
  driver_launch (driver, options);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
}

static void
test_german_has_its_words_and_numbers (Driver *driver, gconstpointer options)
{
  if (g_strcmp0 (g_getenv ("HAS_LOCALES"), "false") == 0)
    {
      g_test_skip ("needs the sources of the locales");
      return;
    }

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
  atspi_event_listener_register (listener, "object:property-change:accessible-description", NULL);
  focus_listener = atspi_event_listener_new (focused_cb, NULL, NULL);
  atspi_event_listener_register (focus_listener, "object:state-changed:focused", NULL);
  atspi_event_listener_register (focus_listener, "window:activate", NULL);

  add_test ("/access/focus-is-heard", "", test_focus_is_heard);
  add_test ("/access/puzzle-is-solved-by-keys-and-speech", "--mode play",
            test_puzzle_is_solved_by_keys_and_speech);
  add_test ("/access/watch-does-not-chatter", "--size 3", test_watch_does_not_chatter);
  add_test ("/access/controls-have-names", "", test_controls_have_names);
  add_test ("/access/help-and-shortcuts-can-be-read", "", test_help_and_shortcuts_can_be_read);
  add_test ("/access/error-in-a-prompt-is-heard", "", test_error_in_a_prompt_is_heard);
  add_test ("/access/toggles-have-a-state", "--mode play", test_toggles_have_a_state);
  g_test_add ("/access/german-has-its-words-and-numbers", Driver, "--size 12 --mode browse",
              launch_in_german, test_german_has_its_words_and_numbers, driver_close);

  return g_test_run ();
}
