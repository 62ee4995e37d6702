/* Usage: bench-solve B NQUEENS-CLI
 *
 * Finding one solution, on small boards and on huge ones.
 */

#include "command.h"
#include "report.h"

#define N_RUNS 3

int
main (int argc, char **argv)
{
  double yardstick;
  Cost cost;

  g_assert_cmpint (argc, ==, 3);
  yardstick = g_ascii_strtod (argv[1], NULL);

  cost = measure_command (
      (const char *[]){ argv[2], "solve", "30", "--method=backtrack", "--format=list", NULL },
      "1 3 5 2 4 9 11 13 15 7 23 26 28 25 22 24 30 27 29 16 12 10 8 6 18 20 17 14 21 19\n", N_RUNS);
  report ("Backtracking to the first solution of N=30", cost.cpu_seconds / yardstick, 0.06, "B");

  cost = measure_command (
      (const char *[]){ argv[2], "list", "30", "--limit=12", "--format=list", NULL },
      "1 3 5 2 4 9 11 13 15 7 23 26 *", N_RUNS);
  report ("The first 12 solutions of N=30", cost.cpu_seconds / yardstick, 0.1, "B");

  cost = measure_command (
      (const char *[]){ argv[2], "list", "32", "--limit=12", "--format=list", NULL },
      "1 3 5 2 4 9 11 13 15 6 18 24 *", N_RUNS);
  report ("The first 12 solutions of N=32", cost.cpu_seconds / yardstick, 0.1, "B");

  cost = measure_command ((const char *[]){ argv[2], "tree", "16", NULL }, "*\n16\t14772512\n",
                          N_RUNS);
  report ("tree 16", cost.cpu_seconds / yardstick, 0.5, "B");

  /* The command checks its own result before it prints it. */
  cost = measure_command ((const char *[]){ argv[2], "solve", "1000000", NULL }, "* *", N_RUNS);
  report ("solve 1000000", cost.cpu_seconds / yardstick, 0.04, "B");

  cost = measure_command ((const char *[]){ argv[2], "solve", "10000000", NULL }, "* *", N_RUNS);
  report ("solve 10000000", cost.cpu_seconds / yardstick, 0.5, "B");
  report ("  its memory", cost.megabytes, 200, "MB");

  return 0;
}
