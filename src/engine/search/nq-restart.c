/* Local search cannot prove that there is no solution, and would start afresh for ever. These say
 * when it is to end.
 */

#include "nq-restart.h"

#include "nq-completion.h"

/* For showing that a position has no solution, when the search is first stuck. */
#define WORK_TO_REFUTE ((guint64) 10 * NQ_WORK_PER_MS)

/* A position may have so few solutions that repair would never meet one. */
#define MOST_REPAIRS_FROM_POSITION 10000

static gboolean
is_unsolvable (guint size, const NqBoard *start)
{
  if (start == NULL)
    return size == 2 || size == 3;

  return nq_complete (start, &(NqEffort){ WORK_TO_REFUTE }, NULL) == NQ_OUTLOOK_IMPOSSIBLE;
}

/**
 * nq_judge_restart:
 * @start: (nullable): the position
 * @stats: of a search that is stuck, with this restart
 *
 * Returns: %NQ_SEARCH_RUNNING if it is to start afresh
 */
NqSearchState
nq_judge_restart (guint size, const NqBoard *start, NqSearchStats stats)
{
  if (stats.restarts == 1 && is_unsolvable (size, start))
    return NQ_SEARCH_EXHAUSTED;
  if (start != NULL && MAX (stats.repairs, stats.restarts) >= MOST_REPAIRS_FROM_POSITION)
    return NQ_SEARCH_GIVEN_UP;

  return NQ_SEARCH_RUNNING;
}

/* Such a row has nowhere to put even an attacked queen. */
gboolean
nq_position_has_crossed_out_row (const NqBoard *start)
{
  NqSquares crosses = nq_board_get_crosses (start);
  guint size = nq_board_get_size (start);

  /* They are in reading order. */
  for (guint i = 0; i + size <= crosses.length; i++)
    if (crosses.items[i].row == crosses.items[i + size - 1].row)
      return TRUE;

  return FALSE;
}
