/* Solve's starting position: setting it, keeping one for each size, and solving it for Automatic.
 */

#include "nq-solve-mode-private.h"

#include "nq-completion.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-narrate-search.h"

/**
 * nq_solve_mode_get_start:
 *
 * Returns: (transfer none) (nullable): the position at the mode's size, unless that is empty
 */
NqBoard *
nq_solve_mode_get_start (NqSolveMode *self)
{
  return self->options.start;
}

/**
 * nq_solve_mode_restore_start:
 * @board: of any size up to %NQ_MAX_PLAY_SIZE. All of its queens become starting queens
 */
void
nq_solve_mode_restore_start (NqSolveMode *self, const NqBoard *board)
{
  guint size = nq_board_get_size (board);
  NqBoard *old = self->starts[size];

  self->starts[size] = nq_board_dup_position (board);
  if (size == nq_mode_get_size (NQ_MODE (self)))
    nq_solve_mode_start_afresh (self);

  /* Only now, for the search had borrowed it. */
  g_clear_pointer (&old, nq_board_unref);
}

/**
 * nq_solve_mode_set_start:
 * @board: of the mode's size
 *
 * Does the same as the user's own change, which is to be saved.
 */
void
nq_solve_mode_set_start (NqSolveMode *self, const NqBoard *board)
{
  nq_solve_mode_restore_start (self, board);
  g_signal_emit_by_name (self, "moved");
}

void
nq_solve_mode_clear_start (NqSolveMode *self)
{
  g_autoptr (NqBoard) empty = nq_board_new (self->options.size, NQ_NO_SQUARES);

  nq_solve_mode_set_start (self, empty);
}

/**
 * nq_solve_mode_copy_starts:
 * @starts: (element-type NqBoard): gets the positions, from the smallest size up
 */
void
nq_solve_mode_copy_starts (NqSolveMode *self, GPtrArray *starts)
{
  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    if (self->starts[size] != NULL)
      g_ptr_array_add (starts, nq_board_ref (self->starts[size]));
}

void
nq_solve_mode_watch_from (NqSolveMode *self, const NqBoard *board)
{
  nq_solve_mode_set_start (self, board);
  if (self->can_watch)
    nq_solve_mode_toggle_watch (self);
}

static void
ask_for_largest_size (NqMode *mode)
{
  g_signal_emit_by_name (mode, "size-requested", NQ_MAX_PLAY_SIZE);
}

/* On a board that is too large for a position, a click tells what is on the square. */
static void
refuse_square (NqSolveMode *self, NqSquare square)
{
  NqMode *mode = NQ_MODE (self);
  g_autofree char *offer = g_strdup_printf (_ ("Use Size %u"), NQ_MAX_PLAY_SIZE);
  g_autofree char *content =
      nq_narrate_square (nq_mode_get_attacks (mode), square, TRUE, self->count_from_0 ? 0 : 1);

  nq_mode_stop (mode);
  nq_mode_offer (mode,
                 nq_join_sentences (g_strconcat (content, ".", NULL), nq_narrate_position_limit ()),
                 offer, ask_for_largest_size);
}

void
nq_solve_mode_activate_square (NqMode *mode, NqSquare square, NqPiece piece)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  const NqBoard *start = self->options.start;
  g_autoptr (NqBoard) unlocked = NULL;
  g_autoptr (NqBoard) changed = NULL;

  if (self->takes_moves)
    {
      (self->in_lesson ? nq_solve_mode_click_in_lesson : nq_solve_mode_take_move) (self, square,
                                                                                   piece);
      return;
    }

  if (self->options.size > NQ_MAX_PLAY_SIZE)
    {
      refuse_square (self, square);
      return;
    }

  if (start == NULL)
    unlocked = nq_board_new (self->options.size, NQ_NO_SQUARES);
  else
    unlocked = nq_board_new_full (self->options.size, nq_board_get_queens (start), NQ_NO_SQUARES,
                                  nq_board_get_crosses (start), NULL);

  changed = piece == NQ_PIECE_QUEEN ? nq_board_toggle_queen (unlocked, square)
                                    : nq_board_toggle_cross (unlocked, square);
  nq_solve_mode_set_start (self, changed);
}

typedef struct
{
  NqSearchOptions options; /* with a reference to their position */

  gboolean is_quick;
  NqBoard *solution;
} Task;

static void
solve_in_worker (NqWorker *worker, gpointer data)
{
  Task *task = data;
  NqProgress progress = nq_worker_get_progress (worker);

  task->is_quick = nq_search_is_quick (task->options, progress);
  if (!task->is_quick)
    nq_complete (task->options.start, &(NqEffort){ NQ_UNLIMITED_WORK, progress }, &task->solution);
}

static void
task_clear (gpointer data)
{
  Task *task = data;

  nq_board_unref (task->options.start);
  g_clear_pointer (&task->solution, nq_board_unref);
}

static void
solved_cb (gpointer owner, gpointer data)
{
  NqSolveMode *self = owner;
  NqMode *mode = owner;
  const Task *task = data;
  gboolean can_show_why = self->options.size <= NQ_MAX_BACKTRACK_SIZE;

  if (task->is_quick)
    {
      nq_playback_solve (self->playback);
      return;
    }

  self->completed = TRUE;
  if (task->solution == NULL)
    {
      nq_mode_offer (mode, nq_narrate_lost_position (), can_show_why ? _ ("Watch Why") : NULL,
                     nq_solve_mode_watch_why);
      return;
    }

  nq_mode_set_board (mode, task->solution);
  nq_mode_say (mode, nq_mode_is_solved (mode)
                         ? g_strdup (_ ("Solved by completion, which reasons ahead and has no "
                                        "steps to watch."))
                         : nq_narrate_failed_check ());
}

/* Whether Solve is Automatic's first go at a position. */
gboolean
nq_solve_mode_may_need_completion (NqSolveMode *self)
{
  const NqSearch *furthest;

  if (self->method != NULL || self->options.start == NULL)
    return FALSE;

  furthest = nq_playback_get_furthest (self->playback);

  return nq_search_get_stats (furthest).solutions == 0 &&
         nq_search_get_state (furthest) != NQ_SEARCH_EXHAUSTED;
}

/* Runs the search if that is quick, and else asks the completion engine. */
void
nq_solve_mode_solve_position (NqSolveMode *self)
{
  static const NqTaskKind kind = { sizeof (Task), solve_in_worker, task_clear };

  nq_playback_seek (self->playback, 0);
  nq_board_ref (self->options.start);
  nq_job_start (&self->job, &kind, &(Task){ self->options }, (NqJobListener){ self, solved_cb });
  nq_solve_mode_say_searching (self);
}
