/* Usage: bench-check B NQUEENS-CLI
 *
 * Checking long lists of solutions in each format.
 */

#include <glib/gstdio.h>

#include "command.h"
#include "report.h"

#define N_RUNS 3

static Cost
measure_script (const char *script, const char *cli, const char *argument, const char *answer)
{
  return measure_command ((const char *[]){ "/bin/sh", "-c", script, cli, argument, NULL }, answer,
                          *answer != '\0' ? N_RUNS : 1);
}

int
main (int argc, char **argv)
{
  static const char *const formats[] = { "list", "grid", "matrix", "squares", "fen", "json" };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *cli = NULL;
  double yardstick;
  Cost cost;

  g_assert_cmpint (argc, ==, 3);
  yardstick = g_ascii_strtod (argv[1], NULL);
  cli = g_canonicalize_filename (argv[2], NULL);
  g_assert_cmpint (g_chdir (folder), ==, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *what = g_strdup_printf ("Checking 200,000 boards of 14×14: %s", formats[i]);

      measure_script ("\"$0\" list 14 --limit 200000 --format $1 >text", cli, formats[i], "");
      cost = measure_script ("\"$0\" check text 2>/dev/null", cli, "",
                             "all good\nboards 200000\ngood 200000\n*");
      report (what, cost.cpu_seconds / yardstick, 1, "B");
    }

  measure_script ("yes '2 4 1 3' | head -n 30000000 >text", cli, "", "");
  cost = measure_script ("\"$0\" check text 2>&1; [ $? = 2 ]", cli, "", "*more boards than*");
  report ("Refusing 30 million boards", cost.cpu_seconds / yardstick, 1, "B");
  report ("  its memory", cost.megabytes, 1024 * 1024 * 1024 / 1e6, "MB");

  g_remove ("text");
  g_rmdir (folder);

  return 0;
}
