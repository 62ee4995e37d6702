/* How the user moves through Solve's search: by watching, by steps, and by jumps. */

#include "nq-solve-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-tree.h"

/* In seconds. The search does not set out for a node that is further away. */
#define LONGEST_RUN_TO_NODE 30

/* A search that makes its own moves ends Your Turn. */
void
nq_solve_mode_begin_run (NqSolveMode *self, NqSolveGoal goal, gboolean explaining)
{
  if (goal != NQ_GOAL_NODE && !self->in_lesson)
    self->your_turn = FALSE;

  self->goal = goal;
  self->explaining = explaining;
  self->started_at = g_get_monotonic_time ();
}

/* Pauses at @step, which the search need not have reached yet, and says what it does. */
void
nq_solve_mode_explain_step (NqSolveMode *self, guint64 step)
{
  self->explaining = TRUE;
  nq_playback_seek (self->playback, step);
}

static void
watch (NqSolveMode *self)
{
  nq_solve_mode_begin_run (self, NQ_GOAL_SOLUTION, TRUE);
  nq_playback_watch (self->playback, self->speed);
}

/**
 * nq_solve_mode_watch_why:
 *
 * Shows the search that finds no solution. Only a tree search shows that nothing was left out, so
 * this borrows one if need be; the property `method` keeps the user's choice.
 */
void
nq_solve_mode_watch_why (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);
  gboolean took_no_step = nq_search_count_steps (nq_playback_get_furthest (self->playback)) == 0;

  /* Backtracking was too slow for this position. Looking ahead may see the reason at once. */
  if (self->completed)
    nq_solve_mode_start_with (self, &nq_method_fewest);

  if (!nq_method_has_tree (self->options.method) ||
      (took_no_step && !nq_search_can_go_on (nq_playback_get_furthest (self->playback))))
    nq_solve_mode_start_with (self, &nq_method_backtrack);

  watch (self);
}

void
nq_solve_mode_set_speed (NqSolveMode *self, guint speed)
{
  self->speed = MAX (speed, 1);
  if (nq_solve_mode_get_activity (self) == NQ_ACTIVITY_WATCHING)
    watch (self);
  nq_notify_changes (self);
}

void
nq_solve_mode_toggle_watch (NqSolveMode *self)
{
  g_return_if_fail (self->can_watch);

  if (nq_solve_mode_get_activity (self) == NQ_ACTIVITY_WATCHING)
    nq_mode_stop (NQ_MODE (self));
  else
    watch (self);
}

void
nq_solve_mode_speed_up (NqSolveMode *self)
{
  nq_solve_mode_set_speed (self, nq_get_faster_speed (self->speed));
}

void
nq_solve_mode_slow_down (NqSolveMode *self)
{
  nq_solve_mode_set_speed (self, nq_get_slower_speed (self->speed));
}

static void
step (NqSolveMode *self, NqStepFilter filter, gboolean forward)
{
  g_return_if_fail (forward ? self->can_step_forward : self->can_step_back);

  self->explaining = TRUE;
  nq_playback_step (self->playback, filter, forward);
}

void
nq_solve_mode_step_back (NqSolveMode *self)
{
  step (self, self->step_by, FALSE);
}

void
nq_solve_mode_step_forward (NqSolveMode *self)
{
  step (self, self->step_by, TRUE);
}

void
nq_solve_mode_go_to_previous_milestone (NqSolveMode *self)
{
  step (self, NQ_STEPS_MILESTONES, FALSE);
}

void
nq_solve_mode_go_to_next_milestone (NqSolveMode *self)
{
  step (self, NQ_STEPS_MILESTONES, TRUE);
}

void
nq_solve_mode_find_next (NqSolveMode *self)
{
  g_return_if_fail (self->can_find_next);

  nq_solve_mode_begin_run (self, NQ_GOAL_SOLUTION, FALSE);
  nq_playback_find_next_solution (self->playback);
}

void
nq_solve_mode_find_all (NqSolveMode *self)
{
  g_return_if_fail (self->can_find_next);

  nq_solve_mode_begin_run (self, NQ_GOAL_END, FALSE);
  nq_playback_find_all_solutions (self->playback);
}

void
nq_solve_mode_rewind (NqSolveMode *self)
{
  nq_solve_mode_go_to_step (self, 0);
}

void
nq_solve_mode_go_to_furthest (NqSolveMode *self)
{
  nq_solve_mode_go_to_step (self, G_MAXUINT64);
}

/**
 * nq_solve_mode_go_to_step:
 *
 * Pauses at @step, or at the furthest one reached if that is earlier.
 */
void
nq_solve_mode_go_to_step (NqSolveMode *self, guint64 step)
{
  g_return_if_fail (self->can_watch);

  nq_solve_mode_explain_step (
      self, MIN (step, nq_search_count_steps (nq_playback_get_furthest (self->playback))));
}

static void
start_from_offer (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  nq_solve_mode_set_start (self, self->offered_start);
}

/**
 * nq_solve_mode_go_to_node:
 * @tree: that of the search
 * @steps_per_second: its speed on this machine
 *
 * Goes to the step that places a node. If that is out of reach, it offers to start from there.
 */
void
nq_solve_mode_go_to_node (NqSolveMode *self,
                          const NqTree *tree,
                          guint index,
                          double steps_per_second)
{
  NqNodeAddress node = nq_tree_get_address (tree, index);
  g_autoptr (NqBoard) board = nq_tree_dup_board (tree, index);
  double step;
  double seconds;

  g_return_if_fail (self->can_watch);

  if (nq_tree_find_step (tree, index, &step) ||
      nq_search_has_reached (nq_playback_get_furthest (self->playback), &node))
    seconds = 0;
  else
    seconds = (step - (double) self->furthest_step) / steps_per_second;

  if (seconds <= LONGEST_RUN_TO_NODE)
    {
      nq_solve_mode_begin_run (self, NQ_GOAL_NODE, TRUE);
      nq_playback_seek_node (self->playback, tree, index);
      return;
    }

  nq_mode_stop (NQ_MODE (self));
  nq_board_replace (&self->offered_start, board);
  nq_mode_offer (NQ_MODE (self), nq_narrate_far_node (step, seconds), _ ("Start From There"),
                 start_from_offer);
}
