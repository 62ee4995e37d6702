/* How soon the real window has marked a class, and how smoothly it shows a million lines. */

#include <glib/gstdio.h>

#include "holds.h"
#include "nq-importer.h"
#include "nq-row-list.h"
#include "nq-text-pane.h"
#include "report.h"
#include "sessions.h"
#include "windows.h"

#define N_FILES 300
#define N_LINES 1000000
#define N_FRAMES 200

/* It prints all 92 solutions of N=8 as grids. With the bug it misses one diagonal, and prints
 * 2,113. */
static void
print_boards (GString *text, guint *columns, guint row, gboolean has_bug)
{
  if (row == 8)
    {
      for (guint square = 0; square < 64; square++)
        g_string_append_printf (text, "%c%c", columns[square / 8] == square % 8 ? 'Q' : '.',
                                square % 8 < 7 ? ' ' : '\n');
      g_string_append_c (text, '\n');
      return;
    }

  for (guint column = 0; column < 8; column++)
    {
      gboolean is_safe = TRUE;

      for (guint above = 0; above < row; above++)
        is_safe &= columns[above] != column && columns[above] + row != column + above &&
                   (has_bug || columns[above] + above != column + row);
      columns[row] = column;
      if (is_safe)
        print_boards (text, columns, row + 1, has_bug);
    }
}

static char *
name_file (const char *folder, guint number)
{
  return g_strdup_printf ("%s/%03u.txt", folder, number);
}

static double
wait_for_marks (NqWindow *window, NqImporter *importer, gint64 since)
{
  NqMode *marking = nq_session_get_marking (nq_window_get_session (window));

  while (get_boolean (importer, "busy") || get_boolean (marking, "reading"))
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame (window);
  g_assert_true (get_boolean (marking, "has-marks"));

  return (double) (g_get_monotonic_time () - since) / 1000;
}

static gint64
start_timing (void)
{
  woken_at = get_time ();
  longest_hold = (Time){ 0 };

  return woken_at.wall;
}

static void
report_marking (NqWindow *window, NqImporter *importer, const char *what, gint64 since)
{
  report (what, wait_for_marks (window, importer, since), 1000, "ms");
  run_for (300);
  report ("    its longest hold", (double) longest_hold.wall / 1000, 50, "ms");
}

static void
measure_asking (NqWindow *window, NqImporter *importer, const char *what, const char *action)
{
  gint64 since = start_timing ();

  activate (window, action);
  report_marking (window, importer, what, since);
}

static void
measure_class (NqWindow *window, NqImporter *importer)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  gint64 since;

  for (guint i = 0; i < N_FILES; i++)
    {
      g_autofree char *path = name_file (folder, i);
      g_autoptr (GString) text = g_string_new ("N = 8\n");

      print_boards (text, (guint[8]){ 0 }, 0, i % 10 == 0);
      g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
    }

  since = start_timing ();
  nq_importer_read_files (importer, (char *[]){ folder, NULL }, (char *[]){ folder, NULL });
  report_marking (window, importer, "Opening a class of 300 files", since);

  for (guint i = 0; i < N_FILES; i++)
    {
      g_autofree char *path = name_file (folder, i);

      g_remove (path);
    }
  g_rmdir (folder);

  measure_asking (window, importer, "  asking for all", "asked-for::all");
  measure_asking (window, importer, "  asking for a size, which reads again",
                  "asked-size(uint32 8)");
}

static void
measure_scrolling (GtkAdjustment *scroll, const char *what, double distance, double target)
{
  start_timing ();
  for (guint frame = 0; frame < N_FRAMES; frame++)
    {
      gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + distance);
      run_for (25);
    }

  report (what, (double) longest_hold.wall / 1000, target, "ms");
  report ("  by the main thread's CPU time", (double) longest_hold.cpu / 1000, target, "ms");
}

static void
measure_long_text (NqWindow *window, NqImporter *importer)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  GtkWidget *rows;
  GtkAdjustment *scroll;

  for (guint line = 0; line < N_LINES; line++)
    for (guint row = 0; row < 8; row++)
      g_string_append_printf (text, "%u%c", 1 + (line >> 3 * row) % 8, row < 7 ? ' ' : '\n');
  bytes = g_string_free_to_bytes (text);

  start_timing ();
  nq_importer_read_text (importer, bytes);
  wait_for_marks (window, importer, 0);
  run_for (500);
  report ("Longest hold while a million boards open", (double) longest_hold.wall / 1000, 50, "ms");

  rows = find_widget (find_widget (window, NQ_TYPE_TEXT_PANE), NQ_TYPE_ROW_LIST);
  scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (nq_row_list_get_view (NQ_ROW_LIST (rows))));
  measure_scrolling (scroll, "  while their lines scroll",
                     gtk_adjustment_get_page_size (scroll) / 3, 16);
  measure_scrolling (scroll, "  while the scroll bar is dragged",
                     gtk_adjustment_get_upper (scroll) / N_FRAMES / 2, 50);

  start_timing ();
  activate (window, "asked-size(uint32 0)");
  wait_for_marks (window, importer, 0);
  run_for (500);
  report ("  while they are read again", (double) longest_hold.wall / 1000, 50, "ms");
}

int
main (void)
{
  g_autoptr (GtkApplication) application = start_application ();
  NqWindow *window = open_window (application);
  g_autoptr (NqImporter) importer = NULL;

  g_object_get (window, "importer", &importer, NULL);
  run_for (500);
  g_main_context_set_poll_func (NULL, timed_poll);
  measure_class (window, importer);
  measure_long_text (window, importer);

  gtk_window_destroy (GTK_WINDOW (window));

  return 0;
}
