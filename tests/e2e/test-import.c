/* Tests Paste, Open, drag and drop, and the Marking page in the running program. */

#include "driver.h"

#define FROM_ZERO "Read as 4×4, *from 0*"
#define FROM_ONE "Read as 4×4, *from 1*"

static char *
write_file (Driver *driver, const char *name, const char *text)
{
  char *path = g_build_filename (driver->folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  return path;
}

static void
open_text (Driver *driver, const char *text)
{
  g_autofree char *path = write_file (driver, "text", text);

  g_free (run ("\"$NQUEENS\" '%s'", path));
}

static gboolean
has_reached (const char *log, const char *stage)
{
  g_autofree char *text = NULL;

  return g_file_get_contents (log, &text, NULL, NULL) && strstr (text, stage) != NULL;
}

/* Both ends of a drag answer only when the pointer moves. */
static gboolean
wiggle_to (const char *log, const char *stage)
{
  static gboolean is_left;

  is_left = !is_left;
  use_mouse (is_left ? "mousemove_relative -- -20 0" : "mousemove_relative 20 0");

  return has_reached (log, stage);
}

/* Drags a "file" or a "text" from another program to the window. */
static void
drop (Driver *driver, const char *kind, const char *content)
{
  g_autofree char *log = g_build_filename (driver->folder, "drag", NULL);
  g_autoptr (GSubprocess) source =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "sh", "-c",
                        "exec \"$DRAG_SOURCE\" \"$1\" \"$2\" >\"$0\"", log, kind, content, NULL);

  wait_for_window ("Drag Source");
  use_mouse ("getactivewindow windowmove --sync 1400 0");
  use_mouse ("mousemove 1490 90");
  wait_until (wiggle_to (log, "entered"));
  use_mouse ("mousedown 1");
  wait_until (wiggle_to (log, "begun"));

  point_at (driver, ATSPI_ROLE_FRAME, "N-Queens");
  wait_until (wiggle_to (log, "accepted"));
  use_mouse ("mouseup 1");

  g_assert_true (g_subprocess_wait_check (source, NULL, NULL));
  g_free (run ("xdotool windowactivate --sync %s", driver->window_id));
}

static void
test_copied_board_pastes_back (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 4.*");
  press ("ctrl+c");
  expect_clipboard (". Q . . . .\n*");
  type_size ("9");
  expect_text (driver, "Solution 1 of 352.*");
  press ("alt+1 ctrl+v");
  expect_text (driver, "Read as 6×6, a grid of squares. Solved: *");
}

/* As a file manager does. xclip stays to serve the list, so it must let go of the pipe. */
static void
paste_files (const char *uris)
{
  g_free (run ("printf %%s '%s' | xclip -selection clipboard -target text/uri-list >/dev/null 2>&1",
               uris));
  g_free (run (
      "until [ \"$(xclip -out -selection clipboard -target text/uri-list)\" = '%s' ]; do sleep 0.05; done",
      uris));
  press ("ctrl+v");
}

static void
test_pasted_files_are_opened (Driver *driver, gconstpointer options)
{
  g_autofree char *path = write_file (driver, "board", "1 3 5 2 4\n");
  g_autofree char *one = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *two = g_strjoin ("\r\n", one, one, NULL);

  expect_text (driver, "Solution 1 of 2.*");
  paste_files (two);
  expect_text (driver, "Files without a fault: 2 of 2.");
  paste_files ("# none");
  expect_text (driver, "The clipboard holds no text.");
  paste_files (one);
  expect_text (driver, "Read as 5×5, *");
}

static void
open_case (const char *name)
{
  g_free (run ("cd \"$CASES\" && \"$NQUEENS\" %s", name));
}

static void
test_findings_and_lines_lead_to_boards (Driver *driver, gconstpointer options)
{
  open_case ("boards/homework-7.txt");
  expect_text (driver, "40 boards: 38 good, 1 repeat, 1 with attacks.");
  expect_focus (driver, "Board 40, Has attacks");
  click (driver, ATSPI_ROLE_RADIO_BUTTON, "All");
  expect_state ("asked-for", "'all'");
  click (driver, ATSPI_ROLE_LIST_ITEM, "2 missing solutions, collapsed");
  press ("Down Down");
  expect_text (driver, "Solution 19 is missing from the text.");

  /* Each list is one Tab stop. */
  move_focus (driver, "Tab");
  move_focus (driver, "Tab");
  expect_focus (driver, "Line *");

  /* GTK 4.8 can lose the focus if more keys come before a far jump has been laid out. */
  press ("Home");
  expect_focus (driver, "Line 1:*");
  wait_for_frame (driver);
  press ("Down Down");
  expect_text (driver, "Board 1 of 40. *");

  push (driver, "Open in Play");
  expect_state ("mode", "'play'");
  push (driver, "Back to Marking");
  expect_text (driver, "homework-7.txt");
  press ("Escape");
  expect_sensitive (driver, "Undo", TRUE);
}

static void
test_class_marks_are_those_of_check (Driver *driver, gconstpointer options)
{
  g_autofree char *path = g_build_filename (driver->folder, "marks.csv", NULL);
  g_autofree char *expected = run (
      "cd \"$CASES\" && \"$NQUEENS_CLI\" check --size 6 --format csv homework 2>/dev/null || true");

  open_case ("homework");
  expect_focus (driver, "does-not-exist.txt, *");
  press ("Down Down Down Return");
  expect_text (driver, "last-column.txt");
  expect_focus (driver, "* good boards, collapsed");
  push (driver, "Back");
  expect_focus (driver, "last-column.txt, *");

  type_size ("6");
  expect_state ("asked-size", "uint32 6");
  activate ("copy-marks", NULL);
  expect_clipboard (expected);
  press ("ctrl+s");
  choose_file_to_save (driver, "Save Marks", path);
  g_free (run ("xclip -out -selection clipboard | cmp - '%s'", path));
}

static void
test_watched_run_pauses_at_its_wrong_step (Driver *driver, gconstpointer options)
{
  open_case ("programs/log-short-loop.txt");
  expect_text (driver, "Step 9 takes back *safe and was never tried.");
  press ("Page_Up");
  expect_text (driver, "Step 8 takes back the queen on row 2, column 4.");
  activate ("first-step", NULL);
  activate ("speed", "uint32 1000");
  expect_text (driver, "Step 0 of 106 *");
  push (driver, "Watch");
  expect_text (driver, "Step 9 of 106 *");
  expect_board ("1 - - - - -");
}

static void
test_empty_page_marks_a_dropped_file (Driver *driver, gconstpointer options)
{
  g_autofree char *path = write_file (driver, "board", "1 3 5 2 4\n");

  press ("ctrl+m");
  expect_text (driver, "Paste what it printed, or drop *");
  expect_focus (driver, "Paste");
  drop (driver, "file", path);
  expect_text (driver, "Board 1 of 1. Solved: *");
}

static void
test_opened_folder_is_marked (Driver *driver, gconstpointer options)
{
  g_autofree char *path = g_build_filename (g_getenv ("CASES"), "homework", NULL);

  press ("ctrl+shift+o");
  choose_to_open (driver, "Open a Folder to Mark", path);
  expect_text (driver, "Files without a fault: * of 9.");
}

static void
test_opened_file_shows_its_board (Driver *driver, gconstpointer options)
{
  g_autofree char *path = write_file (driver, "board.txt", "2 4 6 1 3 5\n");

  press ("ctrl+o");
  choose_to_open (driver, "Open Boards", path);
  expect_text (driver, "Read as 6×6, *Solved: *");
  expect_board ("2 4 6 1 3 5");
}

static void
test_cancelled_open_leaves_browse_working (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 2.*");
  press ("ctrl+o");
  wait_for_window ("Open Boards");
  close_dialog (driver, "Escape");
  press ("Page_Down");
  expect_text (driver, "Solution 2 of 2.*");
}

static void
test_dropped_file_shows_its_board (Driver *driver, gconstpointer options)
{
  g_autofree char *path = write_file (driver, "two words.txt", "1 3 5 2 4\n");

  drop (driver, "file", path);
  expect_text (driver, "Read as 5×5, *Solved: *");
  expect_board ("1 3 5 2 4");
}

static void
test_dropped_folder_is_marked (Driver *driver, gconstpointer options)
{
  g_autofree char *path = g_build_filename (g_getenv ("CASES"), "homework", NULL);

  drop (driver, "file", path);
  expect_text (driver, "Files without a fault: * of 9.");
}

static void
test_dropped_text_shows_its_board (Driver *driver, gconstpointer options)
{
  drop (driver, "text", ". ♛ . .\n. . . ♛\n. . . .\n. . ♛ .\n");
  expect_text (driver, "Read as 4×4, *");
  expect_board ("2 4 - 3");
}

static void
test_unreadable_text_shows_its_bad_line (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 2.*");
  open_text (driver, "Q . .\n. <b>\n");
  expect_text (driver, "The Text Could Not Be Read");
  expect (driver, ATSPI_ROLE_LIST_ITEM, "Line 2*: . <b>");
  press ("Escape");
  expect_board ("2 4 1 3");
}

/* Its zeros are the first column, or else empty rows. */
static void
test_ambiguous_text_offers_both_readings (Driver *driver, gconstpointer options)
{
  open_text (driver, "0 0 1 3\n");
  expect_text (driver, "Which Board Is Meant?");
  expect_focus (driver, FROM_ZERO);
  press ("Return");
  expect_focus (driver, "Board 1, Has attacks");
  expect_board ("1 1 2 4");

  push (driver, "Read It Another Way");
  click (driver, ATSPI_ROLE_LIST_ITEM, FROM_ONE);
  expect_text (driver, "Board 1 is unfinished, *");
  expect_board ("- - 1 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test ("/import/copied-board-pastes-back", "--size 6 --mode browse",
            test_copied_board_pastes_back);
  add_test ("/import/findings-and-lines-lead-to-boards", "",
            test_findings_and_lines_lead_to_boards);
  add_test ("/import/watched-run-pauses-at-its-wrong-step", "",
            test_watched_run_pauses_at_its_wrong_step);
  add_test_without_leak_check ("/import/class-marks-are-those-of-check", "",
                               test_class_marks_are_those_of_check);
  add_test_without_leak_check ("/import/empty-page-marks-a-dropped-file", "",
                               test_empty_page_marks_a_dropped_file);
  add_test_without_leak_check ("/import/opened-folder-is-marked", "", test_opened_folder_is_marked);
  add_test_without_leak_check ("/import/opened-file-shows-its-board", "",
                               test_opened_file_shows_its_board);
  add_test_without_leak_check ("/import/cancelled-open-leaves-browse-working",
                               "--size 4 --mode browse", test_cancelled_open_leaves_browse_working);
  /* GTK 4.8 never frees the X11 selection stream that its drop target reads from. */
  add_test_without_leak_check ("/import/dropped-file-shows-its-board", "",
                               test_dropped_file_shows_its_board);
  add_test_without_leak_check ("/import/dropped-folder-is-marked", "",
                               test_dropped_folder_is_marked);
  add_test_without_leak_check ("/import/pasted-files-are-opened", "--size 4 --mode browse",
                               test_pasted_files_are_opened);
  add_test_without_leak_check ("/import/dropped-text-shows-its-board", "",
                               test_dropped_text_shows_its_board);
  add_test ("/import/unreadable-text-shows-its-bad-line", "--size 4 --mode browse",
            test_unreadable_text_shows_its_bad_line);
  add_test ("/import/ambiguous-text-offers-both-readings", "--size 5 --mode browse",
            test_ambiguous_text_offers_both_readings);

  return g_test_run ();
}
