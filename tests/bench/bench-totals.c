/* Usage: bench-totals B NQUEENS-CLI COLOUR-YARDSTICK
 *
 * Counting empty boards.
 */

#include <stdio.h>

#include "command.h"
#include "nq-simd.h"
#include "published.h"
#include "report.h"

/* A long count is estimated from a few of its shards. */
#define N_SHARDS_TIMED 10

/**
 * Work:
 * @one_in: the yardstick takes one choice of rows in so many
 * @target: how many times as fast as that it must be, or 0
 */
typedef struct
{
  guint size;
  guint n_shards;
  guint one_in;
  double target;
} Work;

static const Work works[] = {
  { 16, 1, 1 },        { 17, 1, 1 },         { 18, 1, 1 },
  { 19, 1, 3 },        { 20, 23, 11, 8 },    { 21, 101, 41, 6 },
  { 22, 401, 211, 8 }, { 23, 1009, 809, 6 }, { 24, 4001, 3001, 8 },
};

static Cost
count (const char *cli, guint size, const char *threads, int n_runs)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);
  g_autofree char *answer = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", published_totals[size]);

  return measure_command ((const char *[]){ cli, "count", digits, "--threads", threads, NULL },
                          answer, n_runs);
}

static Cost
count_shard (const char *cli, guint size, guint shard, guint n_shards)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);
  g_autofree char *option = g_strdup_printf ("--shard=%u/%u", shard + 1, n_shards);

  return measure_command ((const char *[]){ cli, "count", digits, "--threads=1", option, NULL },
                          "nqueens-shard *", 1);
}

/* Returns the seconds of the whole count. */
static double
time_shards (const char *cli, Work work)
{
  double least = G_MAXDOUBLE;
  double most = 0;
  double megabytes = 0;
  double sum = 0;

  for (guint i = 0; i < N_SHARDS_TIMED; i++)
    {
      Cost cost = count_shard (cli, work.size, i * work.n_shards / N_SHARDS_TIMED, work.n_shards);

      least = MIN (least, cost.cpu_seconds);
      most = MAX (most, cost.cpu_seconds);
      megabytes = MAX (megabytes, cost.megabytes);
      sum += cost.cpu_seconds;
    }

  printf ("N=%u: the longest of %u shards of %u took %.2f times the shortest, in %.0f MB\n",
          work.size, N_SHARDS_TIMED, work.n_shards, most / least, megabytes);

  return sum * work.n_shards / N_SHARDS_TIMED;
}

static double
time_yardstick (const char *yardstick, Work work)
{
  g_autofree char *size = g_strdup_printf ("%u", work.size);
  g_autofree char *one_in = g_strdup_printf ("%u", work.one_in);
  g_autofree char *answer =
      work.one_in > 1 ? g_strdup ("*")
                      : g_strdup_printf ("%" G_GUINT64_FORMAT "\n", published_totals[work.size]);

  return measure_command ((const char *[]){ yardstick, size, one_in, NULL }, answer, 1)
             .cpu_seconds *
         work.one_in;
}

static void
measure (const char *cli, const char *yardstick, Work work, double b)
{
  double seconds =
      work.n_shards > 1 ? time_shards (cli, work) : count (cli, work.size, "1", 5).cpu_seconds;
  double plain = time_yardstick (yardstick, work);
  g_autofree char *what =
      g_strdup_printf ("N=%u, %s: %.3g s, %.3g B; the yardstick %.3g s", work.size,
                       nq_simd_get_name (nq_simd_get_best ()), seconds, seconds / b, plain);

  if (work.target > 0)
    report_least (what, plain / seconds, work.target, "×");
  else
    printf ("%s: %.3g ×\n", what, plain / seconds);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 4);

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    measure (argv[2], argv[3], works[i], g_ascii_strtod (argv[1], NULL));

  report_least ("Two threads against one, N=20",
                count (argv[2], 20, "1", 1).wall_seconds / count (argv[2], 20, "2", 1).wall_seconds,
                1.8, "×");
  report ("Memory of a shard of N=26", count_shard (argv[2], 26, 0, 20011).megabytes, 100, "MB");
  report ("Memory of a shard of N=28", count_shard (argv[2], 28, 0, 1000000).megabytes, 100, "MB");

  return 0;
}
