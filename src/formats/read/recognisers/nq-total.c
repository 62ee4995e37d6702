/* A number that the text offers as its total. A false claim fails a student, so a number that may
 * count something else is no claim, or a weak one.
 */

#include "nq-recognisers.h"

#include "nq-limits.h"
#include "nq-published.h"

/* Words further than so many tokens from a number do not say what it counts. */
#define LONGEST_LABEL 24

/* Reads a number that may have marks between its thousands. Returns the offset of its last token.
 */
static int
read_total (NqTokens *at, int offset, guint64 *total)
{
  const char *place = at->text + nq_peek (at, offset).span.start;
  gsize length = strspn (place, "0123456789");
  gsize n_groups = length <= 3 && *place != '0' ? 6 : 0;

  *total = g_ascii_strtoull (place, NULL, 10);
  for (place += length; n_groups-- > 0 && *place != '\0' && strchr (",._'", *place) != NULL &&
                        strspn (place + 1, "0123456789") == 3;
       place += 4)
    *total = *total * 1000 + g_ascii_strtoull (place + 1, NULL, 10);

  while (at->text + nq_peek (at, offset + 1).span.start < place)
    offset++;

  return at->text + nq_peek (at, offset).span.end == place ? offset : -1;
}

/* The number of “N=8”, “8 queens” or “8×8”, which does not end a label. */
static gboolean
is_size (NqTokens *at, int offset)
{
  return nq_is_word (at, offset - 2, "n") || nq_means (at, offset - 1, NQ_WORD_SIZE) ||
         nq_means (at, offset + 1 + nq_is_among (at, offset + 1, "-"), NQ_WORD_QUEEN) ||
         (nq_is (at, offset - 2, NQ_TOKEN_NUMBER) &&
          nq_peek (at, offset).value == nq_peek (at, offset - 2).value &&
          !nq_is_among (at, offset - 1, ":=")) ||
         nq_is_among (at, offset + 1, "xX") || nq_is_word (at, offset + 1, "×");
}

typedef struct
{
  NqMeanings meanings;
  guint n_unknown;
  gboolean has_size;
  int solution; /* the offset of that word, or 0 */
} Label;

/* The words of a clause, from @offset on in the direction of @step. */
static Label
read_label (NqTokens *at, int offset, int step)
{
  Label label = { 0 };

  for (int i = offset;
       ABS (i - offset) < LONGEST_LABEL && !nq_is (at, i, NQ_TOKEN_END | NQ_TOKEN_SEPARATOR);
       i += step)
    {
      NqToken token = nq_peek (at, i);
      gboolean is_figure = token.kind == NQ_TOKEN_WORD && token.value == 0;
      gboolean is_full_stop = nq_is_among (at, i, ".!") && !nq_is_word (at, i - 1, "no");

      if (is_figure || is_full_stop || (token.kind == NQ_TOKEN_NUMBER && !is_size (at, i)) ||
          (step < 0 && nq_is_among (at, i, ":") && label.meanings != 0 &&
           !nq_is (at, i + 1, NQ_TOKEN_NUMBER)))
        break;

      label.has_size |= token.kind == NQ_TOKEN_NUMBER;
      label.meanings |= token.meanings;
      label.n_unknown += token.kind == NQ_TOKEN_WORD && token.meanings == 0;
      if ((token.meanings & NQ_WORD_SOLUTION) != 0 && label.solution == 0)
        label.solution = i;
    }

  return label;
}

/* By the endings of most European languages. Chinese has none. */
static gboolean
may_be_plural (NqTokens *at, int offset)
{
  const char *end = at->text + nq_peek (at, offset).span.end;

  return strchr ("sSiI", end[-1]) != NULL || (guchar) end[-1] >= 0x80 || *end == '(' ||
         g_ascii_strncasecmp (end - 2, "en", 2) == 0;
}

static void
add_total (NqTokens *at,
           NqCandidates *found,
           NqEvidence evidence,
           NqMeanings meanings,
           int last,
           guint64 total)
{
  nq_candidates_add (
      found,
      (NqCandidate){ NQ_CANDIDATE_TOTAL, evidence, .span = nq_span (at, 0, last), .value = total,
                     .traits = (meanings & NQ_WORD_DISTINCT) != 0 ? NQ_TRAIT_DISTINCT : 0 });
}

/* Returns the offset of “solutions” in “92 distinct solutions found”, or 0. */
static int
find_counted_noun (NqTokens *at, int last)
{
  int noun = last + 1;
  gboolean has_own_number;

  while (noun < last + 3 && nq_is (at, noun, NQ_TOKEN_WORD) && nq_measure (at, noun) > 4 &&
         !nq_means (at, noun, NQ_WORD_SOLUTION | NQ_WORD_QUEEN | NQ_WORD_MEASURE))
    noun++;

  /* As in “N: 8 Solutions: 92”. */
  has_own_number = nq_is_among (at, -1, ":=") && nq_is_among (at, noun + 1, ":=") &&
                   nq_is (at, noun + 2, NQ_TOKEN_NUMBER) && nq_is (at, noun + 3, NQ_TOKEN_END);
  if (!nq_means (at, noun, NQ_WORD_SOLUTION) || has_own_number)
    return 0;

  /* “1 solution:” is the title of the first. */
  return may_be_plural (at, noun) || !nq_is_among (at, noun + 1, ":") ? noun : 0;
}

/* As in “Solutions: 92”, “Solution count: 92” and “Number of solution: 92”. */
static gboolean
counts_solutions (NqTokens *at, Label before, gboolean ends_line)
{
  if (before.solution == 0)
    return FALSE;
  if (may_be_plural (at, before.solution) && (before.solution < -1 || ends_line))
    return TRUE;

  return (before.meanings & NQ_WORD_TOTAL) != 0 ||
         (read_label (at, before.solution - 1, -1).meanings & NQ_WORD_NUMBER) != 0;
}

/* As in “Count: 92” and “Answer: 92”, but not in “Solution number: 3”. */
static gboolean
may_count_solutions (NqTokens *at, Label before)
{
  gboolean is_ordinal = before.solution != 0 && (before.meanings & NQ_WORD_NUMBER) != 0;

  if (before.n_unknown > 0 || is_ordinal || (before.meanings & NQ_WORD_QUEEN) != 0)
    return FALSE;

  return (before.meanings & (NQ_WORD_TOTAL | NQ_WORD_SOLUTION)) != 0 &&
         (nq_is_among (at, -1, ":=") || nq_is_word (at, -1, "total"));
}

/* The number ends at @last, and no noun follows it. */
static void
recognise_labelled_total (NqTokens *at, NqCandidates *found, Label before, int last, guint64 total)
{
  gboolean ends_line = nq_is (at, last + 1, NQ_TOKEN_END);
  gboolean is_a_value = ends_line && nq_is (at, -1, NQ_TOKEN_SIGN);
  gboolean has_unit = nq_means (at, last + 1, NQ_WORD_MEASURE) && !nq_is_among (at, last + 2, ":=");
  gboolean follows_size = before.has_size && before.n_unknown == 0;

  if ((before.meanings & NQ_WORD_MEASURE) != 0 || has_unit || is_size (at, 0) ||
      nq_is (at, last + 1, NQ_TOKEN_NUMBER))
    return;

  if (counts_solutions (at, before, ends_line))
    add_total (at, found, NQ_EVIDENCE_LIKELY, before.meanings, last, total);
  else if (may_count_solutions (at, before))
    add_total (at, found, nq_is_word (at, -2, "total") ? NQ_EVIDENCE_LIKELY : NQ_EVIDENCE_WEAK,
               before.meanings, last, total);
  else if (is_a_value &&
           (follows_size || (before.solution != 0 && nq_is_total_of_some_size (total))))
    add_total (at, found, NQ_EVIDENCE_WEAK, before.meanings, last, total);
}

void
nq_recognise_total (NqTokens *at, NqCandidates *found)
{
  gboolean is_in_list = nq_is (at, -1, NQ_TOKEN_NUMBER) && !nq_is_word (at, -3, "n");
  guint64 total = 0;
  gboolean is_singular;
  Label before;
  Label after;
  int last;
  int noun;

  if (!g_ascii_isdigit (at->text[nq_peek (at, 0).span.start]) || is_in_list ||
      nq_is_among (at, -1, "#/"))
    return;

  last = read_total (at, 0, &total);
  before = read_label (at, -1, -1);
  if (last < 0 || (before.meanings & NQ_WORD_PARTIAL) != 0 || nq_is_among (at, last + 1, "%/:"))
    return;

  noun = find_counted_noun (at, last);
  after = read_label (at, last + 1, 1);

  /* Turkish and Vietnamese have no plural after a number, but “2 solution” may also be a title. */
  is_singular = noun > 0 && total != 1 && !may_be_plural (at, noun);
  if (noun == 0 || is_singular)
    recognise_labelled_total (at, found, before, last, total);
  if (noun == 0 || found->items->len > 0 ||
      (is_singular && (before.meanings & NQ_WORD_MEASURE) != 0))
    return;

  if ((after.meanings & NQ_WORD_PARTIAL) == 0 || nq_is_word (at, noun + 2, "this"))
    add_total (at, found, is_singular ? NQ_EVIDENCE_WEAK : NQ_EVIDENCE_LIKELY, after.meanings, last,
               total);
}
