/* The reader's first stage: any text file's bytes become plain UTF-8 lines. */

#include "nq-reader.h"

#include "nq-files.h"
#include "nq-i18n.h"

#define BYTE_ORDER_MARK 0xFEFF
#define ZERO_WIDTH_SPACE 0x200B
#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x257F
#define ESCAPE 0x1B
#define DOS_END_OF_FILE 0x1A

/* Returns NULL for any other encoding. */
static const char *
detect_utf16 (const char *bytes, gsize length)
{
  /* Without its mark, UTF-16 shows by the zero half of a first ASCII character. */
  if (length >= 2 && (memcmp (bytes, "\xFF\xFE", 2) == 0 || (bytes[0] != 0 && bytes[1] == 0)))
    return "UTF-16LE";

  if (length >= 2 && (memcmp (bytes, "\xFE\xFF", 2) == 0 || (bytes[0] == 0 && bytes[1] != 0)))
    return "UTF-16BE";

  return NULL;
}

/* Goes piece by piece, so that it can be stopped. A NULL @encoding is UTF-8 already. */
static char *
convert (const char *bytes, gsize length, const char *encoding, NqPacer *pacer)
{
  g_autoptr (GString) text = g_string_sized_new (length);

  for (gsize done = 0, n_read = 0; done < length; done += n_read)
    {
      const char *piece = bytes + done;
      gsize n_bytes = MIN (length - done, NQ_WORK_PER_REPORT);
      g_autofree char *converted = NULL;
      const char *end;

      /* Either way, a character that the piece cuts in two is left for the next. */
      if (encoding != NULL)
        {
          converted =
              g_convert (piece, (gssize) n_bytes, "UTF-8", encoding, &n_read, &n_bytes, NULL);
          piece = converted;
        }
      else
        {
          g_utf8_validate_len (piece, n_bytes, &end);
          n_read = n_bytes = (gsize) (end - piece);
        }

      if (piece == NULL || n_read == 0 || memchr (piece, '\0', n_bytes) != NULL ||
          !nq_pacer_add (pacer, n_read))
        return NULL;
      g_string_append_len (text, piece, (gssize) n_bytes);
    }

  return g_string_free (g_steal_pointer (&text), FALSE);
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
normalise (char *text, NqPacer *pacer)
{
  const char *from = text;
  char *to = text;

  while (*from != '\0' && nq_pacer_add (pacer, 1))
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
nq_decode_text (const char *bytes, gsize length, NqPacer *pacer, GError **error)
{
  const char *utf16;
  g_autofree char *text = NULL;

  if (!nq_check_text_length (length, error))
    return NULL;

  utf16 = detect_utf16 (bytes, length);
  text = convert (bytes, length, utf16, pacer);
  if (text == NULL && utf16 == NULL)
    text = convert (bytes, length, "WINDOWS-1252", pacer);
  if (text != NULL)
    normalise (text, pacer);

  if (pacer->given_up)
    nq_fail_cancelled (error);
  else if (text == NULL)
    nq_fail (error, NQ_ERROR_INVALID, _ ("This is not text in UTF-8, UTF-16 or Windows-1252."));

  return pacer->given_up ? NULL : g_steal_pointer (&text);
}
