/* Usage: bench-join B NQUEENS-CLI [PEER-FOLDER]
 *
 * Counting empty boards. The folder has a binary of Kluev's N-Queens-Count-Sol for each size, named
 * 16 to 21.
 */

#include <stdio.h>

#include "command.h"
#include "nq-simd.h"
#include "published.h"
#include "report.h"

/* The two programs cut a count differently, so a few shards of each are added up. */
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
time_ours (const char *cli, Work work, guint shard)
{
  g_autofree char *digits = g_strdup_printf ("%u", work.size);
  g_autofree char *option = g_strdup_printf ("--shard=%u/%u", shard + 1, work.n_shards);
  const char *command[] = { cli, "count", digits, "--threads=1", option, NULL };

  return work.n_shards == 1 ? count (cli, work.size, "1", work.n_runs).cpu_seconds
                            : measure_command (command, "nqueens-shard *", 3).cpu_seconds;
}

static double
time_peer (const char *folder, Work work, guint shard)
{
  g_autofree char *program = g_strdup_printf ("%s/%u", folder, work.size);
  g_autofree char *n_shards = g_strdup_printf ("%u", work.n_shards);
  g_autofree char *index = g_strdup_printf ("%u", shard);
  g_autofree char *answer =
      g_strdup_printf ("Result: %" G_GUINT64_FORMAT "\n*", published_totals[work.size]);

  return measure_command ((const char *[]){ program, "1", n_shards, index, NULL },
                          work.n_shards == 1 ? answer : "Result: *", work.n_runs)
      .cpu_seconds;
}

static void
compare (const char *cli, const char *peer_folder, Work work, double yardstick)
{
  const guint n_timed = MIN (work.n_shards, N_SHARDS_TIMED);
  const double scale = (double) work.n_shards / n_timed / yardstick;
  const NqSimd simd = nq_simd_get_best ();
  double ours = 0;
  double peer = 0;

  for (guint i = 0; i < n_timed; i++)
    {
      ours += scale * time_ours (cli, work, i * work.n_shards / n_timed);
      peer += peer_folder != NULL
                  ? scale * time_peer (peer_folder, work, i * work.n_shards / n_timed)
                  : 0;
    }

  printf ("Count N=%u, %s: %.3g B\n", work.size, nq_simd_get_name (simd), ours);
  if (peer_folder != NULL)
    report_least ("  against the peer", peer / ours, simd == NQ_SIMD_AVX512 ? 10 : 5, "×");
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 3);

  for (gsize i = 0; i < G_N_ELEMENTS (works); i++)
    compare (argv[2], argv[3], works[i], g_ascii_strtod (argv[1], NULL));

  report_least ("Two threads against one, N=19",
                count (argv[2], 19, "1", 1).wall_seconds / count (argv[2], 19, "2", 1).wall_seconds,
                1.8, "×");
  report ("Memory at N=20", count (argv[2], 20, "2", 1).megabytes, 150, "MB");

  return 0;
}
