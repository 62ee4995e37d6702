/* Splits a text into numbers, words and signs. Markup ends here: a table's tags become bars, and
 * the “\n” of a JSON string a line end, so that no recogniser has to know of them.
 */

#include "nq-tokens.h"

#include "nq-limits.h"

/* N_KEPT tokens stay in the window behind the position. The likeness of a line is made from as many
 * of its tokens. */
#define N_KEPT 48
#define N_DROPPED_AT_ONCE 4096
#define N_READ_AT_ONCE 32

#define DIGITS "0123456789"
#define DOS_END_OF_FILE 0x1A

/* Returns the length of the tag at @at if that is a @name, such as “<td”, or else 0. */
static gsize
measure_tag (const char *at, const char *name)
{
  gsize length = strlen (name);

  if (g_ascii_strncasecmp (at, name, length) != 0 ||
      (g_ascii_isalpha (at[length]) != (name[length - 1] == '/')))
    return 0;

  length += strcspn (at + length, "<>\n");

  return at[length] == '>' ? length + 1 : 0;
}

/* Returns the length of the white space or ignored markup at @at, or 0. */
static gsize
measure_blank (const char *at)
{
  gunichar character;

  if ((guchar) *at < 0x80 && *at != '<' && *at != '\\')
    return (*at != '\n' && g_ascii_isspace (*at)) || *at == '`' || *at == DOS_END_OF_FILE;
  if (*at == '<')
    return measure_tag (at, "</tr") > 0 ? 0 : measure_tag (at, "</");
  if (*at == '\\' && at[1] != '\0' && strchr ("\\rt", at[1]) != NULL && !g_ascii_islower (at[2]))
    return 2;
  if (*at == '\\')
    return at[1] != '\0' && strchr ("\"'[]()", at[1]) != NULL;

  character = g_utf8_get_char (at);

  return g_unichar_isspace (character) ? (gsize) (g_utf8_next_char (at) - at) : 0;
}

/* Skips characters that have no width, such as a byte order mark or the selector after an emoji. */
static const char *
skip_invisible (const char *at)
{
  while ((guchar) *at >= 0x80 && g_unichar_iszerowidth (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);

  return at;
}

static gboolean
has_shape (const char *at, const char *shape)
{
  for (; *shape != '\0'; at++, shape++)
    if (*shape == '0' ? !g_ascii_isdigit (*at) : *at != *shape)
      return FALSE;

  return TRUE;
}

static gboolean
is_time_or_date (const char *start, const char *after_digits)
{
  return has_shape (after_digits, ":00:00") || has_shape (start, "0000-00-00") ||
         has_shape (start, "0000/00/00");
}

static gboolean
has_fraction_or_exponent (const char *at)
{
  if (*at == 'e' || *at == 'E')
    return has_shape (at + 1, "0") || has_shape (at + 1, "+0");

  return has_shape (at, ".0");
}

static const char *
read_number (const char *start, NqToken *token)
{
  const char *at = start + (*start == '-');
  double value = 0;

  for (; g_ascii_isdigit (*at); at++)
    value = value * 10 + (*at - '0');
  value = *start == '-' ? -value : value;

  token->kind = NQ_TOKEN_WORD;
  if (*at > ' ' && is_time_or_date (start, at))
    return at + strspn (at, DIGITS ":.,/+-TZ");
  if (*at > ' ' && has_fraction_or_exponent (at))
    value = g_ascii_strtod (start, (char **) &at);

  value = CLAMP (value, -2, NQ_LARGEST_NUMBER);
  if (value >= -1 && value == (int) value)
    {
      token->kind = NQ_TOKEN_NUMBER;
      token->value = (int) value;
    }

  return at;
}

static gboolean
is_letter (const char *at)
{
  return (guchar) *at < 0x80 ? g_ascii_isalpha (*at) : g_unichar_isalpha (g_utf8_get_char (at));
}

/* macOS often stores “ö” as an “o” and one of these. */
static gboolean
is_accent (const char *at)
{
  return (guchar) *at >= 0x80 && g_unichar_combining_class (g_utf8_get_char (at)) != 0;
}

/* As in “pop (4, 3)”, whose word could else be three squares of a grid. */
static gboolean
has_two_numbers_next (const char *at)
{
  const char *first = at + strspn (at, " :([");
  const char *joint = first + strspn (first, "0123456789");
  const char *second = joint + strspn (joint, ",][");

  second += *second == ' ';

  return first > at && joint > first && g_ascii_isdigit (*second);
}

static const char *
read_letters (const char *start, NqToken *token)
{
  static const char *const literals[] = { "Qtrue", ".false", "-none", "-null", "-nil" };
  gunichar kinds[2] = { 0 };
  const char *at = start;
  gsize length;

  token->kind = NQ_TOKEN_LETTERS;
  token->value = (int) g_utf8_get_char (start);
  for (; is_letter (at) || is_accent (at); at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (letter == 'Q' || letter == 'q' || letter == kinds[0] || letter == kinds[1])
        continue;
      if (kinds[1] != 0)
        token->kind = NQ_TOKEN_WORD;
      kinds[kinds[0] != 0] = letter;
    }

  length = (gsize) (at - start);
  if (kinds[1] != 0 && (g_utf8_strlen (start, (gssize) length) == 2 || has_two_numbers_next (at)))
    token->kind = NQ_TOKEN_WORD;
  if (length == 1 && strchr ("sa", *start) == NULL)
    return at;

  token->meanings = nq_find_meanings (start, length);
  for (gsize i = 0; i < G_N_ELEMENTS (literals); i++)
    if (strlen (literals[i] + 1) == length &&
        g_ascii_strncasecmp (start, literals[i] + 1, length) == 0)
      *token = (NqToken){ token->span, literals[i][0], NQ_TOKEN_LETTERS, token->gap,
                          .is_literal = TRUE };

  return at;
}

/* Wide forms, and the lines of boxes, count as their likes in ASCII. */
static gunichar
simplify (gunichar sign)
{
  if (sign >= 0xFF01 && sign <= 0xFF5E)
    return sign - 0xFF01 + '!';
  if (sign < 0x2500 || sign > 0x257F)
    return sign == '&' ? ',' : sign;
  if (g_utf8_strchr ("│┃║┆┇┊┋", -1, sign) != NULL)
    return '|';

  return g_utf8_strchr ("─━═┄┅┈┉", -1, sign) != NULL ? '=' : '+';
}

static NqTokenKinds
classify_sign (NqTokens *self, gunichar sign)
{
  switch (sign)
    {
    case '\n':
      self->n_angles = 0;
      return NQ_TOKEN_END;
    case ',':
    case ';':
    case '|':
      return NQ_TOKEN_SEPARATOR;
    case '<':
      self->n_angles++;
      G_GNUC_FALLTHROUGH;
    case '(':
    case '[':
    case '{':
      return NQ_TOKEN_OPEN;
    case '>':
      if (self->n_angles == 0)
        return NQ_TOKEN_SIGN;
      self->n_angles--;
      G_GNUC_FALLTHROUGH;
    case ')':
    case ']':
    case '}':
      return NQ_TOKEN_CLOSE;
    case '"':
    case '\'':
      return NQ_TOKEN_QUOTE;
    default:
      return NQ_TOKEN_SIGN;
    }
}

/* Returns the length of an escape or a tag that stands for one @sign, or 0. */
static gsize
read_markup (const char *at, gunichar *sign)
{
  gsize length = 0;

  *sign = '\n';
  if (*at == '<' && (length = measure_tag (at, "<br") + measure_tag (at, "</tr")) == 0)
    {
      *sign = '|';
      length = measure_tag (at, "<td") + measure_tag (at, "<th");
    }
  else if (at[0] == '\\' && at[1] == 'u')
    {
      for (*sign = 0, length = 2; length < 6 && g_ascii_isxdigit (at[length]); length++)
        *sign = 16 * *sign + (gunichar) g_ascii_xdigit_value (at[length]);
      return length == 6 && *sign > ' ' ? length : 0;
    }

  return at[0] == '\\' && at[1] == 'n' ? 2 : length;
}

static const char *
read_sign (NqTokens *self, const char *start, NqToken *token)
{
  gunichar sign = 0;
  gsize length = *start == '<' || *start == '\\' ? read_markup (start, &sign) : 0;
  const char *end = length > 0 ? start + length : g_utf8_next_char (start);

  token->is_literal = length > 0;
  if (length == 0)
    sign = (guchar) *start < 0x80 ? (gunichar) *start : g_utf8_get_char (start);
  token->value = (int) simplify (sign);
  token->kind = classify_sign (self, (gunichar) token->value);

  length = (gsize) (end - start);
  while (token->kind == NQ_TOKEN_SIGN && *start != '\\' && *end == *start &&
         (length == 1 || strncmp (end, start, length) == 0))
    end += length;

  return end;
}

static NqToken
read_token (NqTokens *self)
{
  const char *at = skip_invisible (self->text + self->unread);
  NqToken token = { .kind = NQ_TOKEN_END };
  gboolean is_minus;

  for (gsize length; (length = *at == ' ' ? 1 : measure_blank (at)) > 0;
       at = skip_invisible (at + length))
    token.gap += token.gap < NQ_WIDEST_GAP;

  token.span.start = (guint32) (at - self->text);
  is_minus = has_shape (at, "-0") && (at == self->text || strchr (" \t\n,;|:=[({\"", at[-1]));
  if (g_ascii_isdigit (*at) || is_minus)
    at = read_number (at, &token);
  else if (is_letter (at))
    at = read_letters (at, &token);
  else if (*at != '\0')
    at = read_sign (self, at, &token);

  token.span.end = (guint32) (at - self->text);
  nq_pacer_add (self->pacer, token.span.end - self->unread);
  self->unread = token.span.end;

  return token;
}

NqTokens
nq_tokens_new (const char *text, NqReadingHints hints, NqPacer *pacer)
{
  return (NqTokens){
    text, hints, FALSE, pacer, g_array_new (FALSE, FALSE, sizeof (NqToken)), .likeness = -1
  };
}

void
nq_tokens_clear (NqTokens *self)
{
  g_array_unref (self->window);
}

/* The slow part of nq_peek(). Once the work is given up, the text seems to end. */
NqToken
nq_tokens_read_up_to (NqTokens *self, int offset)
{
  gint64 index = (gint64) self->position + offset;

  if (index < 0)
    return (NqToken){ .value = '\n', .kind = NQ_TOKEN_END };

  self->is_overfull |= index >= NQ_MAX_TOKENS;
  if (self->is_overfull || self->pacer->given_up)
    return (NqToken){ { self->unread, self->unread }, .kind = NQ_TOKEN_END };

  while (self->window->len <= index)
    {
      NqToken batch[N_READ_AT_ONCE];
      guint n_read = 0;

      do
        batch[n_read] = read_token (self);
      while (batch[n_read++].kind != NQ_TOKEN_END && n_read < N_READ_AT_ONCE);
      g_array_append_vals (self->window, batch, n_read);
    }

  return g_array_index (self->window, NqToken, index);
}

/* Moves on by at least a token. What a recogniser read from the text itself is never split. */
void
nq_tokens_move_past (NqTokens *self, guint32 end)
{
  do
    if (nq_is (self, 0, NQ_TOKEN_END))
      self->likeness = -1;
  while (++self->position < self->window->len && nq_peek (self, 0).span.start < end);

  self->position = MIN (self->position, self->window->len);
  self->unread = MAX (self->unread, end);
  if (self->position > N_DROPPED_AT_ONCE && self->position > self->window->len / 2)
    {
      g_array_remove_range (self->window, 0, self->position - N_KEPT);
      self->position = N_KEPT;
    }
}

/**
 * nq_tokens_get_likeness:
 *
 * Lines that one statement of a program printed have the same words, whatever their numbers. A
 * prompt is left out, since output that is not to a terminal goes on in the prompt's line.
 *
 * Returns: a hash of the words of this line, or 0 if it has none
 */
guint32
nq_tokens_get_likeness (NqTokens *self)
{
  gboolean is_in_prompt = FALSE;
  guint32 hash = 0;
  int first = 0;

  if (self->likeness >= 0)
    return (guint32) self->likeness;

  while (first > -N_KEPT && !nq_is (self, first - 1, NQ_TOKEN_END))
    first--;

  for (int i = first; i < first + N_KEPT && !nq_is (self, i, NQ_TOKEN_END); i++)
    {
      NqToken token = nq_peek (self, i);
      gboolean is_ending = nq_is_joined (self, i) && nq_is (self, i - 1, NQ_TOKEN_NUMBER);

      is_in_prompt |= nq_means (self, i, NQ_WORD_ENTER);
      if (token.kind == NQ_TOKEN_SIGN && nq_is_among (self, i, is_in_prompt ? ":?>=" : "?"))
        hash = is_in_prompt = FALSE;
      else if ((token.kind & NQ_TOKEN_NAME) != 0 && token.value != 0 && !token.is_literal &&
               nq_measure (self, i) > 1 && !is_ending)
        for (guint32 at = token.span.start; at < token.span.end; at++)
          hash = hash * 31 + (guchar) self->text[at];
    }
  self->likeness = hash;

  return hash;
}

/* Whether the token is just one of @characters, which are ASCII. */
gboolean
nq_is_among (NqTokens *self, int offset, const char *characters)
{
  NqToken token = nq_peek (self, offset);

  if (token.kind == NQ_TOKEN_NUMBER || token.value <= 0 || token.value >= 0x80 ||
      strchr (characters, token.value) == NULL)
    return FALSE;

  return token.is_literal ||
         g_utf8_next_char (self->text + token.span.start) == self->text + token.span.end;
}

/* Whether the token is @word, ignoring the case of ASCII letters. */
gboolean
nq_is_word (NqTokens *self, int offset, const char *word)
{
  NqSpan span = nq_peek (self, offset).span;

  return span.end - span.start == strlen (word) &&
         g_ascii_strncasecmp (self->text + span.start, word, strlen (word)) == 0;
}
