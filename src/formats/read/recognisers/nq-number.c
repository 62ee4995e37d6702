/* Numbers that stand by themselves. One may be a list of digits, a total, or the 1×1 board, and a
 * column of them may be a list. All of that is weak evidence.
 */

#include "nq-recognisers.h"

/* A digit is a column, so there are no more of them than this. */
#define MOST_DIGITS 10

/* So many lines that count up are a running total, and no queens on a diagonal. */
#define SHORTEST_COUNT 33

/* Whether the number may be the row of a pair on a large board, as in “2413 77”. Two lists of
 * digits, as in “2413 3142”, have the same length. */
static gboolean
may_begin_pair (NqTokens *at)
{
  int next = nq_skip (at, 1, 1, NQ_TOKEN_SIGN | NQ_TOKEN_SEPARATOR | NQ_TOKEN_CLOSE);

  return nq_is (at, next, NQ_TOKEN_NUMBER) && nq_measure (at, next) != nq_measure (at, 0);
}

void
nq_recognise_number (NqTokens *at, NqCandidates *found)
{
  NqSpan span = nq_peek (at, 0).span;
  guint n_digits = (guint) strspn (at->text + span.start, "0123456789");
  NqCandidate number = { NQ_CANDIDATE_LIST,
                         NQ_EVIDENCE_WEAK,
                         NQ_FORM_LIST,
                         NQ_TRAIT_DIGITS,
                         span,
                         .n_entries = MIN (n_digits, MOST_DIGITS + 1) };
  const gint32 *digits;

  if (n_digits != span.end - span.start)
    return;

  number.value = g_ascii_strtoull (at->text + span.start, NULL, 10);
  for (guint i = 0; i < number.n_entries; i++)
    nq_candidates_add_entry (found, at->text[span.start + i] - '0');
  digits = &g_array_index (found->entries, gint32, 0);

  if (nq_is (at, -1, NQ_TOKEN_END) && nq_is (at, 1, NQ_TOKEN_END))
    number.traits |= NQ_TRAIT_ALONE;
  else if (n_digits < NQ_SMALLEST_SURE_SIZE || n_digits > MOST_DIGITS ||
           nq_find_largest (digits, n_digits) > (int) n_digits || nq_means (at, 1, NQ_WORD_MEASURE))
    return;

  /* No size has such a total, so this beats the claim in “Solutions: 2413”. */
  if (n_digits >= NQ_SMALLEST_SURE_SIZE && nq_is_permutation (digits, number.n_entries, 1) &&
      !may_begin_pair (at))
    number.evidence = NQ_EVIDENCE_CERTAIN;
  nq_candidates_add (found, number);
}

static gboolean
is_shuffled (const gint32 *entries, guint length)
{
  return nq_is_permutation (entries, length, 1) && !nq_is_counting (entries, length, 1);
}

/* Each line has the words of the first, if that has any, and then a number. */
void
nq_recognise_column (NqTokens *at, NqCandidates *found)
{
  int n_words = -1 - nq_skip (at, -1, -1, NQ_TOKEN_NAME | NQ_TOKEN_SIGN);
  const gint32 *entries;
  gint32 largest;
  guint length;
  NqSpan span;
  int last = 0;

  if (!nq_is (at, -n_words - 1, NQ_TOKEN_END))
    return;

  for (int i = 0; nq_is (at, i, NQ_TOKEN_NUMBER) && nq_is (at, i + 1, NQ_TOKEN_END) &&
                  (i == 0 || nq_skip (at, i - 1, -1, NQ_TOKEN_NAME | NQ_TOKEN_SIGN) == last + 1) &&
                  (n_words == 0 || nq_peek (at, i - n_words).value == nq_peek (at, -n_words).value);
       i += n_words + 2)
    {
      nq_candidates_add_entry (found, nq_peek (at, i).value);
      last = i;
    }

  entries = &g_array_index (found->entries, gint32, 0);
  length = found->entries->len;
  largest = nq_find_largest (entries, length);
  span = nq_span (at, 0, last);
  if (n_words == 0 && length >= SHORTEST_COUNT && largest == entries[length - 1] &&
      nq_is_counting (entries, length, 1))
    nq_candidates_add (found, (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_WEAK, .span = span,
                                             .value = length });
  else if (length >= 3 && largest >= 2 && largest <= (int) length &&
           (n_words == 0 || is_shuffled (entries, length)))
    nq_candidates_add (found, (NqCandidate){ NQ_CANDIDATE_LIST, NQ_EVIDENCE_WEAK, NQ_FORM_LIST,
                                             NQ_TRAIT_COLUMN, span, .n_entries = length });
  else
    found->looked_until = span.end;
}
