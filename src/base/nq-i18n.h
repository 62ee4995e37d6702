/* Gettext for the project's own domain, whichever program the code is linked into. */

#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

/* Plural rules read only a number's last digits, so a total keeps those where a long is short. */
static inline gulong
nq_plural_key (guint64 count)
{
  return count <= G_MAXUINT32 ? (gulong) count : (gulong) (count % 1000000 + 1000000);
}

#define nq_ngettext(singular, plural, count)                                                       \
  g_dngettext (GETTEXT_PACKAGE, singular, plural, nq_plural_key (count))

void nq_i18n_init (void);
char *nq_join_sentences (char *first, char *second);
