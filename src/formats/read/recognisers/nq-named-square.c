/* Squares whose row and column are named, in either order: “row 1, column 2”, “{x: 1, y: 0}”, two
 * lines of numbers with a name each, or a table with the names in its heading. Also “b4”.
 */

#include "nq-recognisers.h"

/* The most tokens that may stand between the row and the column of one square. */
#define LONGEST_GAP 16

#define AXES (NQ_WORD_ROW | NQ_WORD_COLUMN)

static NqMeanings
get_axis (NqTokens *at, int offset)
{
  /* A letter that touches its number is a file, as in “c1”. */
  if (nq_is (at, offset, NQ_TOKEN_LETTERS) &&
      !(nq_is (at, offset + 1, NQ_TOKEN_NUMBER) && nq_is_joined (at, offset + 1)))
    {
      if (nq_is_among (at, offset, "rRyY"))
        return NQ_WORD_ROW;
      if (nq_is_among (at, offset, "cCxX"))
        return NQ_WORD_COLUMN;
    }

  return nq_peek (at, offset).meanings & AXES;
}

/* As in “row 3, column b”, but not in “column b3” or “column j = 2”. */
static gboolean
is_letter_of_column (NqTokens *at, int name, int value)
{
  return nq_means (at, name, NQ_WORD_COLUMN) && nq_is (at, value, NQ_TOKEN_LETTERS) &&
         nq_measure (at, value) == 1 &&
         !nq_is (at, nq_skip (at, value + 1, 1, NQ_TOKEN_SIGN), NQ_TOKEN_NUMBER);
}

/* A letter counts from 1. */
static gint32
get_coordinate (NqTokens *at, int offset)
{
  NqToken token = nq_peek (at, offset);

  return token.kind == NQ_TOKEN_NUMBER ? token.value
                                       : g_ascii_tolower ((char) token.value) - 'a' + 1;
}

/* Returns the offset of the number or the letter that the name at @offset has, or 0. */
static int
find_value (NqTokens *at, int offset)
{
  int value = nq_skip (at, offset + 1, 1, NQ_TOKEN_QUOTE | NQ_TOKEN_SIGN | NQ_TOKEN_CLOSE);

  value += nq_is_among (at, value, "|[(");

  return nq_is (at, value, NQ_TOKEN_NUMBER) || is_letter_of_column (at, offset, value) ? value : 0;
}

/* As in “"row": null”. */
static gboolean
lacks_value (NqTokens *at, int offset)
{
  NqToken value = nq_peek (at, offset + 3);

  return nq_is (at, offset + 1, NQ_TOKEN_QUOTE) && value.is_literal && value.value == '-';
}

/* Returns the offset of the number after the one at @offset, or 0. */
static int
find_next (NqTokens *at, int offset)
{
  offset += 1 + nq_is (at, offset + 1, NQ_TOKEN_SEPARATOR);

  return nq_is (at, offset, NQ_TOKEN_NUMBER) ? offset : 0;
}

void
nq_recognise_named_square (NqTokens *at, NqCandidates *found)
{
  NqMeanings axis = get_axis (at, 0);
  int first = axis != 0 ? find_value (at, 0) : 0;
  int name = first;
  int second;

  if (axis != 0 && lacks_value (at, 0))
    nq_candidates_fail_as_left_over (found, nq_peek (at, 0).span.start);
  if (first == 0)
    return;

  while (find_next (at, name) > 0)
    name = find_next (at, name);
  name++;

  /* Only keys with their values go on over lines, as in YAML. */
  for (int limit = name + LONGEST_GAP; get_axis (at, name) == 0; name++)
    if (name >= limit || nq_is_among (at, name, "}") ||
        (nq_is (at, name, NQ_TOKEN_END) && first == 1 && find_next (at, first) == 0))
      return;

  second = find_value (at, name);
  for (; (get_axis (at, name) | axis) == AXES && first > 0 && second > 0;
       first = find_next (at, first), second = find_next (at, second))
    nq_candidates_add_square (
        found, (NqCandidate){ .evidence = NQ_EVIDENCE_CERTAIN, .span = nq_span (at, 0, second) },
        get_coordinate (at, axis == NQ_WORD_ROW ? first : second),
        get_coordinate (at, axis == NQ_WORD_ROW ? second : first));
}

void
nq_recognise_table_of_squares (NqTokens *at, NqCandidates *found)
{
  int places[AXES] = { -1, -1, -1 }; /* among the fields, for each axis */
  int n_fields = 0;
  int i = 0;

  for (; !nq_is (at, i, NQ_TOKEN_END); i++)
    if (nq_is (at, i, NQ_TOKEN_NUMBER) || i > 4 * LONGEST_GAP || get_axis (at, i) == AXES)
      return;
    else if (nq_is (at, i, NQ_TOKEN_NAME))
      places[get_axis (at, i)] = n_fields++;

  /* Plain pairs need no heading, and may be more than can be looked at in one go. */
  if (places[NQ_WORD_ROW] < 0 || places[NQ_WORD_COLUMN] < 0 ||
      (n_fields == 2 && places[NQ_WORD_ROW] == 0))
    return;

  for (int n_others = 0; n_others < 3;)
    {
      gint32 square[AXES] = { 0 };
      int start = ++i;
      int n_numbers = 0;

      for (; !nq_is (at, i, NQ_TOKEN_END); i++)
        if (nq_is (at, i, NQ_TOKEN_NUMBER))
          {
            square[n_numbers == places[NQ_WORD_ROW]      ? NQ_WORD_ROW
                   : n_numbers == places[NQ_WORD_COLUMN] ? NQ_WORD_COLUMN
                                                         : 0] = nq_peek (at, i).value;
            n_numbers++;
          }
        else if (nq_is (at, i, NQ_TOKEN_WORD))
          return;

      if (n_numbers != n_fields && n_numbers > 0)
        return;
      n_others = n_numbers == 0 ? n_others + 1 : 0;
      if (n_numbers > 0)
        nq_candidates_add_square (
            found,
            (NqCandidate){ .evidence = NQ_EVIDENCE_CERTAIN, .span = nq_span (at, start, i - 1) },
            square[NQ_WORD_ROW], square[NQ_WORD_COLUMN]);
    }
}

/* “b4”, “B4” or “Qb4”. Its row is the rank, which counts from the bottom. */
void
nq_recognise_algebraic (NqTokens *at, NqCandidates *found)
{
  NqSpan span = nq_peek (at, 0).span;
  char file = at->text[span.end - 1];
  gboolean has_piece =
      nq_measure (at, 0) == 2 && at->text[span.start] == 'Q' && g_ascii_islower (file);
  gboolean has_value = nq_is (at, 2, NQ_TOKEN_NUMBER | NQ_TOKEN_OPEN) || nq_is_among (at, 2, "=:");

  if ((nq_measure (at, 0) == 1 || has_piece) && g_ascii_isalpha (file) &&
      nq_is (at, 1, NQ_TOKEN_NUMBER) && nq_is_joined (at, 1) && nq_peek (at, 1).value >= 1 &&
      nq_peek (at, 1).value <= 99 && !has_value &&
      !(nq_is_joined (at, 0) && nq_is (at, -1, NQ_TOKEN_NUMBER)) &&
      !(nq_is_joined (at, 2) && nq_is (at, 2, NQ_TOKEN_NAME)))
    nq_candidates_add_square (found,
                              (NqCandidate){ .evidence = NQ_EVIDENCE_LIKELY,
                                             .form = NQ_FORM_SQUARES,
                                             .span = nq_span (at, 0, 1) },
                              nq_peek (at, 1).value, g_ascii_tolower (file) - 'a' + 1);
}
