/* Opens up the objects of other programs, in JSON or as Python prints them. Their punctuation is
 * overwritten with soft breaks, so that {"n": 4, "board": ".Q..\n...Q"} reads as the lines that a
 * person would have written. Lists of cells and this program's own boards stay as they are.
 */

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-reader-parts.h"

#define WHITESPACE " \t\n"
#define QUOTES "\"'"
#define LONGEST_KEY 100

typedef struct
{
  char *at;
  guint line;
  NqPacer *pacer;
  GError **error;
} Cursor;

static void
advance (Cursor *self)
{
  self->line += *self->at == '\n' && self->at[1] != '\0';
  self->at++;
}

/* Returns the closing quote, or the end of the line. */
static char *
find_string_end (char *quote)
{
  char *at = quote + 1;

  for (; *at != *quote && *at != '\n' && *at != '\0'; at++)
    at += at[0] == '\\' && (at[1] == *quote || at[1] == '\\');

  return at;
}

/* An object whose keys are numbers is a board, from rows to columns. */
static gboolean
is_object (const char *at)
{
  const char *key;

  if (*at != '{')
    return FALSE;

  key = at + 1 + strspn (at + 1, WHITESPACE);
  if (!nq_is_among (*key, QUOTES) || g_ascii_isdigit (key[1]))
    return FALSE;

  for (at = key + 1; at - key < LONGEST_KEY && *at != '\0'; at++)
    if (*at == *key)
      return at[1 + strspn (at + 1, " ")] == ':';

  return FALSE;
}

/* Whether an array begins with an object, or with a string of several lines. */
static gboolean
is_wrapping_array (char *at)
{
  for (guint depth = 0; *at == '[' && depth <= NQ_MAX_BRACKET_DEPTH; depth++)
    at += 1 + strspn (at + 1, WHITESPACE);

  return is_object (at) ||
         (nq_is_among (*at, QUOTES) && g_strstr_len (at, find_string_end (at) - at, "\\n") != NULL);
}

static void
skip_brackets (Cursor *self)
{
  guint depth = 0;

  do
    {
      if (*self->at == '"' && *(self->at = find_string_end (self->at)) == '\0')
        return;
      depth += (guint) (nq_is_among (*self->at, "[{(") - nq_is_among (*self->at, "]})"));
      advance (self);
    }
  while (depth > 0 && *self->at != '\0' && nq_pacer_add (self->pacer, 1));
}

/* Writes what the escape at @at stands for, and returns the place after it. */
static char *
decode_escape (char *at, char **out)
{
  gunichar character = 0;
  guint length = 2;

  for (; at[1] == 'u' && length < 6 && g_ascii_isxdigit (at[length]); length++)
    character = 16 * character + (gunichar) g_ascii_xdigit_value (at[length]);

  if (length == 6)
    *out += g_unichar_to_utf8 (character > ' ' && g_unichar_validate (character) ? character : '?',
                               *out);
  else if (at[1] != 'r')
    *(*out)++ = (char) (at[1] == 'n' ? *NQ_SOFT_BREAK : at[1] == 't' ? '\t' : at[1]);

  return at + length;
}

static void
open_string (Cursor *self)
{
  char *end = find_string_end (self->at);
  char *out = self->at;

  for (char *at = self->at + 1; at < end && nq_pacer_add (self->pacer, 1);)
    if (*at == '\\' && at + 1 < end)
      at = decode_escape (at, &out);
    else
      *out++ = *at++;

  self->at = end + nq_is_among (*end, QUOTES);
  while (out < self->at)
    *out++ = ' ';
}

/* Leaves the cursor after the closing bracket. */
static gboolean
open_brackets (Cursor *self, guint depth)
{
  if (nq_json_board_starts_at (self->at, self->pacer) ||
      !(*self->at == '{' ? is_object (self->at) : is_wrapping_array (self->at)))
    {
      skip_brackets (self);
      return TRUE;
    }

  if (!nq_check_bracket_depth (depth, self->line, self->error))
    return FALSE;

  for (*self->at++ = *NQ_SOFT_BREAK; !nq_is_among (*self->at, "]}");)
    {
      if (*self->at == '\0' || !nq_pacer_add (self->pacer, 1))
        return nq_fail_at_line (self->error, NQ_ERROR_INVALID, self->line,
                                _ ("The JSON ends too early; it may be cut off."));

      if (nq_is_among (*self->at, QUOTES))
        open_string (self);
      else if (*self->at == '(')
        skip_brackets (self);
      else if (*self->at == ',' ||
               (*self->at == ':' && nq_json_board_starts_at (self->at + 1, self->pacer)))
        *self->at++ = *NQ_SOFT_BREAK;
      else if (!nq_is_among (*self->at, "[{"))
        advance (self);
      else if (!open_brackets (self, depth + 1))
        return FALSE;
    }
  *self->at++ = *NQ_SOFT_BREAK;

  return TRUE;
}

/**
 * nq_flatten_objects:
 * @text: (inout): keeps its length
 *
 * Returns: %FALSE if an object is cut off or too deep
 */
gboolean
nq_flatten_objects (char *text, NqPacer *pacer, GError **error)
{
  Cursor self = { .line = 1, .pacer = pacer, .error = error };

  for (self.at = text; *self.at != '\0' && nq_pacer_add (pacer, 1);)
    if (nq_is_among (*self.at, QUOTES) && (self.at == text || self.at[-1] == '\n') &&
        is_wrapping_array (self.at))
      open_string (&self);
    else if (!(*self.at == '{' ? is_object (self.at)
                               : *self.at == '[' && is_wrapping_array (self.at)))
      advance (&self);
    else if (!open_brackets (&self, 1))
      return FALSE;

  return !pacer->given_up;
}
