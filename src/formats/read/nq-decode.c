/* The reader's first stage: any text file's bytes become plain UTF-8 lines. */

#include "nq-decode.h"

#include "nq-error.h"
#include "nq-i18n.h"

#define BYTE_ORDER_MARK 0xFEFF
#define ZERO_WIDTH_SPACE 0x200B
#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x257F
#define ESCAPE 0x1B
#define DOS_END_OF_FILE 0x1A

/* Returns NULL for UTF-8. */
static const char *
guess_encoding (const char *bytes, gsize length)
{
  /* Without its mark, UTF-16 shows by the zero half of a first ASCII character. */
  if (length >= 2 && (memcmp (bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != 0 && bytes[1] == 0)))
    return "UTF-16LE";

  if (length >= 2 && (memcmp (bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == 0 && bytes[1] != 0)))
    return "UTF-16BE";

  return g_utf8_validate_len (bytes, length, NULL) ? NULL : "WINDOWS-1252";
}

/* @at is just past ESC [. */
static const char *
skip_colour_code (const char *at)
{
  while (*at >= ' ' && *at < '@')
    at++;

  return *at >= '@' && *at <= '~' ? at + 1 : at;
}

/* @at is just past a CR. CR CR LF is what CR LF becomes when it is converted twice. */
static const char *
skip_rest_of_line_end (const char *at)
{
  if (at[0] == '\r' && at[1] == '\n')
    return at + 2;

  return at + (at[0] == '\n');
}

static char
simplify_box_drawing (gunichar character)
{
  if (g_utf8_strchr ("│┃║┆┇┊┋", -1, character) != NULL)
    return '|';

  return g_utf8_strchr ("─━═┄┅┈┉", -1, character) != NULL ? '=' : '+';
}

/* Works in place, since nothing that it writes is longer than what it replaces. */
static void
normalise (char *text)
{
  const char *from = text;
  char *to = text;

  while (*from != '\0')
    {
      gunichar character = (guchar) *from < 0x80 ? (gunichar) *from : g_utf8_get_char (from);

      from = g_utf8_next_char (from);
      if (character == ESCAPE && *from == '[')
        from = skip_colour_code (from + 1);
      else if (character == '\r')
        {
          from = skip_rest_of_line_end (from);
          *to++ = '\n';
        }
      else if (character < 0x80)
        *to++ = (char) (character == DOS_END_OF_FILE ? ' ' : character);
      else if (g_unichar_isspace (character))
        *to++ = ' ';
      else if (character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING)
        *to++ = simplify_box_drawing (character);
      else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE &&
               !g_unichar_ismark (character))
        to += g_unichar_to_utf8 (character, to);
    }

  *to = '\0';
}

/**
 * nq_decode_text:
 * @bytes: UTF-8, UTF-16 or Windows-1252
 *
 * Returns: (transfer full) (nullable): UTF-8 with `\n` line ends and ordinary
 *   spaces, with boxes drawn in ASCII, and without invisible marks or terminal colour codes
 */
char *
nq_decode_text (const char *bytes, gsize length, GError **error)
{
  const char *encoding = guess_encoding (bytes, length);
  g_autofree char *text = NULL;

  if (encoding == NULL)
    text = g_strndup (length > 0 ? bytes : "", length);
  else
    text = g_convert (bytes, (gssize) length, "UTF-8", encoding, NULL, &length, NULL);

  if (text == NULL || strlen (text) != length)
    {
      g_set_error_literal (error, NQ_ERROR, NQ_ERROR_INVALID,
                           _ ("This is not text in UTF-8, UTF-16 or Windows-1252."));
      return NULL;
    }

  normalise (text);

  return g_steal_pointer (&text);
}
