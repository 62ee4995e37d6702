/* Tests Save, Export and Print in the running program. Files go through the real file chooser. */

#include "driver.h"

#define COUNT_PAGES(name) "pdfinfo " name " | sed -n 's/^Pages: *//p'"

/* Runs @command among the saved files. */
static void
assert_prints (Driver *driver, const char *command, const char *expected)
{
  g_autofree char *output = run ("cd '%s' && %s", driver->folder, command);

  g_assert_cmpstr (output, ==, expected);
}

static void
save_as (Driver *driver, const char *title, const char *name)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  choose_file_to_save (driver, title, path);

  /* A file gets its name only when it is whole. */
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
open_export_dialog (Driver *driver)
{
  press ("ctrl+e");
  wait_for_dialog (driver);
  expect_text (driver, "Save or Print");
}

/* Takes the choice after the first one in a row with a list. */
static void
choose_next (Driver *driver, const char *row, const char *choice)
{
  tab_to (driver, row);
  move_focus (driver, "space");
  move_focus (driver, "Down");
  press ("Return");
  expect_focus (driver, row);
  expect_text (driver, choice);
}

static void
export_as (Driver *driver, const char *name)
{
  push (driver, "*Save…");
  save_as (driver, "Save", name);
}

static void
test_save_writes_json_fen_and_list (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 2.*");
  press ("ctrl+s");
  save_as (driver, "Save Board", "board");
  assert_prints (driver, "cat board",
                 "{\"n\":4,\"queens\":[[1,2],[2,4],[3,1],[4,3]],\"blocked\":[]}");

  press ("ctrl+s");
  save_as (driver, "Save Board", "board.fen");
  assert_prints (driver, "cat board.fen", "1Q2/3Q/Q3/2Q1");

  activate ("save-as", "'list'");
  save_as (driver, "Save Board", "board.txt");
  assert_prints (driver, "cat board.txt", "2 4 1 3");
}

static void
test_picture_follows_format_and_caption (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 4.*");
  open_export_dialog (driver);
  export_as (driver, "captioned");
  assert_prints (driver, "pdftotext captioned - | grep -c 'Solution 1 of 4'", "1");

  open_export_dialog (driver);
  switch_off (driver, "Caption Under the Board");
  export_as (driver, "bare");
  assert_prints (driver, "pdftotext bare text && ! grep Solution text", "");

  open_export_dialog (driver);
  choose_next (driver, "Format", "SVG");
  export_as (driver, "vectors");
  assert_prints (driver, "grep -c '<svg' vectors", "1");

  /* The same dialog has the texts, after the three pictures. */
  open_export_dialog (driver);
  choose_next (driver, "Format", "SVG");
  choose_next (driver, "Format", "PNG");
  choose_next (driver, "Format", "Grid");
  export_as (driver, "drawn");
  assert_prints (driver, "head -n 1 drawn", ". Q . . . .");
}

static void
test_slides_cover_the_chosen_steps (Driver *driver, gconstpointer options)
{
  open_export_dialog (driver);
  choose_next (driver, "What", "Slides of the Search");
  fill_in (driver, "First Step", "2");
  fill_in (driver, "Limit (Optional)", "3");
  export_as (driver, "slides.pdf");
  assert_prints (driver, COUNT_PAGES ("slides.pdf"), "3");
  assert_prints (driver, "pdftotext -l 1 slides.pdf - | grep -c 'Row 2, column 1 shares'", "1");
}

static void
test_worksheet_has_the_puzzles_asked_for (Driver *driver, gconstpointer options)
{
  open_export_dialog (driver);
  choose_next (driver, "What", "Worksheet of Puzzles");
  fill_in (driver, "Puzzles", "601");
  expect_text (driver, "*from 1 to 600*");
  expect_sensitive (driver, "*Save…", FALSE);

  fill_in (driver, "Puzzles", "7");
  export_as (driver, "puzzles.pdf");
  assert_prints (driver, "pdftotext puzzles.pdf - | grep -oE '8[EH]-[0-9A-Z]+' | sort -u | wc -l",
                 "7");
}

static void
test_contact_sheet_ends_at_the_last_solution (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 92.*");
  open_export_dialog (driver);
  close_dialog (driver, "Escape");

  /* Only 22 solutions are left from there. */
  open_export_dialog (driver);
  choose_next (driver, "What", "Sheet of Solutions");
  fill_in (driver, "First Solution", "71");
  fill_in (driver, "Limit", "90");
  export_as (driver, "sheet.pdf");
  assert_prints (driver, COUNT_PAGES ("sheet.pdf"), "2");
}

/* As in a Flatpak. The bus of tests/with-display has no portal that prints. */
static void
launch_with_portals (Driver *driver, gconstpointer options)
{
  g_autofree char *usual = g_strdup (g_getenv ("GDK_DEBUG"));
  g_autofree char *debug = g_strconcat (usual, ",portals", NULL);
  g_autofree char *leaks = g_strdup (g_getenv ("LSAN_OPTIONS"));

  g_setenv ("GDK_DEBUG", debug, TRUE);
  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);
  driver_launch (driver, options);
  g_setenv ("GDK_DEBUG", usual, TRUE);
  g_setenv ("LSAN_OPTIONS", leaks != NULL ? leaks : "", TRUE);
}

static void
test_printing_without_a_portal_reports_failure (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 2.*");
  press ("ctrl+p");
  wait_for_dialog (driver);
  expect_text (driver, "Printing Failed");
  close_dialog (driver, "Escape");
}

static void
test_signal_quits_with_the_print_dialog_open (Driver *driver, gconstpointer options)
{
  expect_text (driver, "Solution 1 of 2.*");
  press ("ctrl+p");
  wait_for_window ("Print");
  driver_signal_and_relaunch (driver, SIGTERM);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_test_without_leak_check ("/export/save-writes-json-fen-and-list", "--size 4 --mode browse",
                               test_save_writes_json_fen_and_list);
  add_test_without_leak_check ("/export/picture-follows-format-and-caption",
                               "--size 6 --mode browse", test_picture_follows_format_and_caption);
  add_test_without_leak_check ("/export/slides-cover-the-chosen-steps", "--size 4",
                               test_slides_cover_the_chosen_steps);
  add_test_without_leak_check ("/export/worksheet-has-the-puzzles-asked-for", "--mode play",
                               test_worksheet_has_the_puzzles_asked_for);
  add_test_without_leak_check ("/export/contact-sheet-ends-at-the-last-solution", "--mode browse",
                               test_contact_sheet_ends_at_the_last_solution);
  g_test_add ("/export/printing-without-a-portal-reports-failure", Driver, "--size 4 --mode browse",
              launch_with_portals, test_printing_without_a_portal_reports_failure, driver_close);
  add_test_without_leak_check ("/export/signal-quits-with-the-print-dialog-open",
                               "--size 4 --mode browse",
                               test_signal_quits_with_the_print_dialog_open);

  return g_test_run ();
}
