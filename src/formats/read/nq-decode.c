/* Turns a file's bytes into UTF-8 lines. ICU names the encoding and converts it. */

#include "nq-decode.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "nq-error.h"
#include "nq-files.h"
#include "nq-i18n.h"

#define SAMPLE_BYTES 65536

/* Of ICU's confidence, which is in percent. */
#define BY_CHANCE 10
#define SURE 100

#define ESCAPE '\033'
#define BYTE_ORDER_MARK "\357\273\277"

/* ICU tells code pages apart by their words, which a board lacks: it takes “Q ×” for Russian.
 * So it is believed about UTF-16, and where it is sure. The test “reader/encodings” shows why.
 */
static char *
name_encoding (const char *bytes, gsize length)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open (&status);
  const UCharsetMatch *match;
  char *name = NULL;

  ucsdet_setText (detector, bytes, (gint32) MIN (length, SAMPLE_BYTES), &status);
  match = ucsdet_detect (detector, &status);
  if (match != NULL)
    {
      const char *guess = ucsdet_getName (match, &status);
      int confidence = ucsdet_getConfidence (match, &status);

      if (confidence == SURE || (g_str_has_prefix (guess, "UTF-16") && confidence > BY_CHANCE))
        name = g_strdup (guess);
    }
  ucsdet_close (detector);

  return name != NULL ? name : g_strdup ("windows-1252");
}

/* Returns NULL for what is no text. */
static char *
convert (const char *bytes, gsize length)
{
  g_autofree char *encoding = name_encoding (bytes, length);
  UErrorCode status = U_ZERO_ERROR;
  gint32 n_bytes = ucnv_convert ("UTF-8", encoding, NULL, 0, bytes, (gint32) length, &status);
  g_autofree char *text = g_malloc0 ((gsize) n_bytes + 1);

  status = U_ZERO_ERROR;
  ucnv_convert ("UTF-8", encoding, text, n_bytes + 1, bytes, (gint32) length, &status);

  return U_SUCCESS (status) && strlen (text) == (gsize) n_bytes ? g_steal_pointer (&text) : NULL;
}

/* Works in place. CR CR LF is what CR LF becomes when it is converted twice. */
static void
tidy_lines (char *text, NqPacer *pacer)
{
  const char *from =
      text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);
  char *to = text;

  for (gsize length = 0; *from != '\0' && nq_pacer_add (pacer, length + 1);)
    if (from[0] == ESCAPE && from[1] == '[')
      {
        from += 2 + strspn (from + 2, "0123456789;?");
        from += g_ascii_isalpha (*from);
      }
    else if (*from == '\r')
      {
        from += from[1] == '\r' && from[2] == '\n' ? 2 : 1;
        from += *from == '\n';
        *to++ = '\n';
      }
    else
      {
        length = 1 + strcspn (from + 1, "\r\033");
        memmove (to, from, length);
        from += length;
        to += length;
      }

  *to = '\0';
}

/**
 * nq_decode_text:
 *
 * Returns: (transfer full) (nullable): UTF-8 with `\n` line ends, without a terminal's colour codes
 */
char *
nq_decode_text (const char *bytes, gsize length, NqPacer *pacer, GError **error)
{
  g_autofree char *text = NULL;

  if (!nq_check_text_length (length, error))
    return NULL;

  bytes = length > 0 ? bytes : "";
  text = g_utf8_validate_len (bytes, length, NULL) ? g_strndup (bytes, length)
                                                   : convert (bytes, length);
  if (text == NULL)
    {
      nq_fail (error, NQ_ERROR_INVALID, _ ("This is not text in UTF-8, UTF-16 or Windows-1252."));
      return NULL;
    }

  tidy_lines (text, pacer);
  if (pacer->given_up)
    nq_fail_cancelled (error);

  return pacer->given_up ? NULL : g_steal_pointer (&text);
}
