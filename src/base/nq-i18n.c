/* Sets up gettext, and joins sentences in a way that translators can change. */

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

/**
 * nq_join_sentences:
 * @first: (transfer full): a whole sentence, or several
 * @second: (transfer full): the one to follow
 *
 * Returns: (transfer full): both
 */
char *
nq_join_sentences (char *first, char *second)
{
  /* Translators: two whole sentences, one after the other */
  char *both = g_strdup_printf (C_ ("sentences", "%s %s"), first, second);

  g_free (first);
  g_free (second);

  return both;
}
