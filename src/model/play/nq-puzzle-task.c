/* Makes the puzzle of an id, in a worker. */

#include "nq-puzzle-task.h"

static void
make_in_worker (NqWorker *worker, gpointer data)
{
  NqPuzzleTask *task = data;

  task->puzzle = nq_puzzle_new (task->id, nq_worker_get_progress (worker));
}

static void
task_clear (gpointer task)
{
  nq_board_replace (&((NqPuzzleTask *) task)->puzzle, NULL);
}

const NqTaskKind nq_puzzle_task = { sizeof (NqPuzzleTask), make_in_worker, task_clear };
