/* The reader's second stage: a line becomes cells, or is found to be prose.
 *
 * A line is an optional label up to a colon or an equals sign, then fields between
 * separators, with brackets allowed only around them all. Brackets between fields
 * would mean pairs or rows, and flattening those would misread them.
 */

#include "nq-tokens.h"

#include "nq-format-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

#define SPACES " \t\f\v"
#define DELIMITERS ",;"
#define QUOTES "\"'"
#define OPENERS "[("
#define CLOSERS "])"

/* With fewer cells than this, a line with a word in it is a title such as "Board 3 of 92". */
#define FEWEST_CELLS_AMONG_WORDS 3

typedef struct
{
  const char *start;
  const char *end;
} Span;

typedef struct
{
  guint n_cells; /* fields that are numbers or squares */
  guint n_words;
  Span first_word;
  gboolean has_gap; /* two delimiters with no field between */
} Fields;

static gboolean
is_among (char character, const char *set)
{
  for (; *set != '\0'; set++)
    if (*set == character)
      return TRUE;

  return FALSE;
}

static gboolean
read_symbol (gunichar character, NqToken *token)
{
  switch (character)
    {
    case 'Q':
    case 'q':
    case 0x2655: /* ♕ */
    case 0x265B: /* ♛ */
      *token = NQ_TOKEN_QUEEN;
      return TRUE;
    case '.':
    case '_':
    case 0xB7: /* · */
      *token = NQ_TOKEN_EMPTY;
      return TRUE;
    case '-':
      *token = NQ_TOKEN_DASH;
      return TRUE;
    case 0xD7: /* × */
      *token = NQ_TOKEN_CROSS;
      return TRUE;
    default:
      return FALSE;
    }
}

/* Accepts -1, and the "3.0" and "3.000e+00" of programs that keep whole numbers as floats. */
static gboolean
read_number (Span field, NqToken *token)
{
  const char *at = field.start + (*field.start == '-');
  double value = 0;
  char *end;

  if (at == field.end || !g_ascii_isdigit (*at))
    return FALSE;

  /* Plain digits come by the million, and are not worth a call. */
  for (; at < field.end && g_ascii_isdigit (*at); at++)
    value = value * 10 + (*at - '0');

  if (at < field.end && is_among (*at, ".eE"))
    {
      value = g_ascii_strtod (field.start, &end);
      at = end;
    }
  else if (*field.start == '-')
    value = -value;

  /* Any number past the size limit is equally off the board. */
  value = CLAMP (value, -2, G_MAXINT32);
  *token = (NqToken) value;

  return at == field.end && *token >= -1 && *token == value;
}

/* Reads squares with nothing between them, as in ".Q..". */
static gboolean
append_symbols (Span field, GArray *tokens)
{
  guint start = tokens->len;
  NqToken token;

  for (const char *at = field.start; at < field.end; at = g_utf8_next_char (at))
    {
      if (!read_symbol (g_utf8_get_char (at), &token))
        {
          g_array_set_size (tokens, start);
          return FALSE;
        }

      /* One past the limit is enough for the caller to refuse the line. */
      if (tokens->len - start <= NQ_MAX_SIZE)
        g_array_append_val (tokens, token);
    }

  return TRUE;
}

/* A run of dashes parts boards or dresses up a title. */
static gboolean
is_rule (Span field)
{
  for (const char *at = field.start; at < field.end; at++)
    if (*at != '-')
      return FALSE;

  return field.end - field.start > 1;
}

static void
read_field (Span field, GArray *tokens, Fields *fields)
{
  NqToken token;

  if (read_number (field, &token))
    {
      g_array_append_val (tokens, token);
      fields->n_cells++;
    }
  else if (!is_rule (field) && append_symbols (field, tokens))
    fields->n_cells++;
  else if (fields->n_words++ == 0)
    fields->first_word = field;
}

static Fields
read_fields (Span span, GArray *tokens)
{
  guint start = tokens->len;
  Fields fields = { 0 };
  gboolean field_expected = TRUE;

  for (const char *at = span.start; at < span.end && tokens->len - start <= NQ_MAX_SIZE;)
    {
      Span field = { at, at };

      while (field.end < span.end && !is_among (*field.end, SPACES DELIMITERS QUOTES))
        field.end++;

      if (field.end > field.start)
        {
          read_field (field, tokens, &fields);
          field_expected = FALSE;
        }
      else if (is_among (*at, DELIMITERS))
        {
          fields.has_gap |= field_expected;
          field_expected = TRUE;
        }

      at = MAX (field.end, at + 1);
    }

  return fields;
}

/* A label starts with no digit, or is a line's number: "Solution 3:", "q =", "12:". */
static const char *
skip_label (Span span)
{
  const char *after = span.start;
  gsize n_digits = 0;

  while (span.start < span.end && is_among (*span.start, SPACES))
    span.start++;
  while (span.start + n_digits < span.end && g_ascii_isdigit (span.start[n_digits]))
    n_digits++;

  if (n_digits > 0)
    {
      const char *mark = span.start + n_digits;

      return mark + 1 < span.end && mark[0] == ':' && is_among (mark[1], SPACES) ? mark + 1 : after;
    }

  for (const char *at = span.start; at < span.end; at++)
    if (*at == ':' || *at == '=')
      after = at + 1;

  return after;
}

/* Narrows @span to what its outer brackets hold. */
static void
strip_brackets (Span *span, guint *n_opened, guint *n_closed)
{
  for (; span->start < span->end && is_among (*span->start, SPACES OPENERS); span->start++)
    *n_opened += is_among (*span->start, OPENERS);

  for (; span->end > span->start && is_among (span->end[-1], SPACES DELIMITERS CLOSERS);
       span->end--)
    *n_closed += is_among (span->end[-1], CLOSERS);
}

static gboolean
has_digit_among (Span span)
{
  for (const char *at = span.start; at < span.end; at++)
    if (g_ascii_isdigit (*at))
      return TRUE;

  return FALSE;
}

/* Prose has words and few cells. A mistyped list, such as "2 4 l 3", is not prose. */
static gboolean
is_prose (const Fields *fields, gboolean labelled, gboolean bracketed, guint n_tokens)
{
  if (fields->n_words == 0)
    return labelled && !bracketed && n_tokens <= 1;

  if (bracketed && has_digit_among (fields->first_word) &&
      is_among (fields->first_word.end[-1], CLOSERS))
    return FALSE;

  return fields->n_cells < FEWEST_CELLS_AMONG_WORDS || fields->n_cells <= fields->n_words;
}

/**
 * nq_tokenize_line:
 * @text: the line's first byte
 * @end: just past its last
 * @tokens: (element-type NqToken): receives the line's cells, if it has any
 * @line: (out): what was found
 *
 * Returns: %FALSE if the line has cells but cannot be read
 */
gboolean
nq_tokenize_line (const char *text,
                  const char *end,
                  guint number,
                  GArray *tokens,
                  NqTokenLine *line,
                  GError **error)
{
  Span span = { skip_label ((Span){ text, end }), end };
  gboolean labelled = span.start != text;
  guint n_opened = 0;
  guint n_closed = 0;
  Fields fields;

  *line = (NqTokenLine){ .number = number, .start = tokens->len };
  strip_brackets (&span, &n_opened, &n_closed);
  if (!nq_check_bracket_depth (n_opened, number, error))
    return FALSE;

  fields = read_fields (span, tokens);
  line->length = tokens->len - line->start;
  line->balanced = n_opened == n_closed;

  if (is_prose (&fields, labelled, n_opened > 0, line->length))
    {
      g_array_set_size (tokens, line->start);
      line->kind = NQ_LINE_KIND_PROSE;
      return TRUE;
    }

  if (line->length > NQ_MAX_SIZE)
    return nq_fail_at_line (error, NQ_FORMAT_ERROR_LIMIT, number,
                            _ ("The board is larger than the size limit of %s."),
                            nq_digits (NQ_MAX_SIZE).text);

  if (fields.n_words > 0)
    {
      Span word = fields.first_word;
      g_autofree char *excerpt = nq_excerpt (word.start, word.end - word.start);

      return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, number,
                              _ ("“%s” is neither a square nor a column number."), excerpt);
    }

  if (fields.has_gap)
    return nq_fail_at_line (error, NQ_FORMAT_ERROR_INVALID, number,
                            _ ("A cell is empty; write “-” in it."));

  line->kind = line->length > 0 ? NQ_LINE_KIND_CELLS : NQ_LINE_KIND_BLANK;

  return TRUE;
}

/**
 * nq_check_bracket_depth:
 *
 * Returns: whether brackets may be open @depth deep
 */
gboolean
nq_check_bracket_depth (guint depth, guint line, GError **error)
{
  return depth <= NQ_MAX_BRACKET_DEPTH ||
         nq_fail_at_line (error, NQ_FORMAT_ERROR_LIMIT, line,
                          _ ("Brackets are nested deeper than the limit of %u."),
                          NQ_MAX_BRACKET_DEPTH);
}
