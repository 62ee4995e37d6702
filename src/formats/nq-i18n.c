#include "nq-i18n.h"

#include <locale.h>

/**
 * nq_i18n_init:
 *
 * Adopts the user's locale. Each program calls it first.
 */
void
nq_i18n_init (void)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, NQ_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
