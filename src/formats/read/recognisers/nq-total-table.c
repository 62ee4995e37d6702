/* Lines that begin with one size after another. Their second number is the total if the heading
 * says so, or if most are the true ones.
 */

#include "nq-recognisers.h"

#include "nq-limits.h"
#include "nq-published.h"

/* In tokens. */
#define LONGEST_HEADING 24
#define LONGEST_LINE 96

#define MOST_COLUMNS 2

/* Reads the whole numbers of the line at @offset, and moves to the next. Returns how many. */
static guint
read_figures (NqTokens *at, int *offset, int figures[MOST_COLUMNS])
{
  guint n_figures = 0;

  for (int limit = *offset + LONGEST_LINE; !nq_is (at, *offset, NQ_TOKEN_END); ++*offset)
    if (*offset > limit ||
        (nq_is (at, *offset, NQ_TOKEN_WORD) && nq_peek (at, *offset).value != 0 && n_figures < 2))
      return 0;
    else if (nq_is (at, *offset, NQ_TOKEN_NUMBER) && n_figures < MOST_COLUMNS)
      figures[n_figures++] = *offset;

  ++*offset;

  return n_figures;
}

/* As in “N, solutions”. */
static gboolean
is_under_heading (NqTokens *at)
{
  int i = nq_skip (at, -1, -1, NQ_TOKEN_END | NQ_TOKEN_SIGN | NQ_TOKEN_SEPARATOR);

  for (; i > -LONGEST_HEADING && !nq_is (at, i, NQ_TOKEN_END | NQ_TOKEN_NUMBER); i--)
    {
      int before = nq_skip (at, i - 1, -1, NQ_TOKEN_SEPARATOR);

      if (nq_means (at, i, NQ_WORD_SOLUTION | NQ_WORD_TOTAL) &&
          (nq_means (at, before, NQ_WORD_SIZE | NQ_WORD_QUEEN) || nq_is_word (at, before, "n")))
        return TRUE;
    }

  return FALSE;
}

void
nq_recognise_table_of_totals (NqTokens *at, NqCandidates *found)
{
  gboolean has_heading = is_under_heading (at);
  gboolean is_beyond_columns = FALSE;
  guint n_true = 0;
  int figures[MOST_COLUMNS];
  guint size = 0;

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
          claim.value > size && nq_get_known_total (size, NQ_SUBSET_ALL).value == claim.value;
      n_true += nq_get_known_total (size, NQ_SUBSET_ALL).value == claim.value;
      nq_candidates_add (found, claim);
    }

  if (!has_heading && (!is_beyond_columns || n_true < 3 || 2 * n_true <= found->items->len))
    nq_candidates_empty (found);
}
