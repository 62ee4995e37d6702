/* Stands in for libFuzzer, so that the harnesses run as tests: each file is given whole, and cut
 * off at every length.
 */

#include "fuzz.h"

#define MOST_CUTS 600

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      g_autofree char *bytes = NULL;
      gsize length;

      g_assert_true (g_file_get_contents (argv[i], &bytes, &length, NULL));
      for (gsize cut = length - MIN (length, MOST_CUTS); cut <= length; cut++)
        {
          g_autofree guint8 *copy = g_memdup2 (bytes, MAX (1, cut));

          LLVMFuzzerTestOneInput (copy, cut);
        }
    }

  return 0;
}
