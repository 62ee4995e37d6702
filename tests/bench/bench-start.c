/* Time and memory to the first frame, against an empty libadwaita window of the same size.
 * The program starts itself as each of the two, and N-Queens restores a session in each mode.
 */

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "command.h"
#include "nq-application.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-session.h"
#include "nq-state.h"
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
  GApplication *application;

  if (!empty)
    nq_i18n_init ();
  application =
      empty ? G_APPLICATION (adw_application_new ("org.nqueens.Empty", G_APPLICATION_DEFAULT_FLAGS))
            : G_APPLICATION (nq_application_new ());

  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (open_empty_window_cb), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);

  return g_application_run (application, 0, NULL);
}

static void
save_session (const char *path, NqModeId id)
{
  g_autoptr (NqState) state = nq_state_new ();
  g_autofree char *text = NULL;

  state->size = NQ_DEFAULT_SIZE;
  g_strlcpy (state->mode, nq_mode_id_get_name (id), sizeof state->mode);
  text = nq_state_to_text (state);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
measure_start (const char *program, const char *window, Cost *least)
{
  Cost cost = measure_command ((const char *[]){ program, window, NULL }, "", 1);

  least->cpu_seconds = MIN (least->cpu_seconds, cost.cpu_seconds);
  least->wall_seconds = MIN (least->wall_seconds, cost.wall_seconds);
  least->megabytes = MIN (least->megabytes, cost.megabytes);
}

static void
compare_starts (const char *program, const char *state_path)
{
  static const char *const titles[] = { "First frame, against an empty window",
                                        "The same, restoring Play", "The same, restoring Browse" };
  Cost empty = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  Cost costs[NQ_N_MODES] = { empty, empty, empty };
  double megabytes = 0;

  /* In turns, so that a busy spell of the machine hits all. */
  for (guint run = 0; run < N_RUNS; run++)
    {
      measure_start (program, "empty", &empty);
      for (NqModeId id = 0; id < NQ_N_MODES; id++)
        {
          save_session (state_path, id);
          measure_start (program, "nqueens", &costs[id]);
        }
    }

  printf ("An empty window takes %.0f ms and %.0f MB\n", 1000 * empty.wall_seconds,
          empty.megabytes);
  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    {
      report (titles[id], costs[id].wall_seconds / empty.wall_seconds, 1.5, "x");
      printf ("  in CPU time, of all threads: %.2f x\n", costs[id].cpu_seconds / empty.cpu_seconds);
      megabytes = MAX (megabytes, costs[id].megabytes);
    }
  report ("Memory beyond an empty window", megabytes - empty.megabytes, 15, "MB");
}

int
main (int argc, char **argv)
{
  g_autofree char *own_folder = g_path_get_dirname (argv[0]);
  g_autofree char *schema_folder = g_build_filename (own_folder, "..", "..", "data", NULL);
  g_autofree char *state_folder = g_build_filename (g_get_user_state_dir (), "nqueens", NULL);
  g_autofree char *state_path = g_build_filename (state_folder, "state", NULL);

  if (argc > 1)
    return run_window (g_str_equal (argv[1], "empty"));

  if (g_getenv ("NQ_ON_VIRTUAL_DISPLAY") == NULL)
    {
      g_printerr ("This replaces the saved games; run it through tests/with-display.\n");
      return 2;
    }

  /* Without its schema the program would skip reading the preferences. */
  g_setenv ("NQUEENS_SCHEMA_DIR", schema_folder, FALSE);
  g_mkdir_with_parents (state_folder, 0700);
  compare_starts (argv[0], state_path);
  g_unlink (state_path);

  return 0;
}
