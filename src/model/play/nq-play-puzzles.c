/* Play's puzzles: picking one, having it made in a job, and putting it on the board. */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-puzzle-id.h"
#include "nq-puzzle-task.h"

static void
open_puzzle_of (NqPlayMode *self, NqDifficulty difficulty)
{
  nq_play_mode_open_puzzle (
      self, (NqPuzzleId){ nq_mode_get_size (NQ_MODE (self)), difficulty, nq_pick_short_seed () });
}

void
nq_play_open_next_puzzle (NqMode *mode)
{
  open_puzzle_of (NQ_PLAY_MODE (mode), nq_play_mode_get_puzzle (NQ_PLAY_MODE (mode)).difficulty);
}

static void
open_offered_puzzle (NqMode *mode)
{
  open_puzzle_of (NQ_PLAY_MODE (mode), NQ_PLAY_MODE (mode)->offered_difficulty);
}

static void
puzzle_made_cb (gpointer mode, gpointer data)
{
  NqPlayMode *self = mode;
  const NqPuzzleTask *task = data;

  if (task->puzzle != NULL)
    {
      nq_play_push_turn (self, task->puzzle, task->id, FALSE);
      nq_play_say (self, nq_narrate_new_puzzle (task->puzzle));
      return;
    }

  self->hint_shown = FALSE;
  self->offered_difficulty = task->other;
  nq_mode_offer (mode, nq_narrate_no_puzzle (task->id),
                 task->has_other ? nq_name_new_puzzle (task->other) : NULL, open_offered_puzzle);
}

/**
 * nq_play_mode_get_puzzle:
 *
 * Returns: the id of the puzzle on the board, with a size of 0 if there is none
 */
NqPuzzleId
nq_play_mode_get_puzzle (NqPlayMode *self)
{
  return nq_play_get_game (self) != NULL ? nq_history_get_puzzle (nq_play_get_game (self))
                                         : (NqPuzzleId){ 0 };
}

NqPuzzleId
nq_play_mode_pick_puzzle (NqPlayMode *self)
{
  return (NqPuzzleId){ nq_mode_get_size (NQ_MODE (self)), self->difficulty, nq_pick_short_seed () };
}

void
nq_play_mode_new_puzzle (NqPlayMode *self)
{
  guint size = nq_mode_get_size (NQ_MODE (self));

  if (size > NQ_MAX_PUZZLE_SIZE)
    nq_mode_say (NQ_MODE (self),
                 g_strdup_printf (_ ("Puzzles come in sizes up to %u."), NQ_MAX_PUZZLE_SIZE));
  else
    nq_play_mode_open_puzzle (self, nq_play_mode_pick_puzzle (self));
}

/**
 * nq_play_mode_open_puzzle:
 * @id: of the mode's size
 */
void
nq_play_mode_open_puzzle (NqPlayMode *self, NqPuzzleId id)
{
  g_return_if_fail (id.size == nq_mode_get_size (NQ_MODE (self)));

  nq_job_start (&self->puzzle_job, &nq_puzzle_task, &(NqPuzzleTask){ id },
                (NqJobListener){ self, puzzle_made_cb });
  nq_mode_update (self);
}
