/* The program's own error domain, and what its messages are made with. */

#include "nq-error.h"

#include <gio/gio.h>

#define EXCERPT_CHARACTERS 24

G_DEFINE_QUARK (nq_error, nq_error)

/* Sets @error in the program's domain, and returns FALSE for the caller to pass on. */
gboolean
nq_fail (GError **error, NqError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (NQ_ERROR, (int) code, format, arguments));
  va_end (arguments);

  return FALSE;
}

/**
 * nq_fail_cancelled:
 *
 * Sets @error to %G_IO_ERROR_CANCELLED, which is never shown and so not translated.
 *
 * Returns: %FALSE, for the caller to pass on
 */
gboolean
nq_fail_cancelled (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");

  return FALSE;
}

/**
 * nq_excerpt:
 * @text: any bytes
 * @length: how many, or -1 if a NUL ends them
 *
 * Returns: (transfer full): @text made fit for quoting: valid, short and on one line
 */
char *
nq_excerpt (const char *text, gssize length)
{
  gsize n_bytes = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *valid =
      g_utf8_make_valid (text, (gssize) MIN (n_bytes, 8UL * EXCERPT_CHARACTERS));
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (guint i = 0; i < EXCERPT_CHARACTERS && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }

  if (*at != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}
