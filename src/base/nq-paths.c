#include "config.h"

#include "nq-paths.h"

/**
 * nq_find_own_folder:
 * @installed: its path under the data folder of the prefix that the program runs from
 * @built: its path in the build folder
 * @content: a name that it must hold
 *
 * Goes by where the program is, so that it runs from any prefix and from the build folder.
 *
 * Returns: (transfer full) (nullable): the folder
 */
char *
nq_find_own_folder (const char *installed, const char *built, const char *content)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  const char *const candidates[][2] = { { NQ_DATA_FROM_BIN, installed }, { "../..", built } };

  for (gsize i = 0; i < G_N_ELEMENTS (candidates) && folder != NULL; i++)
    {
      g_autofree char *path =
          g_build_filename (folder, candidates[i][0], candidates[i][1], content, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_build_filename (folder, candidates[i][0], candidates[i][1], NULL);
    }

  return NULL;
}
