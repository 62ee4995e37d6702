/* Sets up gettext. */

#include "nq-i18n.h"

#include <locale.h>

/**
 * nq_i18n_init:
 *
 * Adopts the user's locale. Each program calls it first. One that is not installed
 * finds its translations through the variable, which ./dev sets.
 */
void
nq_i18n_init (void)
{
  const char *folder = g_getenv ("NQUEENS_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : NQ_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
