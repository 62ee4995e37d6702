/* Usage: bench-engine YARDSTICK NQUEENS-CLI
 *
 * CPU times of whole commands, as multiples of B: the yardstick's time at N=16.
 */

#include <gio/gio.h>
#include <stdio.h>
#include <sys/resource.h>

#include "report.h"

#define N_RUNS 3

static double
get_children_cpu_seconds (void)
{
  struct rusage usage;

  getrusage (RUSAGE_CHILDREN, &usage);

  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

/* The least of a few runs, each of which must print @answer. */
static double
time_command (const char *const *command, const char *answer)
{
  double least = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++)
    {
      double before = get_children_cpu_seconds ();
      g_autoptr (GSubprocess) process =
          g_subprocess_newv (command, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
      g_autofree char *output = NULL;

      g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
      g_assert_cmpstr (output, ==, answer);
      least = MIN (least, get_children_cpu_seconds () - before);
    }

  return least;
}

int
main (int argc, char **argv)
{
  double yardstick;
  double first_solution;

  g_assert_cmpint (argc, ==, 3);

  yardstick = time_command ((const char *[]){ argv[1], "16", NULL }, "14772512\n");
  printf ("B = %.2f s\n", yardstick);

  first_solution = time_command (
      (const char *[]){ argv[2], "solve", "30", "--method=backtrack", "--format=list", NULL },
      "1 3 5 2 4 9 11 13 15 7 23 26 28 25 22 24 30 27 29 16 12 10 8 6 18 20 17 14 21 19\n");
  report ("Backtracking to the first solution of N=30", first_solution / yardstick, 0.2, "B");

  return 0;
}
