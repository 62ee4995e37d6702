/* Whole numbers as people read and type them. */

#include "nq-number.h"

#include <langinfo.h>
#include <string.h>

#include "nq-error.h"
#include "nq-i18n.h"

static gboolean always_grouped;

/**
 * nq_group_digits_everywhere:
 *
 * From now on, numbers are grouped also where the locale does not, as in C. The window asks for
 * this at its start; scripts may be reading the command line's messages.
 */
void
nq_group_digits_everywhere (void)
{
  always_grouped = TRUE;
}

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
  g_autoptr (GString) text = g_string_new (utf8 != NULL ? utf8 : grouped);
  NqDigits digits;

  if (always_grouped && nl_langinfo (THOUSEP)[0] == '\0')
    for (gssize at = (gssize) text->len - 3; at > 0; at -= 3)
      g_string_insert (text, at, nl_langinfo (RADIXCHAR)[0] == ',' ? "\u202F" : ",");

  g_strlcpy (digits.text, text->str, sizeof digits.text);

  return digits;
}

/**
 * nq_rounded_digits:
 * @number: not negative
 *
 * Returns: @number to two significant digits: as 46,000, and from a million on as 4.6×10⁷
 */
NqDigits
nq_rounded_digits (double number)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  g_autofree char *scientific = g_strdup_printf ("%.1e", number);
  double rounded = g_strtod (scientific, NULL);
  char *exponent = strchr (scientific, 'e');
  NqDigits digits;

  if (rounded < 1e6)
    return nq_digits ((guint64) (rounded + 0.5));

  g_snprintf (digits.text, sizeof digits.text, "%.*s×10", (int) (exponent - scientific),
              scientific);
  for (const char *at = exponent + strspn (exponent, "e+0"); *at != '\0'; at++)
    g_strlcat (digits.text, raised[*at - '0'], sizeof digits.text);

  return digits;
}

/**
 * nq_short_digits:
 *
 * Returns: @number in full if it has no more than @most_digits, and else rounded
 */
NqDigits
nq_short_digits (guint64 number, guint most_digits)
{
  guint64 rest = number;

  for (guint i = 0; i < most_digits; i++)
    rest /= 10;

  return rest == 0 ? nq_digits (number) : nq_rounded_digits ((double) number);
}

static gboolean
parse_in_range (const char *text, guint64 least, guint64 most, guint64 *number)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  return g_ascii_string_to_unsigned (trimmed, 10, least, most, number, NULL);
}

/* As nq_digits() writes it, and so as it may have been copied from the window. */
static gboolean
parse_grouped (const char *text, guint64 least, guint64 most, guint64 *number)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      g_string_append_c (digits, *at);

  return parse_in_range (digits->str, least, most, number) &&
         g_str_equal (nq_digits (*number).text, text);
}

static char *
quote (const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  return nq_excerpt (trimmed, -1);
}

/**
 * nq_parse_number:
 * @text: what the user typed
 *
 * Returns: whether @text is a whole number from @least to @most
 */
gboolean
nq_parse_number (const char *text, guint64 least, guint64 most, guint64 *number, GError **error)
{
  g_autofree char *excerpt = quote (text);

  return parse_in_range (text, least, most, number) || parse_grouped (text, least, most, number) ||
         nq_fail (error, NQ_ERROR_INVALID, _ ("“%s” is not a whole number from %s to %s."), excerpt,
                  nq_digits (least).text, nq_digits (most).text);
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
  g_autofree char *excerpt = quote (text);
  guint64 value;

  if (!parse_in_range (text, 1, limit, &value))
    return nq_fail (error, NQ_ERROR_INVALID,
                    _ ("The size must be a whole number from 1 to %s, not “%s”."),
                    nq_digits (limit).text, excerpt);

  *size = (guint) value;

  return TRUE;
}
