/* Errors that say on which line of a text the fault is. */

#include "nq-reader-parts.h"

#include "nq-i18n.h"

/**
 * nq_fail_at_line:
 * @line: counted from 1
 *
 * Sets @error to a message that begins with its line number.
 *
 * Returns: %FALSE, for the caller to pass on
 */
gboolean
nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a line number, and a sentence that says what is wrong there */
  return nq_fail (error, code, _ ("Line %u: %s"), line, cause);
}

gboolean
nq_fail_at_word (GError **error, guint line, const char *start, const char *end)
{
  g_autofree char *excerpt = nq_excerpt (start, end - start);

  return nq_fail_at_line (error, NQ_ERROR_INVALID, line,
                          _ ("“%s” is neither a square nor a column number."), excerpt);
}
