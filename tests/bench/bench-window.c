/* How long the real window holds its main loop, and how soon Stop takes effect. */

#include <unistd.h>

#include "holds.h"
#include "nq-solution-grid.h"
#include "nq-tree-chart.h"
#include "report.h"
#include "solving.h"
#include "windows.h"

#define N_ROUNDS 3
#define N_STOPS 20

static void
perform (NqWindow *window, const char *const *actions, guint pause)
{
  for (; *actions != NULL; actions++)
    {
      activate (window, *actions);
      run_for (pause);
    }
}

static void
run_searches (NqWindow *window)
{
  perform (window,
           (const char *[]){ "mode::solve",
                             "size(uint32 8)",
                             "solve",
                             "size(uint32 30)",
                             "solve",
                             "size(uint32 64)",
                             "solve",
                             "size(uint32 40)",
                             "solve",
                             "step-back",
                             "first-step",
                             "watch",
                             "stop",
                             "size(uint32 10000000)",
                             "accept-offer",
                             "zoom-in",
                             "zoom-in",
                             "zoom-in",
                             "zoom-in",
                             "zoom-to-fit",
                             "size(uint32 1000)",
                             "solve",
                             "step-back",
                             "method::backtrack",
                             NULL },
           400);
}

static void
play (NqWindow *window)
{
  NqMode *mode = nq_session_get_mode (nq_window_get_session (window), NQ_MODE_PLAY);

  for (guint size = 8; size <= 128; size *= 4)
    {
      nq_session_set_size (nq_window_get_session (window), size);
      activate (window, "mode::play");
      for (guint row = 0; row < size; row++)
        {
          nq_mode_activate_square (mode, (NqSquare){ row, row * row % size }, NQ_PIECE_QUEEN);
          run_for (30);
        }
      perform (window,
               (const char *[]){ "check", "shade-attacked", "hint", "hint", "suppose",
                                 "shade-attacked", "clear", "undo", "clear", NULL },
               250);
    }
}

static void
browse (NqWindow *window)
{
  perform (window,
           (const char *[]){ "size(uint32 16)", "mode::browse", "next", "last", "previous",
                             "subset::distinct", "last", "subset::quarter-turn", "subset::all",
                             "size(uint32 32)", "next", "size(uint32 22)", "count", "mode::solve",
                             NULL },
           300);
}

static void
open_totals (NqWindow *window)
{
  g_autoptr (GList) windows = NULL;

  perform (window, (const char *[]){ "totals", NULL }, 2000);
  windows = gtk_window_list_toplevels ();
  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == GTK_WINDOW (window))
      gtk_window_destroy (link->data);
}

static void
measure_hold (NqWindow *window, const char *what, void (*use) (NqWindow *window))
{
  woken_at = get_time ();
  longest_hold = (Time){ 0 };
  for (int round = 0; round < N_ROUNDS; round++)
    use (window);

  report (what, (double) longest_hold.wall / 1000, 50, "ms");
  report ("  by the main thread's CPU time", (double) longest_hold.cpu / 1000, 50, "ms");
}

/* From the action until the window shows the stop and the worker thread has ended. */
static void
measure_stop (NqWindow *window, const char *what, const char *const *start)
{
  gint64 longest = 0;

  for (guint i = 0; i < N_STOPS; i++)
    {
      gint64 pressed_at;

      perform (window, start, 50 + 3 * i);
      g_assert_true (is_busy (nq_window_get_session (window)));

      pressed_at = g_get_monotonic_time ();
      activate (window, "stop");
      wait_for_frame (window);
      wait_until (count_workers () == 0);
      longest = MAX (longest, g_get_monotonic_time () - pressed_at);
    }

  report (what, (double) longest / 1000, 100, "ms");
}

static void
measure_rest (NqWindow *window)
{
  Time before;

  perform (window, (const char *[]){ "mode::solve", "size(uint32 8)", "solve", "step-back", NULL },
           2000);
  before = get_time ();
  run_for (3000);
  report ("CPU time of a window at rest for 3 s", (double) (get_time ().cpu - before.cpu) / 1000, 1,
          "ms");
}

static double
get_resident_megabytes (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &text, NULL, NULL));

  return g_ascii_strtod (strchr (text, ' '), NULL) * (double) sysconf (_SC_PAGESIZE) / 1e6;
}

static void
measure_rewind (NqWindow *window)
{
  NqSession *session = nq_window_get_session (window);
  double before;
  gint64 asked_at;

  perform (window,
           (const char *[]){ "mode::solve", "method::backtrack", "size(uint32 64)", "step-forward",
                             NULL },
           200);
  before = get_resident_megabytes ();
  perform (window, (const char *[]){ "solve", NULL }, 10000);

  asked_at = g_get_monotonic_time ();
  nq_solve_mode_go_to_step (get_solve (session), 1000000000);
  wait_until (!is_busy (session));
  report ("Rewinding a 10 s run to step 1,000,000,000",
          (double) (g_get_monotonic_time () - asked_at) / 1000, 100, "ms");
  report ("  the memory that the run took", get_resident_megabytes () - before, 50, "MB");
}

/* At the smallest zoom, by a third of the view at each frame. */
static void
measure_scrolling (NqWindow *window)
{
  GtkWidget *scroller;
  GtkAdjustment *scroll;
  double megabytes = 0;

  perform (window, (const char *[]){ "size(uint32 20)", "mode::browse", NULL }, 1000);
  scroller = gtk_widget_get_parent (find_widget (window, NQ_TYPE_SOLUTION_GRID));
  scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  nq_solution_grid_zoom (NQ_SOLUTION_GRID (find_widget (window, NQ_TYPE_SOLUTION_GRID)), -100);
  run_for (1000);

  woken_at = get_time ();
  longest_hold = (Time){ 0 };
  for (guint frame = 0; frame < 600; frame++)
    {
      megabytes = frame == 100 ? get_resident_megabytes () : megabytes;
      gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) +
                                            gtk_adjustment_get_page_size (scroll) / 3);
      run_for (25);
    }

  report ("Longest hold while the grid of N=20 scrolls", (double) longest_hold.wall / 1000, 16,
          "ms");
  report ("  by the main thread's CPU time", (double) longest_hold.cpu / 1000, 16, "ms");
  report ("  memory gained from frame 100 to 600", get_resident_megabytes () - megabytes, 2, "MB");
}

static void
measure_first_tree (NqWindow *window)
{
  static const guint sizes[] = { 6, 8, 12, 16, 20, 32, 33, 48, 64 };
  GtkWidget *chart = find_widget (window, NQ_TYPE_TREE_CHART);
  gint64 longest = 0;

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      gint64 asked_at;

      perform (window,
               (const char *[]){ i % 2 == 0 ? "method::backtrack" : "method::fewest", NULL }, 200);
      asked_at = g_get_monotonic_time ();
      nq_session_set_size (nq_window_get_session (window), sizes[i % G_N_ELEMENTS (sizes)]);
      wait_until (get_boolean (chart, "can-zoom-in"));
      wait_for_frame (window);
      longest = MAX (longest, g_get_monotonic_time () - asked_at);
    }

  report ("Slowest first picture of a tree", (double) longest / 1000, 100, "ms");
}

static void
zoom_tree (NqWindow *window)
{
  NqTreeChart *chart = NQ_TREE_CHART (find_widget (window, NQ_TYPE_TREE_CHART));

  for (guint frame = 0; frame < 160; frame++)
    {
      nq_tree_chart_zoom_at (chart, frame < 80 ? 1.5 : 1 / 1.5, 400);
      run_for (25);
    }
}

static void
watch_tree (NqWindow *window)
{
  perform (window,
           (const char *[]){ "speed(uint32 30)", "watch", "speed(uint32 1000)", "stop", NULL },
           750);
}

static void
measure_tree_frames (NqWindow *window, const char *what, void (*use) (NqWindow *window))
{
  static const guint sizes[] = { 6, 8, 12, 16, 32, 64 };
  Time longest = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      nq_session_set_size (nq_window_get_session (window), sizes[i]);
      run_for (500);
      longest_hold = longest;
      use (window);
      longest = longest_hold;
    }

  report (what, (double) longest.wall / 1000, 16, "ms");
  report ("  by the main thread's CPU time", (double) longest.cpu / 1000, 16, "ms");
}

/* Enlarged, which is the most to draw. */
static void
measure_tree (NqWindow *window)
{
  double before;

  perform (window, (const char *[]){ "mode::solve", "size(uint32 4)", "enlarge-tree", NULL }, 500);
  before = get_resident_megabytes ();
  measure_first_tree (window);
  activate (window, "method::backtrack");
  measure_tree_frames (window, "Longest hold while the tree zooms", zoom_tree);
  report ("  the memory that the trees took", get_resident_megabytes () - before, 30, "MB");
  measure_tree_frames (window, "Longest hold while it is watched", watch_tree);
  perform (window, (const char *[]){ "enlarge-tree", "speed(uint32 4)", NULL }, 200);
}

int
main (void)
{
  g_autoptr (GtkApplication) application = start_application ();
  NqWindow *window = open_window (application);

  measure_rest (window);

  g_main_context_set_poll_func (NULL, timed_poll);
  measure_tree (window);
  measure_rewind (window);
  measure_scrolling (window);
  perform (window, (const char *[]){ "mode::solve", NULL }, 500);
  measure_hold (window, "Longest hold of the main loop, in Solve", run_searches);
  measure_hold (window, "Longest hold of the main loop, in Play", play);
  measure_hold (window, "Longest hold of the main loop, in Browse", browse);
  measure_hold (window, "Longest hold as Totals opens and counts", open_totals);

  measure_stop (window, "Slowest Stop of a search at N=64",
                (const char *[]){ "mode::solve", "size(uint32 64)", "solve", NULL });
  measure_stop (window, "Slowest Stop of a count at N=25",
                (const char *[]){ "size(uint32 25)", "mode::browse", "count", NULL });

  gtk_window_destroy (GTK_WINDOW (window));

  return 0;
}
