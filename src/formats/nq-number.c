#include "nq-number.h"

#include "nq-format-error.h"
#include "nq-i18n.h"

/**
 * nq_digits:
 *
 * Returns: @number for people to read, grouped as their locale does it
 */
NqDigits
nq_digits (guint64 number)
{
  g_autofree char *grouped = g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
  g_autofree char *utf8 = g_locale_to_utf8 (grouped, -1, NULL, NULL, NULL);
  NqDigits digits;

  g_strlcpy (digits.text, utf8 != NULL ? utf8 : grouped, sizeof digits.text);

  return digits;
}

/**
 * nq_parse_size:
 * @text: what the user typed
 * @limit: the largest size allowed
 *
 * Returns: whether @text is a whole number from 1 to @limit
 */
gboolean
nq_parse_size (const char *text, guint limit, guint *size, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autofree char *excerpt = NULL;
  guint64 value;

  if (g_ascii_string_to_unsigned (trimmed, 10, 1, limit, &value, NULL))
    {
      *size = (guint) value;
      return TRUE;
    }

  excerpt = nq_excerpt (trimmed, -1);
  g_set_error (error, NQ_FORMAT_ERROR, NQ_FORMAT_ERROR_INVALID,
               _ ("The size must be a whole number from 1 to %s, not “%s”."),
               nq_digits (limit).text, excerpt);

  return FALSE;
}
