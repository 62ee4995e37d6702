/* Usage: bench-count B NQUEENS-CLI
 *
 * Counting with pins, and numbering.
 */

#include <stdio.h>
#include <time.h>

#include "boards.h"
#include "cases.h"
#include "command.h"
#include "nq-counter.h"
#include "published.h"
#include "report.h"

#define N_RUNS 3

static const char *const pinned_boards[] = {
  "{\"n\":16,\"queens\":[[9,5]]}",
  "{\"n\":17,\"queens\":[[3,8],[12,2]],\"blocked\":[[1,1],[6,9],[15,4]]}",
  "{\"n\":19,\"queens\":[[2,11],[8,3],[13,17],[18,7]]}",
  "{\"n\":24,\"queens\":[[1,2],[4,20],[7,17],[10,14],[12,21],[15,1],[18,15],[21,6],[23,11]]}",
};

/* The yardstick's recursion, with a mask for each row. */
static guint64
count_plainly (const guint32 *allowed, guint32 free_columns, guint32 falling, guint32 rising)
{
  guint64 total = free_columns == 0;

  for (guint32 safe = free_columns & *allowed & ~(falling | rising); safe != 0; safe &= safe - 1)
    {
      guint32 queen = safe & -safe;

      total += count_plainly (allowed + 1, free_columns ^ queen, (falling | queen) << 1,
                              (rising | queen) >> 1);
    }

  return total;
}

/* The least of a few runs, on one thread, by the counter or else plainly. */
static double
time_pinned (NqBoard *pins, gboolean plainly, guint64 *total)
{
  guint32 allowed[NQ_MAX_BROWSE_SIZE + 1] = { 0 };
  clock_t least = 0;

  nq_board_mask_rows (pins, allowed);
  for (int run = 0; run < N_RUNS; run++)
    {
      g_autoptr (NqCounter) counter = nq_counter_new (1);
      clock_t time = clock ();

      if (plainly)
        *total = count_plainly (allowed, G_MAXUINT32 >> (32 - nq_board_get_size (pins)), 0, 0);
      else
        nq_counter_count (counter, (NqSelection){ pins }, NQ_NO_PROGRESS, total);

      time = clock () - time;
      least = run == 0 ? time : MIN (least, time);
    }

  return (double) least;
}

static void
measure_pins (NqSimd simd, double target)
{
  g_autofree char *what =
      g_strdup_printf ("Counting with pins against plain recursion, %s", nq_simd_get_name (simd));
  double plain = 0;
  double fast = 0;

  g_setenv (NQ_SIMD_VARIABLE, nq_simd_get_name (simd), TRUE);
  if (nq_simd_get_best () != simd)
    {
      printf ("%s: not measured, since this processor lacks it\n", what);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (pinned_boards); i++)
    {
      g_autoptr (NqBoard) pins = board_from_text (pinned_boards[i]);
      guint64 expected;
      guint64 total;

      plain += time_pinned (pins, TRUE, &expected);
      fast += time_pinned (pins, FALSE, &total);
      g_assert_cmpuint (total, ==, expected);
    }

  report_least (what, plain / fast, target, "×");
}

static Cost
jump (const char *cli,
      const char *size,
      const char *number,
      const char *threads,
      const char *answer,
      int n_runs)
{
  return measure_command ((const char *[]){ cli, "list", size, "--start", number, "--limit=1",
                                            "--format=list", "--threads", threads, NULL },
                          answer, n_runs);
}

/* The slowest numbers are those just before the middle: all that is not a mirror image is counted.
 */
static void
measure_jump (const char *cli, double yardstick, guint size, double target)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);
  g_autofree char *number =
      g_strdup_printf ("%" G_GUINT64_FORMAT, published_totals[size] / 2 - 1000);
  g_autofree char *what = g_strdup_printf ("Jump to the middle of N=%u, %s", size,
                                           nq_simd_get_name (nq_simd_get_best ()));
  Cost alone = jump (cli, digits, number, "1", "* *", N_RUNS);

  report (what, alone.cpu_seconds / yardstick, target, "B");
  report_least ("  two threads against one",
                alone.wall_seconds / jump (cli, digits, number, "2", "* *", N_RUNS).wall_seconds,
                1.8, "×");
}

static void
check_slow_numbers (const char *cli)
{
  g_autoptr (GPtrArray) rows = read_case_table ("numbered.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      char **fields = rows->pdata[i];
      g_autofree char *answer = g_strconcat (fields[3], "\n", NULL);

      if (g_str_equal (fields[1], "all"))
        jump (cli, fields[0], fields[2], "2", answer, 1);
    }

  puts ("Every solution of numbered.tsv was reached by its number");
}

int
main (int argc, char **argv)
{
  double yardstick;

  g_assert_cmpint (argc, ==, 3);
  yardstick = g_ascii_strtod (argv[1], NULL);

  measure_jump (argv[2], yardstick, 16, 0.1);
  measure_jump (argv[2], yardstick, 17, 0.6);
  if (nq_simd_get_best () != NQ_SIMD_AVX512)
    puts ("The targets of those jumps are for avx512, which this processor lacks");
  check_slow_numbers (argv[2]);

  measure_pins (NQ_SIMD_AVX512, 14);
  measure_pins (NQ_SIMD_AVX2, 9);

  return 0;
}
