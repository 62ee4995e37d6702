/* The frame of the files and lines that the program writes for itself: a name and a format
 * version first, and last a checksum of all before it.
 */

#include "nq-record.h"

#include <string.h>

#include "nq-error.h"
#include "nq-i18n.h"

#define CHECK_KEY "check "
#define CHECK_DIGITS 16

static char *
compute_check (const char *bytes, gsize length)
{
  char *digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes, length);

  digest[CHECK_DIGITS] = '\0';

  return digest;
}

GString *
nq_record_begin (const char *name, guint version)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %u", name, version);

  return text;
}

/**
 * nq_record_finish:
 * @text: (transfer full): from nq_record_begin()
 * @separator: a newline for a file, a space for a line
 */
char *
nq_record_finish (GString *text, char separator)
{
  g_autofree char *check = compute_check (text->str, text->len);

  g_string_append_printf (text, "%c" CHECK_KEY "%s\n", separator, check);

  return g_string_free (text, FALSE);
}

gboolean
nq_record_fail_as_damaged (GError **error)
{
  return nq_fail (error, NQ_ERROR_INVALID, _ ("It is damaged, or is not what it should be."));
}

/**
 * nq_record_open:
 * @version: the newest that this release reads
 *
 * Returns: (transfer full) (nullable): the text between the version and the checksum
 */
char *
nq_record_open (const char *bytes, gsize length, const char *name, guint version, GError **error)
{
  const gsize tail = 1 + strlen (CHECK_KEY) + CHECK_DIGITS;
  g_autofree char *text = g_strchomp (g_strndup (bytes, length));
  g_autofree char *check = NULL;
  const char *rest = text;
  guint64 found = 0;

  length = strlen (text);
  if (nq_record_take_field (&rest, name, G_MAXUINT32, &found) && found > version)
    {
      nq_fail (error, NQ_ERROR_INVALID,
               _ ("It is from a newer release: its format is %u, and this one reads %u."),
               (guint) found, version);
      return NULL;
    }

  /* Any older version reads too, since each only adds to the one before. */
  if (found >= 1 && strlen (rest) >= tail)
    check = compute_check (text, length - tail);

  if (check == NULL || !g_str_has_suffix (text, check))
    {
      nq_record_fail_as_damaged (error);
      return NULL;
    }

  return g_strndup (rest, strlen (rest) - tail);
}

static const char *
skip_space (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;

  return text;
}

/**
 * nq_record_take_word:
 * @text: (inout): moves past white space and @word, if they come next
 */
gboolean
nq_record_take_word (const char **text, const char *word)
{
  const char *start = skip_space (*text);

  if (strncmp (start, word, strlen (word)) != 0)
    return FALSE;

  *text = start + strlen (word);

  return TRUE;
}

gboolean
nq_record_take_field (const char **text, const char *key, guint64 most, guint64 *number)
{
  const char *start, *end;

  if (!nq_record_take_word (text, key))
    return FALSE;

  start = end = skip_space (*text);
  for (*number = 0; g_ascii_isdigit (*end); end++)
    if (!g_uint64_checked_mul (number, *number, 10) ||
        !g_uint64_checked_add (number, *number, (guint64) (*end - '0')))
      return FALSE;

  *text = end;

  return end > start && *number <= most;
}
