/* Finds the English sentences in which a program gives a total, or says that there is no solution.
 * A false claim fails a student, so whatever is in doubt is no claim.
 */

#include "nq-claims.h"

#include "nq-limits.h"
#include "nq-span.h"

/* A longer line is data, and the patterns would be slow on it. */
#define LONGEST_LINE 200

#define TITLE "solution "
#define JSON_START "{\"n\""

#define NUMBER "(\\d{1,3}(?:,\\d{3})+|\\d{1,18})"

static NqPattern size_pattern = { "(?i)(?|\\bn *[=:] *(\\d{1,8})|\\b(\\d{1,8}) *(?:x|×) *\\d+|"
                                  "\\b(\\d{1,8})[- ]queens?\\b|"
                                  "\\b(?:number of queens|size)\\b[a-z ()]*[=:]? *(\\d{1,8}))\\b",
                                  TRUE };
static NqPattern prompt_pattern = { "(?i)\\b(?:n|queens|size)\\b[a-z ()]*[=:?] *$", TRUE };
static NqPattern denial_pattern = {
  "(?i)\\bno (?:valid |possible |feasible )?solutions?\\b|"
  "\\bsolutions? (?:(?:does|do) ?n[o'’]t exist|(?:is )?not (?:found|possible))|"
  "\\bunsat(?:isfiable)?\\b(?!:)|\\binfeasible\\b|"
  "^\\W*(?:not possible|impossible)\\W*$",
  TRUE
};
static NqPattern total_pattern = {
  "(?i)(?|(?<![\\w.,#])" NUMBER " (?:(?:distinct|unique|fundamental|different|"
  "total|possible|valid) )*solution(?:s\\b|\\(s\\))(?! *[=:] *\\d)|"
  "(?:\\bsolutions|\\bsolution count)\\b[a-z ()]*(?:[=:]| is| are) *" NUMBER
  "\\.? *$|^\\W*total *[=:] *" NUMBER "\\.? *$)",
  TRUE
};
static NqPattern distinct_pattern = { "(?i)distinct|unique|fundamental|symmetr", TRUE };

/* Such a line is about a part of the search, or of the solutions. */
static NqPattern partial_pattern = {
  "(?i)\\b(?:first|last|so far|show|limit|max|at least|at most|up to|more|"
  "expect|print|branch|backtrack(?:ing)?\\W*$|row|col|per\\b|if\\b)",
  TRUE
};

static gboolean
find_number (NqPattern *pattern, NqSpan line, guint64 *number)
{
  g_autoptr (GMatchInfo) match = nq_pattern_match (pattern, line);
  g_autofree char *digits = NULL;

  if (match == NULL)
    return FALSE;

  digits = g_match_info_fetch (match, 1);
  *number = 0;
  for (const char *digit = digits; *digit != '\0'; digit++)
    if (*digit != ',')
      *number = *number * 10 + (guint64) g_ascii_digit_value (*digit);

  return TRUE;
}

/* @line no longer has the words that give a size, whose number could pass for a total. */
static void
read_claim (NqClaims *self, NqSpan line)
{
  guint64 total;
  gboolean has_total = find_number (&total_pattern, line, &total);
  gboolean of_distinct = has_total && nq_pattern_is_in (&distinct_pattern, line);

  if (has_total && (!self->has_total || self->of_distinct || !of_distinct))
    *self = (NqClaims){ self->size, TRUE, total, of_distinct, self->denies, self->denied_size };

  if (has_total ? total != 0 : !nq_pattern_is_in (&denial_pattern, line))
    return;

  self->denies = TRUE;
  if (!nq_size_has_solutions (self->denied_size))
    self->denied_size = self->size;
}

static void
read_line (NqClaims *self, NqSpan line)
{
  g_autofree char *text = g_regex_replace_literal (nq_pattern_get_regex (&size_pattern), line.start,
                                                   line.end - line.start, 0, "", 0, NULL);
  NqSpan rest = { text, text != NULL ? text + strlen (text) : NULL };
  guint64 size;

  if (find_number (&size_pattern, line, &size) && size <= NQ_MAX_SIZE)
    self->size = (guint) size;
  if (text != NULL && !nq_pattern_is_in (&partial_pattern, rest))
    read_claim (self, rest);
}

/* Rows of boards and their numbered titles are nearly all of a text, and need no pattern. */
static gboolean
may_claim (NqSpan line)
{
  if (line.end - line.start > LONGEST_LINE ||
      strncmp (line.start, JSON_START, strlen (JSON_START)) == 0 ||
      (g_ascii_strncasecmp (line.start, TITLE, strlen (TITLE)) == 0 &&
       nq_span_has_only ((NqSpan){ line.start + strlen (TITLE), line.end }, NQ_DIGITS " #:")))
    return FALSE;

  /* Every pattern needs one of these letters, or a size such as 8x8. */
  for (const char *at = line.start; at < line.end; at++)
    if (nq_is_among (*at, "nNlLzZ") || (g_ascii_isdigit (*at) && at[1] == 'x'))
      return TRUE;

  return FALSE;
}

/**
 * nq_read_claims:
 * @text: from nq_decode_text()
 * @size: what the text is about until it names another, or 0
 */
NqClaims
nq_read_claims (const char *text, guint size, NqPacer *pacer)
{
  NqClaims self = { size };
  gboolean after_prompt = FALSE;

  for (NqTextPosition position = { text }; *position.at != '\0';)
    {
      NqSpan line = nq_take_line (&position);
      guint answer =
          after_prompt && size == 0 && line.start < line.end && nq_span_has_only (line, NQ_DIGITS)
              ? nq_read_capped (line.start, NQ_MAX_SIZE + 1)
              : 0;
      gboolean has_words = may_claim (line);

      if (!nq_pacer_add (pacer, (gsize) (line.end - line.start) + LONGEST_LINE))
        break;

      if (answer >= 1 && answer <= NQ_MAX_SIZE)
        self.size = answer;
      if (has_words)
        read_line (&self, line);
      after_prompt = has_words && nq_pattern_is_in (&prompt_pattern, line);
    }

  return self;
}
