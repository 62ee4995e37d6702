/* Time and memory to the first frame, against an empty libadwaita window of the same size.
 * The program starts itself as each of the two.
 */

#include <stdio.h>
#include <unistd.h>

#include "command.h"
#include "nq-application.h"
#include "report.h"

#define N_RUNS 15

static void
painted_cb (void)
{
  _exit (0);
}

static void
realized_cb (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", painted_cb, NULL);
}

static void
window_added_cb (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (realized_cb), NULL);
}

static void
open_empty_window_cb (GtkApplication *application)
{
  gtk_window_present (
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1000,
                    "default-height", 700, "content",
                    g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
}

static int
run_window (gboolean empty)
{
  GApplication *application =
      empty ? G_APPLICATION (adw_application_new ("org.nqueens.Empty", G_APPLICATION_DEFAULT_FLAGS))
            : G_APPLICATION (nq_application_new ());

  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (open_empty_window_cb), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);

  return g_application_run (application, 0, NULL);
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "empty", "nqueens" };
  double seconds[] = { G_MAXDOUBLE, G_MAXDOUBLE };
  double megabytes[] = { G_MAXDOUBLE, G_MAXDOUBLE };

  if (argc > 1)
    return run_window (g_str_equal (argv[1], names[0]));

  /* In turns, so that a busy spell of the machine hits both. */
  for (guint run = 0; run < 2 * N_RUNS; run++)
    {
      Cost cost = measure_command ((const char *[]){ argv[0], names[run % 2], NULL }, "", 1);

      seconds[run % 2] = MIN (seconds[run % 2], cost.wall_seconds);
      megabytes[run % 2] = MIN (megabytes[run % 2], cost.megabytes);
    }

  printf ("An empty window takes %.0f ms and %.0f MB\n", 1000 * seconds[0], megabytes[0]);
  report ("First frame, against an empty window", seconds[1] / seconds[0], 1.25, "x");
  report ("Memory beyond an empty window", megabytes[1] - megabytes[0], 15, "MB");

  return 0;
}
