/* Usage: bench-join B NQUEENS-CLI
 *
 * Counting empty boards.
 */

#include <stdio.h>

#include "command.h"
#include "nq-simd.h"
#include "published.h"
#include "report.h"

/* In B. The peer is Kluev's N-Queens-Count-Sol, timed on another machine. */
static const struct
{
  guint size;
  int n_runs;
  double peer;
  double must;
  double aim;
} sizes[] = {
  { 16, 9, 0.07, 0.018, 0.007 }, { 17, 9, 1.09, 0.14, 0.07 }, { 18, 5, 1.88, 0.47, 0.19 },
  { 19, 3, 28, 3.5, 1.9 },       { 20, 1, 100, 25, 10 },
};

static Cost
count (const char *cli, guint size, const char *threads, int n_runs)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);
  g_autofree char *answer = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", published_totals[size]);

  return measure_command ((const char *[]){ cli, "count", digits, "--threads", threads, NULL },
                          answer, n_runs);
}

int
main (int argc, char **argv)
{
  NqSimd simd = nq_simd_get_best ();
  double yardstick;

  g_assert_cmpint (argc, ==, 3);
  yardstick = g_ascii_strtod (argv[1], NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *what = g_strdup_printf ("Count N=%u, %s, against half the peer",
                                               sizes[i].size, nq_simd_get_name (simd));
      Cost alone = count (argv[2], sizes[i].size, "1", sizes[i].n_runs);

      report (what, alone.cpu_seconds / yardstick, sizes[i].peer / 2, "B");
      report ("  against the bound for avx512", alone.cpu_seconds / yardstick, sizes[i].must, "B");
      report ("  against the aim for avx512", alone.cpu_seconds / yardstick, sizes[i].aim, "B");
      if (sizes[i].size == 19)
        report_least ("  two threads against one",
                      alone.wall_seconds /
                          count (argv[2], sizes[i].size, "2", sizes[i].n_runs).wall_seconds,
                      1.8, "×");
      if (sizes[i].size == 20)
        report ("  memory", alone.megabytes, 150, "MB");
    }

  return 0;
}
