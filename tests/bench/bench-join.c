/* Usage: bench-join B NQUEENS-CLI
 *
 * Counting empty boards.
 */

#include <stdio.h>

#include "command.h"
#include "nq-simd.h"
#include "published.h"
#include "report.h"

/* A long count is estimated from a few of its shards. */
#define N_SHARDS_TIMED 3

typedef struct
{
  guint size;
  guint n_shards;
  int n_runs;
} Work;

static const Work works[] = {
  { 16, 1, 15 }, { 17, 1, 5 }, { 18, 1, 3 }, { 19, 23, 1 }, { 20, 101, 1 }, { 21, 1009, 1 },
};

static Cost
count (const char *cli, guint size, const char *threads, int n_runs)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);
  g_autofree char *answer = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", published_totals[size]);

  return measure_command ((const char *[]){ cli, "count", digits, "--threads", threads, NULL },
                          answer, n_runs);
}

static double
time_shard (const char *cli, Work work, guint shard)
{
  g_autofree char *digits = g_strdup_printf ("%u", work.size);
  g_autofree char *option = g_strdup_printf ("--shard=%u/%u", shard + 1, work.n_shards);
  const char *command[] = { cli, "count", digits, "--threads=1", option, NULL };

  return work.n_shards == 1 ? count (cli, work.size, "1", work.n_runs).cpu_seconds
                            : measure_command (command, "nqueens-shard *", 3).cpu_seconds;
}

static void
measure (const char *cli, Work work, double yardstick)
{
  const guint n_timed = MIN (work.n_shards, N_SHARDS_TIMED);
  double seconds = 0;

  for (guint i = 0; i < n_timed; i++)
    seconds += time_shard (cli, work, i * work.n_shards / n_timed);

  printf ("Count N=%u, %s: %.3g B\n", work.size, nq_simd_get_name (nq_simd_get_best ()),
          seconds * work.n_shards / n_timed / yardstick);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 3);

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    measure (argv[2], works[i], g_ascii_strtod (argv[1], NULL));

  report_least ("Two threads against one, N=19",
                count (argv[2], 19, "1", 1).wall_seconds / count (argv[2], 19, "2", 1).wall_seconds,
                1.8, "×");
  report ("Memory at N=20", count (argv[2], 20, "2", 1).megabytes, 150, "MB");

  return 0;
}
