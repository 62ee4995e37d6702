/* Usage: measure-b YARDSTICK
 *
 * Prints B, the unit of the other benchmarks: the yardstick's CPU seconds at N=16.
 */

#include <stdio.h>

#include "command.h"

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);

  printf ("%.3f\n",
          measure_command ((const char *[]){ argv[1], "16", NULL }, "14772512\n", 3).cpu_seconds);

  return 0;
}
