/* Joins sentences in a way that translators can change. */

#include "nq-sentences.h"

#include "nq-i18n.h"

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
