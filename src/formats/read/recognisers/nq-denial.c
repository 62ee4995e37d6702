/* Words that say that there is no solution. The position is the “solution” of “no solution” or of
 * “solution does not exist”, or a word such as “impossible”.
 */

#include "nq-recognisers.h"

/* In tokens, to either side. */
#define FURTHEST_NEGATION 3
#define LONGEST_LINE 24

/* The “no” of “solution no 3” and of “no of solutions” stands for “number”. */
static gboolean
negates (NqTokens *at, int offset)
{
  gboolean is_in_same_clause = nq_skip (at, MIN (offset, 0), 1, NQ_TOKEN_NAME) > MAX (offset, 0);

  if (!nq_means (at, offset, NQ_WORD_NOT) || !is_in_same_clause ||
      nq_is_word (at, offset + 1, "of"))
    return FALSE;

  return offset <= 0 || nq_is (at, offset + 1, NQ_TOKEN_WORD | NQ_TOKEN_QUOTE) ||
         (nq_is (at, offset + 1, NQ_TOKEN_END) && !nq_is_word (at, offset, "no"));
}

static gboolean
is_denied (NqTokens *at)
{
  if (nq_means (at, 0, NQ_WORD_IMPOSSIBLE))
    return !nq_is_among (at, 1, ":");
  if (nq_is_word (at, 0, "possible"))
    return nq_means (at, -1, NQ_WORD_NOT) && nq_is (at, -2, NQ_TOKEN_END) &&
           !nq_is (at, 1, NQ_TOKEN_WORD);

  for (int i = -FURTHEST_NEGATION; i <= FURTHEST_NEGATION && nq_means (at, 0, NQ_WORD_SOLUTION);
       i++)
    if (negates (at, i))
      return TRUE;

  return FALSE;
}

/* Whether the line is about a dead end of the search and not its result, as “No solution in this
 * row”, “No solution, backtracking” and “No solution yet?” are. */
static gboolean
is_remark_on_the_way (NqTokens *at)
{
  for (int step = -1; step <= 1; step += 2)
    for (int i = 0; ABS (i) < LONGEST_LINE && !nq_is (at, i, NQ_TOKEN_END); i += step)
      {
        gboolean goes_back = nq_is_word (at, i, "backtracking") &&
                             !nq_is (at, i + 1, NQ_TOKEN_WORD) && !nq_is_word (at, i - 1, "using");

        if (goes_back || nq_means (at, i, NQ_WORD_PARTIAL) || (i > 0 && nq_is_among (at, i, "?")))
          return TRUE;
      }

  return FALSE;
}

void
nq_recognise_denial (NqTokens *at, NqCandidates *found)
{
  if (is_denied (at) && !is_remark_on_the_way (at))
    nq_candidates_add (found,
                       (NqCandidate){ NQ_CANDIDATE_TOTAL, NQ_EVIDENCE_LIKELY,
                                      .traits = NQ_TRAIT_DENIAL, .span = nq_span (at, 0, 0) });
}
