/* Parts of a text, and the ways to search them. */

#pragma once

#include <string.h>

#include "nq-progress.h"

#define NQ_DIGITS "0123456789"
#define NQ_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NQ_SPACES " \t\f\v"
#define NQ_OPENERS "[({"

/* Ends a line without counting as one, as inside a JSON string. Decoding leaves none in a text. */
#define NQ_SOFT_BREAK "\r"

typedef struct
{
  const char *start;
  const char *end;
} NqSpan;

typedef struct
{
  const char *at; /* in a text that a NUL ends */
  guint line;
} NqTextPosition;

/**
 * NqPattern:
 * @is_unicode: it matches characters, and so only whole ones. Otherwise it matches bytes
 *
 * A regular expression in a static variable, which is compiled at its first use.
 */
typedef struct
{
  const char *source;
  gboolean is_unicode;

  /*< private >*/
  GRegex *regex;
} NqPattern;

gboolean nq_is_among (char character, const char *set);
guint nq_read_capped (const char *digits, guint most);

gboolean nq_span_is (NqSpan span, const char *word);
NqSpan nq_span_trim (NqSpan span, const char *set);
gboolean nq_span_has_only (NqSpan span, const char *set);
const char *nq_span_skip_digits (NqSpan span);
const char *nq_span_find (NqSpan span, const char *set, NqPacer *pacer);
NqSpan nq_take_line (NqTextPosition *position);
char nq_skip_among (NqTextPosition *position, const char *set);

const GRegex *nq_pattern_get_regex (NqPattern *self);
GMatchInfo *nq_pattern_match (NqPattern *self, NqSpan span);
gboolean nq_pattern_is_in (NqPattern *self, NqSpan span);

static inline gboolean
nq_span_has (NqSpan span, char character)
{
  return memchr (span.start, character, (gsize) (span.end - span.start)) != NULL;
}
