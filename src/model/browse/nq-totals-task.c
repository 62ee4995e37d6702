/* The totals of every size: counted here where that is quick or has been done, and else published.
 */

#include "nq-totals-task.h"

/* For one total, on one core. */
#define MOST_SECONDS 0.3

NqTotalsTable
nq_recall_totals (NqCounter *counter)
{
  NqTotalsTable table = { 0 };

  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
      {
        g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
        NqTotal *total = &table.of[size][subset];

        *total = nq_get_known_total (size, subset);
        if (nq_counter_recall (counter, nq_select_subset (empty, subset), &total->value))
          total->state = NQ_TOTAL_COUNTED;
      }

  return table;
}

static void
count_in_worker (NqWorker *worker, gpointer data)
{
  NqTotalsTask *task = data;

  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE && !nq_worker_is_cancelled (worker); size++)
    for (NqSubset subset = 0; subset < NQ_N_SUBSETS; subset++)
      {
        g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
        NqSelection selection = nq_select_subset (empty, subset);
        guint64 total;

        if (nq_selection_is_countable (selection) &&
            nq_selection_estimate_counting (selection) <= MOST_SECONDS &&
            nq_counter_count (task->counter, selection, nq_worker_get_progress (worker), &total))
          task->table.of[size][subset] = (NqTotal){ NQ_TOTAL_COUNTED, total };

        if (nq_worker_is_post_due (worker))
          nq_worker_post (worker, g_memdup2 (&task->table, sizeof task->table));
      }
}

static void
task_clear (gpointer task)
{
  nq_counter_unref (((NqTotalsTask *) task)->counter);
}

const NqTaskKind nq_totals_task = { sizeof (NqTotalsTask), count_in_worker, task_clear, g_free };
