/* Usage: bench-play B [CSPLIB-FOLDER]
 *
 * Completing boards, making puzzles, and loading long games.
 */

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "boards.h"
#include "cases.h"
#include "hard-boards.h"
#include "nq-attacks.h"
#include "nq-completion.h"
#include "nq-puzzle.h"
#include "nq-record.h"
#include "nq-store.h"
#include "report.h"

#define N_RUNS 3
#define N_PUZZLES 2160

#define BOARDS_PER_SETTING 10
#define CLOCKS_PER_BOARD (CLOCKS_PER_SEC / 5)

/* Takes @board. The least of a few runs, in seconds. */
static double
time_decision (NqBoard *board, const char *answer)
{
  double least = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++)
    {
      g_autoptr (NqBoard) completion = NULL;
      clock_t before = clock ();
      NqOutlook outlook = nq_complete (board, &(NqEffort){ NQ_UNLIMITED_WORK }, &completion);
      double seconds = (double) (clock () - before) / CLOCKS_PER_SEC;

      least = MIN (least, seconds);
      g_assert_cmpint (outlook, ==,
                       g_str_equal (answer, "yes") ? NQ_OUTLOOK_COMPLETABLE
                                                   : NQ_OUTLOOK_IMPOSSIBLE);
      g_assert_true (completion == NULL || nq_board_is_solution (completion));
    }

  nq_board_unref (board);

  return least;
}

static double
time_own_cases (void)
{
  g_autoptr (GPtrArray) rows = read_case_table ("completion.tsv");
  double seconds = 0;

  for (guint i = 0; i < rows->len; i++)
    seconds += time_decision (board_from_columns (((char **) rows->pdata[i])[2]),
                              ((char **) rows->pdata[i])[1]);

  return seconds;
}

static double
time_csplib (const char *folder)
{
  g_autofree char *answers = g_build_filename (folder, "answers.tsv", NULL);
  g_autoptr (GPtrArray) rows = read_table (answers);
  double seconds = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autofree char *path = g_build_filename (folder, fields[0], NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      seconds += time_decision (board_from_text (text), fields[1]);
    }

  return seconds;
}

static gboolean
is_in_time_cb (double fraction, guint64 n_found, gpointer deadline)
{
  return clock () < *(clock_t *) deadline;
}

static guint
count_undecided (void)
{
  /* At each of these about half of the boards have a completion. */
  static const struct
  {
    NqBoard *(*make) (guint size, guint count, guint64 seed);
    guint size;
    guint count;
  } settings[] = {
    { board_with_open_squares, 40, 280 }, { board_with_open_squares, 44, 312 },
    { board_with_open_squares, 48, 344 }, { board_with_open_squares, 50, 360 },
    { board_with_open_squares, 52, 376 }, { board_with_open_squares, 56, 408 },
    { board_without_diagonals, 20, 19 },  { board_without_diagonals, 21, 20 },
    { board_without_diagonals, 22, 21 },  { board_without_diagonals, 23, 22 },
    { board_without_diagonals, 24, 23 },
  };
  guint n_undecided = 0;

  for (guint seed = 0; seed < G_N_ELEMENTS (settings) * BOARDS_PER_SETTING; seed++)
    {
      guint i = seed / BOARDS_PER_SETTING;
      g_autoptr (NqBoard) board = settings[i].make (settings[i].size, settings[i].count, seed);
      clock_t deadline = clock () + CLOCKS_PER_BOARD;
      NqEffort effort = { NQ_UNLIMITED_WORK, { is_in_time_cb, &deadline } };

      n_undecided += nq_complete (board, &effort, NULL) == NQ_OUTLOOK_UNDECIDED;
    }

  return n_undecided;
}

static double
time_slowest_puzzle (void)
{
  gint64 slowest = 0;

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      gint64 before = g_get_monotonic_time ();

      nq_board_unref (
          nq_puzzle_new ((NqPuzzleId){ 32 - i % 27, i % NQ_N_DIFFICULTIES, i }, NQ_NO_PROGRESS));
      slowest = MAX (slowest, g_get_monotonic_time () - before);
    }

  return (double) slowest / 1000;
}

/* A 128×128 game: one turn that sets the crosses, and then a queen put on and taken off. */
static void
write_game (const char *path, guint n_crosses, guint n_toggles)
{
  GString *text = nq_record_begin ("nqueens-state", 1);
  g_autofree char *file = NULL;

  g_string_append_printf (
      text,
      "\nsize 128\nmode play\nwidth 1000\nheight 700\nmaximized 0\ngame 128 at %u\nturn\nturn",
      n_toggles + 1);
  for (guint i = 0; i < n_crosses; i++)
    g_string_append_printf (text, " x%u,%u", i / 128 + 1, i % 128 + 1);
  for (guint i = 0; i < n_toggles; i++)
    g_string_append (text, "\nturn q128,1");
  file = nq_record_finish (text, '\n');
  g_assert_true (g_file_set_contents (path, file, -1, NULL));
}

/* Returns the most memory that the process has had so far, in MB. */
static double
load_session (const char *path, guint n_crosses)
{
  g_autoptr (NqSession) session = nq_session_new ();
  g_autoptr (NqStore) store = nq_store_new (path);
  struct rusage usage;

  g_assert_true (nq_store_attach (store, session, NULL));
  g_assert_cmpuint (
      nq_board_get_crosses (nq_mode_get_board (nq_session_get_current_mode (session))).length, ==,
      n_crosses);
  getrusage (RUSAGE_SELF, &usage);

  return (double) usage.ru_maxrss / 1024;
}

/* In a process of its own, since the peak of memory never falls. */
static void
report_long_game (const char *name, guint n_crosses, guint n_toggles)
{
  g_autofree char *folder = g_dir_make_tmp ("bench-play-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "state", NULL);
  g_autofree char *memory_label = g_strconcat (name, ": more memory", NULL);
  g_autofree char *time_label = g_strconcat (name, ": loading", NULL);
  int status = -1;

  if (fork () == 0)
    {
      double empty = load_session (path, 0);
      double peak;
      gint64 before;

      write_game (path, n_crosses, n_toggles);
      before = g_get_monotonic_time ();
      peak = load_session (path, n_crosses);
      report (time_label, (double) (g_get_monotonic_time () - before) / 1000, 100, "ms");
      report (memory_label, peak - empty, 30, "MB");
      _exit (0);
    }

  wait (&status);
  g_unlink (path);
  g_rmdir (folder);
  g_assert_cmpint (status, ==, 0);
}

int
main (int argc, char **argv)
{
  double yardstick;

  g_assert_cmpint (argc, >=, 2);
  yardstick = g_ascii_strtod (argv[1], NULL);

  report_long_game ("14,336 crosses, 5,000 toggles", 14336, 5000);
  report_long_game ("6,016 crosses, 10,000 turns", 6016, 9999);
  report ("Deciding the boards of completion.tsv", time_own_cases () / yardstick, 0.3, "B");
  if (argc > 2)
    report ("Deciding the CSPLib boards", time_csplib (argv[2]) / yardstick, 0.3, "B");
  else
    puts ("Deciding the CSPLib boards: not measured, since no folder was given");
  report ("Of 110 hard boards, undecided after 0.2 s", count_undecided (), 11, "");
  report ("Slowest of 2,160 puzzles, N=6 to 32", time_slowest_puzzle (), 50, "ms");

  return 0;
}
