/* A search whose board is too large to copy for each post, so that only its figures are posted. */

#include "nq-huge-search.h"

static void
task_clear (gpointer data)
{
  NqHugeSearchTask *task = data;

  g_clear_pointer (&task->history, g_array_unref);
  g_clear_pointer (&task->attacks, nq_attacks_unref);
}

static void
post_free (gpointer post)
{
  task_clear (post);
  g_free (post);
}

static NqHugeSearchTask *
take_figures (NqHugeSearchTask *task, const NqSearch *search)
{
  task->stats = nq_search_get_stats (search);
  task->history = nq_search_dup_conflict_history (search);

  return task;
}

static void
search_in_worker (NqWorker *worker, gpointer data)
{
  NqHugeSearchTask *task = data;
  g_autoptr (NqSearch) search = nq_search_new (task->options);
  g_autoptr (NqBoard) board = NULL;

  while (nq_search_advance (search, nq_search_get_slice (search)) == NQ_SEARCH_RUNNING)
    {
      if (nq_worker_is_cancelled (worker))
        return;
      if (nq_worker_is_post_due (worker))
        nq_worker_post (worker, take_figures (g_new0 (NqHugeSearchTask, 1), search));
    }

  take_figures (task, search);
  board = nq_search_dup_board (search);
  g_clear_pointer (&search, nq_search_free);
  task->attacks = nq_attacks_new (board);
}

const NqTaskKind nq_huge_search_task = { sizeof (NqHugeSearchTask), search_in_worker, task_clear,
                                         post_free };
