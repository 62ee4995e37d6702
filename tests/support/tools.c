/* Skips tests that need a program or a locale that the machine lacks. */

#include "tools.h"

/* The locales that tests/meson.build makes, where it can. */
static gboolean
has_locales (void)
{
  return g_strcmp0 (g_getenv ("HAS_LOCALES"), "false") != 0;
}

/* Skips the running test, and returns TRUE, if @command names something that this machine lacks. */
gboolean
skip_without_tools (const char *command)
{
  static const char *const tools[] = { "parallel", "pdfinfo", "pdftotext", "python3", "taskset" };

  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      g_autofree char *path = g_find_program_in_path (tools[i]);

      if (path == NULL && strstr (command, tools[i]) != NULL)
        {
          g_test_skip_printf ("needs %s", tools[i]);
          return TRUE;
        }
    }

  if (has_locales () || strstr (command, "de_DE") == NULL)
    return FALSE;

  g_test_skip ("needs the sources of the locales");

  return TRUE;
}
