/* Makes the puzzle of an id, or finds a difficulty that its size has. */

#include "nq-puzzle-task.h"

static void
make_in_worker (NqWorker *worker, gpointer data)
{
  NqPuzzleTask *task = data;

  task->puzzle = nq_puzzle_find (&task->id, task->seeds, nq_worker_get_progress (worker));
  task->other = task->id.difficulty;
  task->has_other =
      task->puzzle == NULL && nq_find_nearest_difficulty (task->id.size, &task->other);
}

static void
task_clear (gpointer task)
{
  nq_board_replace (&((NqPuzzleTask *) task)->puzzle, NULL);
}

const NqTaskKind nq_puzzle_task = { sizeof (NqPuzzleTask), make_in_worker, task_clear };
