/* The brackets that end a prompt, as in “Enter a board (such as 2 4 1 3):”. They hold an example or
 * a range, and nothing that the program found.
 */

#include "nq-recognisers.h"

/* In tokens, before the brackets and in them. */
#define LONGEST_PROMPT 32

void
nq_recognise_prompt_remark (NqTokens *at, NqCandidates *found)
{
  int verb = -1;
  int close = 1;

  if (!nq_is_among (at, 0, "("))
    return;

  while (verb > -LONGEST_PROMPT && !nq_is (at, verb, NQ_TOKEN_END) &&
         !nq_is_among (at, verb, ":?") && !nq_means (at, verb, NQ_WORD_ENTER))
    verb--;
  if (!nq_means (at, verb, NQ_WORD_ENTER))
    return;

  while (close < LONGEST_PROMPT && !nq_is (at, close, NQ_TOKEN_END) &&
         !nq_is_among (at, close, ")"))
    close++;
  if (nq_is_among (at, close, ")") && nq_is_among (at, close + 1, ":?"))
    nq_candidates_add (found, (NqCandidate){ NQ_CANDIDATE_NOTHING, NQ_EVIDENCE_CERTAIN,
                                             .span = nq_span (at, 0, close) });
}
