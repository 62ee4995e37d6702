/* Makes a fuzzed record pass its checksum. */

#include <string.h>

#include "fuzz.h"
#include "nq-record.h"

/* The text with a right checksum in place of its own, so that the fuzzer gets past that. */
char *
seal (const guint8 *bytes, gsize length)
{
  g_autofree char *text = g_strndup ((const char *) bytes, length);
  char *check = text != NULL ? g_strrstr (text, "check ") : NULL;

  if (check != NULL && check > text)
    check[-1] = '\0';

  return nq_record_finish (g_string_new (text), ' ');
}
