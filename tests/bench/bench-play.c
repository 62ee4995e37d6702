/* Usage: bench-play B [CSPLIB-FOLDER] */

#include <stdio.h>
#include <time.h>

#include "boards.h"
#include "cases.h"
#include "nq-attacks.h"
#include "nq-completion.h"
#include "nq-puzzle.h"
#include "report.h"

#define N_RUNS 3
#define N_PUZZLES 200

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

static double
time_slowest_puzzle (void)
{
  gint64 slowest = 0;

  for (guint i = 0; i < N_PUZZLES; i++)
    {
      gint64 before = g_get_monotonic_time ();

      nq_board_unref (nq_puzzle_new ((NqPuzzleId){ 32, i % 2, i }, NQ_NO_PROGRESS));
      slowest = MAX (slowest, g_get_monotonic_time () - before);
    }

  return (double) slowest / 1000;
}

int
main (int argc, char **argv)
{
  double yardstick;

  g_assert_cmpint (argc, >=, 2);
  yardstick = g_ascii_strtod (argv[1], NULL);

  report ("Deciding the boards of completion.tsv", time_own_cases () / yardstick, 0.3, "B");
  if (argc > 2)
    report ("Deciding the CSPLib boards", time_csplib (argv[2]) / yardstick, 0.3, "B");
  else
    puts ("Deciding the CSPLib boards: not measured, since no folder was given");
  report ("Slowest of 200 puzzles at N=32", time_slowest_puzzle (), 1000, "ms");

  return 0;
}
