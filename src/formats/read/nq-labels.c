/* What stands around cells and is none itself: a label before them, and a border above or below. */

#include "nq-reader-parts.h"

#define FEWEST_HEADING_NUMBERS 4

/* "12:", "12.", "12)", "#12" or "[12]", and a space. */
static const char *
skip_numbering (NqSpan text, NqPacer *pacer)
{
  gboolean hash = *text.start == '#';
  const char *digits = text.start + (hash || *text.start == '[' || *text.start == '(');
  const char *mark = nq_span_skip_digits ((NqSpan){ digits, text.end });
  const char *after = mark + (mark < text.end && nq_is_among (*mark, ":.)]"));

  if (mark == digits || (after == mark && !hash) ||
      (after < text.end && !nq_is_among (*after, NQ_SPACES)))
    return NULL;

  /* "[2: 7, …]" is a dictionary. */
  if (digits > text.start && !hash && !nq_is_among (*mark, ")]"))
    return NULL;

  /* In "1. 0. 0.", "[1] [0] [0]" and "[1]" it is a cell. */
  if (after > mark && *mark == '.' && after < text.end && text.end[-1] == '.' &&
      g_ascii_isdigit (text.end[-2]))
    return NULL;

  return *text.start == '[' && (after == text.end || nq_is_row_of_boxes (text, pacer)) ? NULL
                                                                                       : after;
}

/* The "Row 3" before squares, with the bar of a table if there is one. */
static const char *
skip_row_name (NqSpan text)
{
  const char *start = text.start + strspn (text.start, "| ");
  NqSpan word = { start, start + strspn (start, NQ_LETTERS) };
  const char *number = word.end + (*word.end == ' ');
  const char *after = nq_span_skip_digits ((NqSpan){ number, text.end });

  return after > number && word.end > word.start && *after == ' ' &&
                 nq_is_among (after[strspn (after, " ")], "|._Q") && nq_is_row_word (word)
             ? after
             : NULL;
}

/**
 * nq_skip_label:
 *
 * Returns: what follows "Solution 3:", "q =", "3.", ">>>" or the like, or the line's start
 */
const char *
nq_skip_label (NqSpan line, NqPacer *pacer)
{
  NqSpan text = nq_span_trim (line, NQ_SPACES);
  const char *after = text.start < text.end ? skip_numbering (text, pacer) : NULL;

  if (after != NULL || (after = skip_row_name (text)) != NULL)
    return after;

  after = line.start;
  for (const char *at = text.start;
       at < text.end && !nq_is_among (*at, "[({|") && nq_pacer_add (pacer, 1); at++)
    if (nq_is_among (*at, ":=>"))
      after = at + 1;

  /* "Out[3]: …" and "Solution (3): …" */
  if (after == line.start && text.start < text.end && g_ascii_isalpha (*text.start))
    {
      const char *mark = nq_span_find (text, ":,", pacer);

      return mark < text.end && *mark == ':' ? mark + 1 : after;
    }

  return after;
}

static gboolean
is_frame_line (NqSpan text)
{
  gboolean has_run = FALSE;

  if (!nq_span_has_only (text, NQ_SPACES "+-=|:~"))
    return FALSE;

  for (const char *at = text.start + 1; at < text.end; at++)
    has_run |= at[0] == at[-1] && nq_is_among (*at, "-=~");

  return nq_span_has (text, '+') || (has_run && !nq_span_has_only (text, "-"));
}

/* "a b c d", with any delimiters. */
static gboolean
is_column_letters (NqSpan text)
{
  char next = 'a';

  for (const char *at = text.start; at < text.end; at++)
    if (!nq_is_among (*at, NQ_SPACES "\"',;|") && g_ascii_tolower (*at) != next++)
      return FALSE;

  return next > 'b';
}

/* "# 1 2 3 4" over numbered lists, or "Row: 1 2 3 4" over a list. Returns how many there are. */
static guint
count_heading_numbers (NqSpan text)
{
  NqSpan word = { text.start, text.start + MAX (1, strspn (text.start, NQ_LETTERS)) };
  guint n_numbers = 0;
  guint64 next = 0;

  if (*text.start != '#' && (!g_ascii_isalpha (*text.start) || word.end - word.start < 3 ||
                             !(nq_is_row_word (word) || nq_is_column_word (word))))
    return 0;

  for (const char *at = word.end; (at += strspn (at, NQ_SPACES ",:|")) < text.end; n_numbers++)
    {
      guint64 number = g_ascii_strtoull (at, NULL, 10);

      if (!g_ascii_isdigit (*at) || (n_numbers == 0 ? number > 1 : number != next))
        return 0;
      next = number + 1;
      at = nq_span_skip_digits ((NqSpan){ at, text.end });
    }

  return n_numbers >= FEWEST_HEADING_NUMBERS ? n_numbers : 0;
}

/* "q1, q2, q3, q4" over the values of those variables. A file's letter would make them squares. */
static gboolean
is_variable_names (NqSpan text)
{
  static NqPattern names = { "(?i)^[| ]*+(?:[a-z]++[ \t,;|]++)?([i-z]_?|[a-z_]{3,}+)[01]"
                             "(?:[ \t,;|]++\\1\\d++){3,100}+[| ]*$" };

  return (g_ascii_isalpha (*text.start) || *text.start == '|') && nq_pattern_is_in (&names, text);
}

/**
 * nq_is_border:
 * @text: a trimmed line that is not empty
 * @n_columns: (out): how many columns it numbers, if any
 *
 * Returns: whether it is part of a frame, or a heading over columns
 */
gboolean
nq_is_border (NqSpan text, guint *n_columns)
{
  *n_columns = 0;

  return is_frame_line (text) || is_column_letters (text) || is_variable_names (text) ||
         (*n_columns = count_heading_numbers (text)) > 0;
}
