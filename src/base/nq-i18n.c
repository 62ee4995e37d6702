#include "nq-i18n.h"

#include <locale.h>

#include "nq-paths.h"

/**
 * nq_i18n_init:
 *
 * Adopts the user's locale. Each program calls it first.
 */
void
nq_i18n_init (void)
{
  g_autofree char *folder =
      nq_find_own_folder ("locale", "po", "de/LC_MESSAGES/" GETTEXT_PACKAGE ".mo");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : NQ_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
