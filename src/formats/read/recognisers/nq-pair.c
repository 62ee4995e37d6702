/* One square, given as two numbers that no word explains: “(1, 2)”, “1: 2”, “q[1] = 2”. The
 * resolver makes boards of such squares, or the steps of a search.
 */

#include "nq-recognisers.h"

/* A larger number after a label is rather a list of digits. */
#define LARGEST_AFTER_LABEL 999

#define PADDING (NQ_TOKEN_END | NQ_TOKEN_QUOTE)

static void
add_square (NqTokens *at,
            NqCandidates *found,
            NqEvidence evidence,
            NqSpan span,
            int row,
            int column)
{
  nq_candidates_add_square (found, (NqCandidate){ .evidence = evidence, .span = span },
                            nq_peek (at, row).value, nq_peek (at, column).value);
}

/* Returns the offset after a joint such as “,” or “->” at @offset, or @offset if there is none. */
static int
skip_joint (NqTokens *at, int offset, const char *signs)
{
  if (nq_is_among (at, offset, "-=") && nq_is_among (at, offset + 1, ">"))
    return offset + 2;

  return offset + (nq_is_among (at, offset, signs) || nq_is_word (at, offset, "→"));
}

/* Whether the number at @offset begins a list. It does not if the next one begins a pair. */
static gboolean
begins_list (NqTokens *at, int offset, int joint)
{
  int next = skip_joint (at, offset + 1, ",;|-");

  if (!nq_is (at, next, NQ_TOKEN_NUMBER) && !(next == offset + 2 && nq_is_among (at, next, "-_")))
    return nq_is_among (at, offset + 1, "-") && !nq_is_joined (at, offset + 1);

  return nq_peek (at, offset + 1).value == nq_peek (at, joint).value ||
         nq_peek (at, next + 1).value != nq_peek (at, joint).value ||
         nq_is (at, joint, NQ_TOKEN_NUMBER);
}

/* Two numbers up to 2 on a line are the list of a 2×2 board, unless such lines go on to larger. */
static NqEvidence
weigh_line (NqTokens *at, int second, int n_tokens)
{
  int first = nq_is (at, 0, NQ_TOKEN_OPEN);

  for (int i = 0; i < 4 * n_tokens && nq_is (at, i + n_tokens - 1, NQ_TOKEN_END) &&
                  nq_is (at, i + first, NQ_TOKEN_NUMBER) && nq_is (at, i + second, NQ_TOKEN_NUMBER);
       i += n_tokens)
    if (MAX (nq_peek (at, i + first).value, nq_peek (at, i + second).value) > 2 &&
        (i > 0 || first > 0 ||
         (nq_is (at, n_tokens + second, NQ_TOKEN_NUMBER) &&
          nq_is (at, 2 * n_tokens - 1, NQ_TOKEN_END))))
      return NQ_EVIDENCE_LIKELY;

  return NQ_EVIDENCE_WEAK;
}

static void
recognise_bracketed (NqTokens *at, NqCandidates *found)
{
  int first = nq_skip (at, 1, 1, PADDING);
  int joint = nq_skip (at, first + 1, 1, NQ_TOKEN_QUOTE);
  gboolean is_subscripts = nq_is_among (at, joint, "]") && nq_is_among (at, joint + 1, "[");
  int second = nq_skip (at, is_subscripts ? joint + 2 : skip_joint (at, joint, ",;"), 1, PADDING);
  int close = nq_skip (at, second + 1, 1, PADDING);
  gboolean is_alone = nq_is (at, -1, NQ_TOKEN_END) && nq_is (at, close + 1, NQ_TOKEN_END);

  if (!nq_is (at, first, NQ_TOKEN_NUMBER) || !nq_is (at, second, NQ_TOKEN_NUMBER) ||
      !nq_is (at, close, NQ_TOKEN_CLOSE))
    return;

  /* A solver has a variable for each square, and those of the empty ones are 0. */
  if (nq_is_among (at, close + 1, "=") && nq_is (at, close + 2, NQ_TOKEN_NUMBER))
    close += 2;
  if (nq_is (at, close, NQ_TOKEN_NUMBER) && nq_peek (at, close).value == 0)
    nq_candidates_add (
        found, (NqCandidate){ .evidence = NQ_EVIDENCE_LIKELY, .span = nq_span (at, 0, close) });
  else
    add_square (at, found, is_alone ? weigh_line (at, second, close + 2) : NQ_EVIDENCE_LIKELY,
                nq_span (at, 0, close), first, second);
}

/* Without brackets, a pair has no words beside it, or other pairs. */
void
nq_recognise_pair (NqTokens *at, NqCandidates *found)
{
  int joint = nq_skip (at, 1, 1, NQ_TOKEN_QUOTE);
  int second = nq_skip (at, skip_joint (at, joint, ",;|:=/-"), 1, NQ_TOKEN_QUOTE);
  int end = nq_skip (at, second + 1, 1, NQ_TOKEN_SEPARATOR | NQ_TOKEN_QUOTE | NQ_TOKEN_CLOSE);
  int start =
      nq_skip (at, -1, -1, NQ_TOKEN_SEPARATOR | NQ_TOKEN_QUOTE | NQ_TOKEN_OPEN | NQ_TOKEN_SIGN);
  gboolean is_first = nq_is (at, start, NQ_TOKEN_END | NQ_TOKEN_CLOSE) ||
                      (nq_is_among (at, -1, "-") && nq_is_among (at, joint, ":")) ||
                      (nq_is (at, start, NQ_TOKEN_WORD) && nq_peek (at, start).value == 0);
  gboolean has_next = nq_is (at, end, NQ_TOKEN_NUMBER) &&
                      nq_peek (at, end + joint).value == nq_peek (at, joint).value;
  gboolean has_previous = nq_is (at, start, NQ_TOKEN_NUMBER) &&
                          nq_peek (at, start - second + joint).value == nq_peek (at, joint).value;

  if (nq_is (at, 0, NQ_TOKEN_OPEN))
    recognise_bracketed (at, found);
  else if (!nq_is (at, second, NQ_TOKEN_NUMBER) || begins_list (at, second, joint) ||
           (nq_is_among (at, joint, "-") && !nq_is_joined (at, joint) && second == 2) ||
           (nq_is_among (at, joint, ":") && nq_peek (at, second).value > LARGEST_AFTER_LABEL &&
            nq_peek (at, 0).value <= LARGEST_AFTER_LABEL))
    return;
  else if (nq_is (at, -1, NQ_TOKEN_END) && nq_is (at, second + 1, NQ_TOKEN_END) &&
           !nq_is (at, joint, NQ_TOKEN_SIGN))
    add_square (at, found, weigh_line (at, second, second + 2), nq_span (at, 0, second), 0, second);
  else if ((is_first && nq_is (at, end, NQ_TOKEN_END) &&
            !(nq_is_among (at, -1, "-") && second == 1)) ||
           (second > 1 && (has_next || has_previous)))
    add_square (at, found, NQ_EVIDENCE_LIKELY, nq_span (at, 0, second), 0, second);
}

/* The position is the index in “q1 = 2”, “q[1] = 2”, “[1] => 2”, “(q1 2)” or “q1 () Int 2”. */
void
nq_recognise_variable (NqTokens *at, NqCandidates *found)
{
  gboolean is_subscript = nq_is (at, -1, NQ_TOKEN_OPEN) && nq_is (at, 1, NQ_TOKEN_CLOSE);
  int name = -1 - (is_subscript || nq_is_among (at, -1, "_"));
  int value = skip_joint (at, nq_skip (at, 1 + is_subscript, 1, NQ_TOKEN_QUOTE), "=:");
  gboolean is_assigned = nq_is (at, value - 1, NQ_TOKEN_SIGN);

  if (!nq_is_joined (at, 0) || (!nq_is (at, name, NQ_TOKEN_NAME) && !is_subscript))
    return;

  if (nq_is_among (at, 1, "(") && nq_is_among (at, 2, ")") && nq_is (at, 3, NQ_TOKEN_WORD))
    value = nq_skip (at, 4, 1, NQ_TOKEN_END);
  if (!nq_is (at, value, NQ_TOKEN_NUMBER) || begins_list (at, value, value) ||
      (!is_assigned && !nq_is_among (at, value + 1, ")")) ||
      (nq_is_among (at, value - 1, ":") && nq_peek (at, value).value > LARGEST_AFTER_LABEL))
    return;

  add_square (at, found, NQ_EVIDENCE_LIKELY, nq_span (at, 0, value), 0, value);
}

/* The position is the last number of a line with words, in any language. With the one before it,
 * that may be a square. More often the two are a generation and its fitness. */
void
nq_recognise_two_numbers (NqTokens *at, NqCandidates *found)
{
  const NqTokenKinds others = ~(NQ_TOKEN_NUMBER | NQ_TOKEN_END);
  int first = nq_skip (at, -1, -1, others);
  NqMeanings between = 0;
  NqMeanings before = 0;

  if (!nq_is (at, first, NQ_TOKEN_NUMBER) ||
      !nq_is (at, nq_skip (at, 1, 1, others), NQ_TOKEN_END) ||
      nq_peek (at, 0).value > LARGEST_AFTER_LABEL || nq_tokens_get_likeness (at) == 0)
    return;

  for (int i = nq_skip (at, first - 1, -1, others); i < 0; i++)
    *(i < first ? &before : &between) |= nq_peek (at, i).meanings;

  if (((before | between) & (NQ_WORD_MEASURE | NQ_WORD_SOLUTION)) != 0 &&
      ((before | between) & (NQ_WORD_ROW | NQ_WORD_COLUMN | NQ_WORD_QUEEN)) == 0)
    return;

  if ((between & NQ_WORD_ROW) != 0 || (before & NQ_WORD_COLUMN) != 0)
    add_square (at, found, NQ_EVIDENCE_LIKELY, nq_span (at, first, 0), 0, first);
  else
    add_square (at, found,
                (between & NQ_WORD_COLUMN) != 0 || (before & (NQ_WORD_ROW | NQ_WORD_QUEEN)) != 0
                    ? NQ_EVIDENCE_LIKELY
                    : NQ_EVIDENCE_WEAK,
                nq_span (at, first, 0), first, 0);
}
