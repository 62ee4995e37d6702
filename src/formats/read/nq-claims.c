/* Finds the English sentences in which a program gives a total, or says that there is no solution.
 * A false claim fails a student, so whatever is in doubt is no claim.
 */

#include "nq-claims.h"

#include "nq-limits.h"
#include "nq-reader-parts.h"

/* A longer line is data, and the patterns would be slow on it. */
#define LONGEST_LINE 200

#define TITLE "solution "

#define NUMBER "(\\d{1,3}(?:,\\d{3})+|\\d{1,18})"

typedef enum
{
  PATTERN_SIZE,
  PATTERN_PROMPT,
  PATTERN_DENIAL,
  PATTERN_TOTAL,
  PATTERN_PARTIAL,
  PATTERN_DISTINCT,
  N_PATTERNS,
} Pattern;

static const GRegex *
get_regex (Pattern pattern)
{
  static const char *const patterns[N_PATTERNS] = {
    [PATTERN_SIZE] = "(?|\\bn *[=:] *(\\d{1,8})|\\b(\\d{1,8}) *(?:x|×) *\\d+|"
                     "\\b(\\d{1,8})[- ]queens?\\b|"
                     "\\b(?:number of queens|size)\\b[a-z ()]*[=:]? *(\\d{1,8}))\\b",
    [PATTERN_PROMPT] = "\\b(?:n|queens|size)\\b[a-z ()]*[=:?] *$",
    [PATTERN_DENIAL] =
        "\\bno (?:valid |possible |feasible )?solutions?\\b|"
        "\\bsolutions? (?:(?:does|do) ?n[o'’]t exist|(?:is )?not (?:found|possible))|"
        "\\bunsat(?:isfiable)?\\b(?!:)|\\binfeasible\\b|"
        "^\\W*(?:not possible|impossible)\\W*$",
    [PATTERN_TOTAL] = "(?|(?<![\\w.,#])" NUMBER " (?:(?:distinct|unique|fundamental|different|"
                      "total|possible|valid) )*solution(?:s\\b|\\(s\\))(?! *[=:] *\\d)|"
                      "(?:\\bsolutions|\\bsolution count)\\b[a-z ()]*(?:[=:]| is| are) *" NUMBER
                      "\\.? *$|^\\W*total *[=:] *" NUMBER "\\.? *$)",
    [PATTERN_PARTIAL] = ("\\b(?:first|last|so far|show|limit|max|at least|at most|up to|more|"
                         "expect|print|branch|backtrack(?:ing)?\\W*$|row|col|per\\b|if\\b)"),
    [PATTERN_DISTINCT] = "distinct|unique|fundamental|symmetr",
  };
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       g_regex_new (patterns[pattern], G_REGEX_CASELESS, 0, NULL));

  return regexes[pattern];
}

static gboolean
has (Pattern pattern, const char *line)
{
  return g_regex_match (get_regex (pattern), line, 0, NULL);
}

static gboolean
find_number (Pattern pattern, const char *line, guint64 *number)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;

  if (!g_regex_match (get_regex (pattern), line, 0, &match))
    return FALSE;

  digits = g_match_info_fetch (match, 1);
  *number = 0;
  for (const char *digit = digits; *digit != '\0'; digit++)
    if (*digit != ',')
      *number = *number * 10 + (guint64) g_ascii_digit_value (*digit);

  return TRUE;
}

static void
read_line (NqClaims *self, const char *line)
{
  g_autofree char *rest =
      g_regex_replace_literal (get_regex (PATTERN_SIZE), line, -1, 0, "", 0, NULL);
  gboolean of_distinct;
  gboolean has_total;
  guint64 number;

  if (find_number (PATTERN_SIZE, line, &number) && number <= NQ_MAX_SIZE)
    self->size = (guint) number;
  if (rest == NULL || has (PATTERN_PARTIAL, rest))
    return;

  has_total = find_number (PATTERN_TOTAL, rest, &number);
  of_distinct = has_total && has (PATTERN_DISTINCT, rest);
  if (has_total && (!self->has_total || self->of_distinct || !of_distinct))
    *self = (NqClaims){ self->size, TRUE, number, of_distinct, self->denies, self->denied_size };

  if (has_total ? number != 0 : !has (PATTERN_DENIAL, rest))
    return;

  self->denies = TRUE;
  if (!nq_size_has_solutions (self->denied_size))
    self->denied_size = self->size;
}

/* Rows of boards and their numbered titles are nearly all of a text, and need no pattern. */
static gboolean
may_claim (const char *line, gsize length)
{
  gboolean has_word = FALSE;

  if (length > LONGEST_LINE || g_str_has_prefix (line, "{\"n\"") ||
      (g_ascii_strncasecmp (line, TITLE, strlen (TITLE)) == 0 &&
       strlen (TITLE) + strspn (line + strlen (TITLE), "0123456789 #:") == length))
    return FALSE;

  for (gsize i = 0; i < length && !has_word; i++)
    has_word =
        strchr ("nNlLzZ", line[i]) != NULL || (g_ascii_isdigit (line[i]) && line[i + 1] == 'x');

  return has_word;
}

/**
 * nq_read_claims:
 * @size: what the text is about until it names another, or 0
 */
NqClaims
nq_read_claims (const char *bytes, gsize length, guint size, NqProgress progress)
{
  NqPacer pacer = { progress };
  g_autofree char *text = nq_decode_text (bytes, length, &pacer, NULL);
  NqClaims self = { size };
  gboolean after_prompt = FALSE;
  guint64 answer;

  for (char *line = text; line != NULL;)
    {
      gsize line_length = strcspn (line, "\n");
      char *next = line[line_length] != '\0' ? line + line_length + 1 : NULL;

      if (!nq_pacer_add (&pacer, line_length + LONGEST_LINE))
        break;

      line[line_length] = '\0';
      if (after_prompt && size == 0 &&
          g_ascii_string_to_unsigned (line, 10, 1, NQ_MAX_SIZE, &answer, NULL))
        self.size = (guint) answer;

      after_prompt = FALSE;
      if (may_claim (line, line_length))
        {
          read_line (&self, line);
          after_prompt = has (PATTERN_PROMPT, line);
        }
      line = next;
    }

  return self;
}
