/* What a text says of its solutions: a total, a table of totals, or that there are none. A false
 * claim fails a student, so a number that may count something else is no claim, or a weak one.
 */

#include "nq-recognisers.h"

#include "nq-limits.h"
#include "nq-published.h"

/* Of the tokens before or after a number that can say what it counts. */
#define LONGEST_LABEL 24

/* Of a table, that a total can be in. */
#define MOST_COLUMNS 4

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

void
nq_recognise_total (NqTokens *at, NqCandidates *found)
{
  guint64 total = 0;
  int last =
      g_ascii_isdigit (at->text[nq_peek (at, 0).span.start]) ? read_total (at, 0, &total) : -1;
  int noun = last + 1;
  Label before;
  Label after;

  if (last < 0 ||
      nq_is (at, -1, NQ_TOKEN_NUMBER) !=
          (nq_is_word (at, -3, "n") && nq_is (at, -1, NQ_TOKEN_NUMBER)) ||
      nq_is_among (at, -1, "#/"))
    return;

  before = read_label (at, -1, -1);
  after = read_label (at, last + 1, 1);
  if ((before.meanings & (NQ_WORD_SOME | NQ_WORD_ROW | NQ_WORD_COLUMN)) != 0 ||
      nq_is_among (at, last + 1, "%/:"))
    return;

  /* “92 distinct solutions found” */
  while (noun < last + 3 && nq_is (at, noun, NQ_TOKEN_WORD) &&
         !nq_means (at, noun, NQ_WORD_SOLUTION | NQ_WORD_QUEEN | NQ_WORD_MEASURE) &&
         nq_peek (at, noun).span.end - nq_peek (at, noun).span.start > 4)
    noun++;
  if (nq_means (at, noun, NQ_WORD_SOLUTION) && (total == 1 || may_be_plural (at, noun)) &&
      !(nq_is_among (at, noun + 1, ":=") && nq_is (at, noun + 2, NQ_TOKEN_NUMBER) &&
        nq_is (at, noun + 3, NQ_TOKEN_END) && nq_is_among (at, -1, ":=")))
    {
      if ((after.meanings & (NQ_WORD_SOME | NQ_WORD_ROW | NQ_WORD_COLUMN)) == 0 ||
          nq_is_word (at, noun + 2, "this"))
        add_total (at, found, NQ_EVIDENCE_LIKELY, after.meanings, last, total);
      return;
    }

  /* “Number of solutions: 92”, or with less certainty “Count: 92” and “Answer: 92” */
  if ((before.meanings & NQ_WORD_MEASURE) != 0 || nq_is (at, last + 1, NQ_TOKEN_NUMBER) ||
      is_size (at, 0) ||
      (nq_means (at, last + 1, NQ_WORD_MEASURE) && !nq_is_among (at, last + 2, ":=")))
    return;

  if (before.solution != 0 &&
      ((may_be_plural (at, before.solution) &&
        (before.solution < -1 || nq_is (at, last + 1, NQ_TOKEN_END))) ||
       (before.meanings & NQ_WORD_TOTAL) != 0 ||
       (read_label (at, before.solution - 1, -1).meanings & NQ_WORD_NUMBER) != 0))
    add_total (at, found, NQ_EVIDENCE_LIKELY, before.meanings, last, total);
  else if ((before.meanings & (NQ_WORD_TOTAL | NQ_WORD_SOLUTION)) != 0 && before.n_unknown == 0 &&
           (nq_is_among (at, -1, ":=") || nq_is_word (at, -1, "total")) &&
           (before.meanings & NQ_WORD_QUEEN) == 0 &&
           (before.solution == 0 || (before.meanings & NQ_WORD_NUMBER) == 0))
    add_total (at, found, nq_is_word (at, -2, "total") ? NQ_EVIDENCE_LIKELY : NQ_EVIDENCE_WEAK,
               before.meanings, last, total);
  else if (before.has_size && before.n_unknown == 0 && nq_is (at, -1, NQ_TOKEN_SIGN) &&
           nq_is (at, last + 1, NQ_TOKEN_END))
    add_total (at, found, NQ_EVIDENCE_WEAK, before.meanings, last, total);
}

/* The position is the “solution” of “no solution” or “solution does not exist”, or “impossible”. */
void
nq_recognise_denial (NqTokens *at, NqCandidates *found)
{
  gboolean is_denied = FALSE;
  NqMeanings line = 0;

  if (nq_means (at, 0, NQ_WORD_SOLUTION))
    for (int i = -3; i <= 3; i++)
      is_denied |= nq_means (at, i, NQ_WORD_NOT) &&
                   (i <= 0 || nq_is (at, i + 1, NQ_TOKEN_WORD | NQ_TOKEN_QUOTE)) &&
                   nq_skip (at, MIN (i, 0), 1, NQ_TOKEN_NAME) > MAX (i, 0) &&
                   !nq_is_word (at, i + 1, "of");
  else
    is_denied = (nq_means (at, 0, NQ_WORD_IMPOSSIBLE) && !nq_is_among (at, 1, ":")) ||
                (nq_is_word (at, 0, "possible") && nq_means (at, -1, NQ_WORD_NOT) &&
                 nq_is (at, -2, NQ_TOKEN_END) && !nq_is (at, 1, NQ_TOKEN_WORD));

  for (int step = -1; step <= 1 && is_denied; step += 2)
    for (int i = step; ABS (i) < LONGEST_LABEL && !nq_is (at, i, NQ_TOKEN_END); i += step)
      {
        line |= nq_peek (at, i).meanings;
        is_denied &= !nq_is_among (at, i, "?") || i < 0;
        is_denied &= !nq_is_word (at, i, "backtracking") || nq_is (at, i + 1, NQ_TOKEN_WORD) ||
                     nq_is_word (at, i - 1, "using");
      }

  if (is_denied &&
      ((line | nq_peek (at, 0).meanings) & (NQ_WORD_SOME | NQ_WORD_ROW | NQ_WORD_COLUMN)) == 0)
    nq_candidates_add (found,
                       (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_LIKELY,
                                      .traits = NQ_TRAIT_DENIAL, .span = nq_span (at, 0, 0) });
}

/* Reads the whole numbers of the line at @offset, and moves to the next. Returns how many. */
static guint
read_figures (NqTokens *at, int *offset, int figures[MOST_COLUMNS])
{
  guint n_figures = 0;

  for (int limit = *offset + 4 * LONGEST_LABEL; !nq_is (at, *offset, NQ_TOKEN_END); ++*offset)
    if (*offset > limit ||
        (nq_is (at, *offset, NQ_TOKEN_WORD) && nq_peek (at, *offset).value != 0 && n_figures < 2))
      return 0;
    else if (nq_is (at, *offset, NQ_TOKEN_NUMBER) && n_figures < MOST_COLUMNS)
      figures[n_figures++] = *offset;

  ++*offset;

  return n_figures;
}

/* Lines that begin with one size after another. Their second number is the total if the heading
 * says so, or if most are the true ones. */
void
nq_recognise_table_of_totals (NqTokens *at, NqCandidates *found)
{
  int heading = nq_skip (at, -1, -1, NQ_TOKEN_END | NQ_TOKEN_SIGN | NQ_TOKEN_SEPARATOR);
  gboolean has_heading = FALSE;
  gboolean is_beyond_columns = FALSE;
  guint n_true = 0;
  int figures[MOST_COLUMNS];
  guint size = 0;

  for (int i = heading; i > -LONGEST_LABEL && !nq_is (at, i, NQ_TOKEN_END | NQ_TOKEN_NUMBER); i--)
    has_heading |=
        nq_means (at, i, NQ_WORD_SOLUTION | NQ_WORD_TOTAL) &&
        (nq_means (at, nq_skip (at, i - 1, -1, NQ_TOKEN_SEPARATOR), NQ_WORD_SIZE | NQ_WORD_QUEEN) ||
         nq_is_word (at, nq_skip (at, i - 1, -1, NQ_TOKEN_SEPARATOR), "n"));

  for (int offset = 0; size < NQ_MAX_COUNT_SIZE && read_figures (at, &offset, figures) >= 2;)
    {
      NqCandidate claim = { NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_CERTAIN,
                            .span = nq_span (at, figures[0], figures[1]),
                            .size = (guint) nq_peek (at, figures[0]).value };

      if (claim.size < 1 || claim.size > NQ_MAX_COUNT_SIZE ||
          (has_heading ? claim.size <= size : size > 0 && claim.size != size + 1))
        break;

      size = claim.size;
      claim.value = g_ascii_strtoull (at->text + nq_peek (at, figures[1]).span.start, NULL, 10);
      is_beyond_columns |=
          claim.value > size && nq_get_known_total (size, FALSE).value == claim.value;
      n_true += nq_get_known_total (size, FALSE).value == claim.value;
      nq_candidates_add (found, claim);
    }

  if (!has_heading && (!is_beyond_columns || n_true < 3 || 2 * n_true <= found->items->len))
    nq_candidates_empty (found);
}
