/* Trims, searches and matches parts of a text, without copying them. */

#include "nq-span.h"

gboolean
nq_is_among (char character, const char *set)
{
  for (; *set != '\0'; set++)
    if (*set == character)
      return TRUE;

  return FALSE;
}

guint
nq_read_capped (const char *digits, guint most)
{
  guint64 number = g_ascii_strtoull (digits, NULL, 10);

  return (guint) MIN (number, most);
}

/* In any case. */
gboolean
nq_span_is (NqSpan span, const char *word)
{
  gsize length = (gsize) (span.end - span.start);

  return strlen (word) == length && g_ascii_strncasecmp (span.start, word, length) == 0;
}

NqSpan
nq_span_trim (NqSpan span, const char *set)
{
  while (span.start < span.end && nq_is_among (*span.start, set))
    span.start++;
  while (span.end > span.start && nq_is_among (span.end[-1], set))
    span.end--;

  return span;
}

gboolean
nq_span_has_only (NqSpan span, const char *set)
{
  return nq_span_trim (span, set).start == span.end;
}

const char *
nq_span_skip_digits (NqSpan span)
{
  while (span.start < span.end && g_ascii_isdigit (*span.start))
    span.start++;

  return span.start;
}

/* Returns the first character that is in @set, or else the end. */
const char *
nq_span_find (NqSpan span, const char *set, NqPacer *pacer)
{
  for (; span.start < span.end && nq_pacer_add (pacer, 1); span.start++)
    if (nq_is_among (*span.start, set))
      return span.start;

  return span.end;
}

/* Returns the rest of the line, and moves to the next. */
NqSpan
nq_take_line (NqTextPosition *position)
{
  NqSpan line = { position->at, position->at + strcspn (position->at, "\n" NQ_SOFT_BREAK) };

  position->at = line.end + (*line.end != '\0');
  position->line += *line.end == '\n';

  return line;
}

/* Moves past all characters of @set, and returns the next. A final line end begins no new line. */
char
nq_skip_among (NqTextPosition *position, const char *set)
{
  for (; nq_is_among (*position->at, set); position->at++)
    position->line += *position->at == '\n' && position->at[1] != '\0';

  return *position->at;
}

const GRegex *
nq_pattern_get_regex (NqPattern *self)
{
  if (g_once_init_enter (&self->regex))
    g_once_init_leave (&self->regex,
                       g_regex_new (self->source, self->is_unicode ? 0 : G_REGEX_RAW, 0, NULL));

  return self->regex;
}

/* Returns the first match, or NULL. */
GMatchInfo *
nq_pattern_match (NqPattern *self, NqSpan span)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match_full (nq_pattern_get_regex (self), span.start, span.end - span.start, 0, 0,
                             &match, NULL)
             ? g_steal_pointer (&match)
             : NULL;
}

gboolean
nq_pattern_is_in (NqPattern *self, NqSpan span)
{
  return g_regex_match_full (nq_pattern_get_regex (self), span.start, span.end - span.start, 0, 0,
                             NULL, NULL);
}
