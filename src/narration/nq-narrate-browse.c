#include "nq-narrate-browse.h"

#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"
#include "nq-sentences.h"

static char *
narrate_rank_alone (NqRank rank)
{
  if (rank.direction == NQ_DIRECTION_FORWARD)
    return g_strdup_printf (_ ("Solution %s."), nq_digits (rank.index).text);

  if (rank.index == 1)
    return g_strdup (_ ("The last solution."));

  return g_strdup_printf (_ ("Solution %s from the end."), nq_digits (rank.index).text);
}

static char *
narrate_missing_total (NqTotalState state)
{
  if (state == NQ_TOTAL_COUNTING)
    return g_strdup (_ ("Counting the total…"));

  if (state == NQ_TOTAL_UNCOUNTABLE)
    return g_strdup_printf (_ ("Totals can be counted up to size %u."), NQ_MAX_COUNT_SIZE);

  return g_strdup (_ ("The total has not been counted."));
}

/**
 * nq_narrate_rank:
 * @rank: counted from the first solution if @total is known
 *
 * Returns: (transfer full): “Solution k of total”, or as much of it as is known
 */
char *
nq_narrate_rank (NqRank rank, NqTotal total)
{
  if (total.state == NQ_TOTAL_KNOWN)
    return g_strdup_printf (_ ("Solution %s of %s."), nq_digits (rank.index).text,
                            nq_digits (total.value).text);

  return nq_join_sentences (narrate_rank_alone (rank), narrate_missing_total (total.state));
}

/**
 * nq_narrate_seek:
 *
 * Returns: (transfer full): why there is no solution to name
 */
char *
nq_narrate_seek (gboolean running)
{
  return g_strdup (running ? _ ("Searching for the solution…")
                           : _ ("Stopped before a solution was found."));
}
