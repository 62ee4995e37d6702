/* A number that the text gives as its size. “N = 8” and the answer to a prompt are certain. A title
 * such as “8 queens” is likely. “Queens placed: 8” is weak, and counts only if a board agrees.
 */

#include "nq-recognisers.h"

#include "nq-limits.h"

/* Words further than so many tokens before a number do not say what it is. */
#define LONGEST_LABEL 24

static void
add_size (NqTokens *at, NqCandidates *found, NqEvidence evidence, NqTraits traits, int last)
{
  nq_candidates_add (found, (NqCandidate){ NQ_CANDIDATE_SIZE, evidence, .traits = traits,
                                           .span = nq_span (at, 0, last),
                                           .size = (guint) nq_peek (at, 0).value });
}

/* The words before the number, of which the nearest that is no filler is at @last_word. Numbers in
 * brackets, as in “Enter N (4 to 20):”, do not end them. */
static NqMeanings
read_label (NqTokens *at, int end, int *last_word, guint *n_unknown)
{
  NqMeanings meanings = 0;

  for (int i = end, depth = 0; i > end - LONGEST_LABEL && !nq_is (at, i, NQ_TOKEN_END); i--)
    {
      NqMeanings own = nq_is_word (at, i, "n") ? NQ_WORD_SIZE : nq_peek (at, i).meanings;

      depth += nq_is_among (at, i, ")") - nq_is_among (at, i, "(");
      if (depth <= 0 &&
          (nq_is (at, i, NQ_TOKEN_NUMBER | NQ_TOKEN_SEPARATOR) || nq_is_among (at, i, ":")))
        break;
      if (depth > 0 || !nq_is (at, i, NQ_TOKEN_NAME) || own == NQ_WORD_FILLER)
        continue;

      *last_word = *last_word == 0 ? i : *last_word;
      *n_unknown += own == 0;
      meanings |= own;
    }

  return meanings;
}

/* Returns FALSE if the words before the number do not make it a size. */
static gboolean
weigh_label (NqTokens *at, NqEvidence *evidence, NqTraits *traits)
{
  gboolean is_alone = nq_is (at, nq_is_among (at, -1, ">") ? -2 : -1, NQ_TOKEN_END);
  int end = nq_skip (at, -1, -1,
                     NQ_TOKEN_SIGN | (is_alone ? NQ_TOKEN_END | NQ_TOKEN_CLOSE : NQ_TOKEN_QUOTE));
  int word = 0;
  guint n_unknown = 0;
  NqMeanings label = read_label (at, end, &word, &n_unknown);
  gboolean is_prompt = (label & NQ_WORD_ENTER) != 0;
  gboolean is_comparison =
      nq_is (at, end, NQ_TOKEN_OPEN) || (nq_is_among (at, end + 1, ">") && !is_prompt);

  if (word == 0 || is_comparison || (is_alone && !(is_prompt && nq_is (at, 1, NQ_TOKEN_END))) ||
      (label & (NQ_WORD_ROW | NQ_WORD_COLUMN)) != 0 ||
      nq_means (at, word - 1, NQ_WORD_SOME | NQ_WORD_MEASURE))
    return FALSE;

  *traits = is_prompt || (label & NQ_WORD_NUMBER) != 0 || nq_is (at, word - 1, NQ_TOKEN_WORD)
                ? NQ_TRAIT_ANSWER
                : 0;
  *evidence = end < -1 || word < -1 ? NQ_EVIDENCE_CERTAIN : NQ_EVIDENCE_LIKELY;
  if (nq_is_word (at, word, "n"))
    return *evidence == NQ_EVIDENCE_CERTAIN;

  /* “Population size” and “queens placed” are about something else. */
  if (nq_means (at, word, NQ_WORD_SIZE | NQ_WORD_BOARD) &&
      (label & (NQ_WORD_SIZE | NQ_WORD_ENTER)) != 0)
    return n_unknown == 0 || (label & NQ_WORD_BOARD) != 0 ||
           nq_means (at, word - 1, NQ_WORD_FILLER);
  if (nq_means (at, word, NQ_WORD_QUEEN) &&
      ((label & NQ_WORD_NUMBER) != 0 ||
       (is_prompt && at->text[nq_peek (at, word).span.end - 1] == 's')))
    return TRUE;

  *evidence = label == NQ_WORD_QUEEN && n_unknown == 0 ? NQ_EVIDENCE_LIKELY : NQ_EVIDENCE_WEAK;
  if (is_prompt)
    return (label & (NQ_WORD_SIZE | NQ_WORD_QUEEN | NQ_WORD_BOARD)) != 0;

  return nq_means (at, word, NQ_WORD_QUEEN) && end < -1 && (label & NQ_WORD_SOLUTION) == 0 &&
         nq_is (at, 1, NQ_TOKEN_END) &&
         !nq_is (at, word - 1 - nq_is_among (at, word - 1, "-"), NQ_TOKEN_NUMBER);
}

void
nq_recognise_size (NqTokens *at, NqCandidates *found)
{
  gint32 size = nq_peek (at, 0).value;
  int next = 1 + (nq_is_among (at, 1, "-") && nq_is_joined (at, 1));
  gboolean is_in_list = nq_is (at, 1 + nq_is (at, 1, NQ_TOKEN_SEPARATOR), NQ_TOKEN_NUMBER);
  NqEvidence evidence;
  NqTraits traits;

  /* A program that is not run in a terminal prints “1 solution:” right after its prompt. */
  if (size < 1 || size > NQ_MAX_SIZE || (size == 1 && nq_means (at, 1, NQ_WORD_SOLUTION)))
    return;

  if ((nq_is_among (at, 1, "xX*") || nq_is_word (at, 1, "×") || nq_is_word (at, 1, "by")) &&
      nq_is (at, 2, NQ_TOKEN_NUMBER) && nq_peek (at, 2).value == size &&
      !nq_is (at, 3, NQ_TOKEN_NUMBER) && !nq_is (at, -1, NQ_TOKEN_NUMBER))
    add_size (at, found, NQ_EVIDENCE_LIKELY, 0, 2);
  else if (nq_means (at, next, NQ_WORD_QUEEN) &&
           (nq_is_joined (at, 1) || !nq_is (at, next + 1, NQ_TOKEN_NUMBER)))
    add_size (at, found,
              nq_means (at, next + 1, NQ_WORD_MEASURE) ? NQ_EVIDENCE_WEAK : NQ_EVIDENCE_LIKELY, 0,
              0);
  else if ((!is_in_list || nq_is_word (at, -2, "n")) && weigh_label (at, &evidence, &traits))
    add_size (at, found, evidence, traits, 0);
}
