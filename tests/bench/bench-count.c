/* Usage: bench-count B NQUEENS-CLI
 *
 * Counting with pins, the uses of squares, and numbering.
 */

#include <stdio.h>
#include <time.h>

#include "boards.h"
#include "cases.h"
#include "command.h"
#include "nq-counter.h"
#include "nq-square-uses.h"
#include "published.h"
#include "report.h"

#define N_RUNS 3
#define N_FURTHER_JUMPS 50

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

static double
seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

static double
time_count (NqSelection selection, guint64 *total)
{
  g_autoptr (NqCounter) counter = nq_counter_new (1);
  clock_t start = clock ();

  nq_counter_count (counter, selection, NQ_NO_PROGRESS, total);

  return seconds_since (start);
}

static void
measure_few_pins (guint size, const char *pairs)
{
  g_autoptr (NqBoard) pins = board_from_pairs (size, pairs);
  guint64 total;

  printf ("N=%u with queens on %s: %.3g s\n", size, pairs,
          time_count ((NqSelection){ pins }, &total));
}

static void
measure_uses (guint size)
{
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  g_autoptr (NqCounter) counter = nq_counter_new (1);
  NqSelection selection = { empty };
  clock_t start = clock ();
  g_autoptr (NqUsesPlan) plan = nq_uses_plan_new (counter, selection);
  g_autoptr (GArray) uses = nq_count_uses (plan, NQ_NO_PROGRESS);
  double seconds = seconds_since (start);
  guint64 total;
  double one_count = time_count (selection, &total);

  for (guint column = 0; column < size; column++)
    total -= g_array_index (uses, guint64, column);
  g_assert_cmpuint (total, ==, 0);

  printf ("The uses of N=%u: %.3g s\n", size, seconds);
  report ("  against its count", seconds / one_count, 4, "×");
}

static Cost
jump (const char *cli, const char *size, const char *number, const char *answer, int n_runs)
{
  return measure_command ((const char *[]){ cli, "list", size, "--start", number, "--limit=1",
                                            "--format=list", "--threads=1", NULL },
                          answer, n_runs);
}

static void
measure_first_jump (const char *cli)
{
  Cost count = measure_command ((const char *[]){ cli, "count", "18", "--threads=1", NULL },
                                "666090624\n", N_RUNS);

  report ("Solution 333,000,001 of N=18, against its count",
          jump (cli, "18", "333000001", "9 18 16 8 3 15 6 10 2 4 17 12 14 1 11 13 5 7\n", N_RUNS)
                  .cpu_seconds /
              count.cpu_seconds,
          8, "×");
}

/* A window keeps its counter, and with it what the first jump has counted. */
static void
measure_further_jumps (double yardstick)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  g_autoptr (NqBoard) empty = nq_board_new (18, NQ_NO_SQUARES);
  g_autoptr (NqCounter) counter = nq_counter_new (1);
  clock_t longest = 0;

  for (guint i = 0; i <= N_FURTHER_JUMPS; i++)
    {
      guint64 number = i == 0
                           ? 333000001
                           : (guint64) g_rand_int_range (random, 1, (gint32) published_totals[18]);
      g_autoptr (NqBoard) found = NULL;
      clock_t start = clock ();

      nq_find_solution (counter, (NqSelection){ empty }, number, NQ_NO_PROGRESS, &found);
      longest = i == 0 ? 0 : MAX (longest, clock () - start);
      g_assert_nonnull (found);
    }

  report ("  the slowest of 50 further jumps", (double) longest / CLOCKS_PER_SEC / yardstick, 0.02,
          "B");
}

static void
measure_symmetric (const char *cli, double yardstick)
{
  Cost cost =
      measure_command ((const char *[]){ cli, "count", "20", "--symmetric", "--threads=1", NULL },
                       "144620\n", N_RUNS);

  report ("The symmetric solutions of N=20", cost.cpu_seconds / yardstick, 0.05, "B");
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
        jump (cli, fields[0], fields[2], answer, 1);
    }

  puts ("Every solution of numbered.tsv was reached by its number");
}

int
main (int argc, char **argv)
{
  double yardstick;

  g_assert_cmpint (argc, ==, 3);
  yardstick = g_ascii_strtod (argv[1], NULL);

  measure_first_jump (argv[2]);
  measure_further_jumps (yardstick);
  measure_symmetric (argv[2], yardstick);
  check_slow_numbers (argv[2]);

  for (guint size = 18; size <= 20; size += 2)
    {
      measure_few_pins (size, "9,5");
      measure_few_pins (size, "9,5 2,8");
      measure_uses (size);
    }

  measure_pins (NQ_SIMD_AVX512, 14);
  measure_pins (NQ_SIMD_AVX2, 9);

  return 0;
}
