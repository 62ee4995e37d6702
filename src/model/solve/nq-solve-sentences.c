/* What Solve says about its search, and what it offers with that. */

#include "nq-solve-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-search.h"

#define SLOW_SEARCH_US (3 * G_TIME_SPAN_SECOND)

/* Takes @sentence, here and below. A lesson always offers its next stage instead. */
void
nq_solve_mode_offer (NqSolveMode *self, char *sentence, const char *offer, NqModeFunc accept)
{
  if (self->in_lesson)
    nq_solve_mode_offer_next_stage (self, sentence);
  else
    nq_mode_offer (NQ_MODE (self), sentence, offer, accept);
}

void
nq_solve_mode_say (NqSolveMode *self, char *sentence)
{
  nq_solve_mode_offer (self, sentence, NULL, NULL);
}

NqWording
nq_solve_mode_get_wording (NqSolveMode *self)
{
  return (NqWording){ TRUE, self->count_from_0, self->view == NQ_CHART_CODE, self->language };
}

static void
solve_another_way (NqMode *mode)
{
  NqSolveMode *self = NQ_SOLVE_MODE (mode);

  nq_solve_mode_set_method (self, self->options.start != NULL ? NQ_AUTOMATIC_METHOD
                                                              : nq_method_min_conflicts.id);
  nq_solve_mode_start (self);
}

/* From a position, nothing does better than Automatic. */
void
nq_solve_mode_offer_another_way (NqSolveMode *self, char *sentence)
{
  const char *offer = _ ("Use Min-Conflicts");

  if (self->options.start != NULL)
    offer = self->method != NULL ? _ ("Use Automatic") : NULL;

  nq_solve_mode_offer (self, sentence, offer, solve_another_way);
}

void
nq_solve_mode_say_searching (NqSolveMode *self)
{
  gboolean is_slow = g_get_monotonic_time () - self->started_at > SLOW_SEARCH_US;

  if (self->goal == NQ_GOAL_END)
    nq_solve_mode_say (self, g_strdup (_ ("Searching for all solutions…")));
  else if (self->goal == NQ_GOAL_NODE)
    nq_solve_mode_say (self, g_strdup (_ ("On the way to that step…")));
  else if (is_slow && nq_method_has_tree (self->options.method))
    nq_solve_mode_offer_another_way (self, nq_narrate_searching (TRUE));
  else
    nq_solve_mode_say (self, nq_narrate_searching (FALSE));
}

static void
find_next_solution (NqMode *mode)
{
  nq_solve_mode_find_next (NQ_SOLVE_MODE (mode));
}

/* From a solution, a tree search offers to go on. */
static void
say (NqSolveMode *self, char *sentence)
{
  gboolean offers = self->playback != NULL && nq_mode_is_solved (NQ_MODE (self)) &&
                    nq_search_can_go_on (nq_playback_get_search (self->playback));

  nq_solve_mode_offer (self, sentence, offers ? _ ("Next Solution") : NULL, find_next_solution);
}

/* The board is checked, so that a fault in a search cannot pass for a solution. */
void
nq_solve_mode_say_solved (NqSolveMode *self)
{
  say (self, nq_mode_is_solved (NQ_MODE (self))
                 ? nq_narrate_search_solved (self->options, self->stats)
                 : nq_narrate_failed_check ());
}

static gboolean
is_too_fast_to_explain (NqSolveMode *self)
{
  NqActivity activity = nq_solve_mode_get_activity (self);

  return activity == NQ_ACTIVITY_SOLVING ||
         (activity == NQ_ACTIVITY_WATCHING && self->speed > NQ_FASTEST_NARRATED_SPEED);
}

static void
say_failed (NqSolveMode *self, const NqSearch *search)
{
  char *sentence = nq_narrate_search_failed (search, self->count_from_0 ? 0 : 1);
  gboolean can_show_why =
      !nq_search_starts_attacked (search) && self->options.size <= NQ_MAX_BACKTRACK_SIZE;

  if (nq_search_get_state (search) == NQ_SEARCH_GIVEN_UP)
    nq_solve_mode_offer_another_way (self, sentence);
  else
    nq_solve_mode_offer (self, sentence, can_show_why ? _ ("Watch Why") : NULL,
                         nq_solve_mode_watch_why);
}

static void
begin_lesson (NqMode *mode)
{
  nq_solve_mode_set_lesson (NQ_SOLVE_MODE (mode), TRUE);
}

/* Says what the step on show did, or what the search has come to. */
void
nq_solve_mode_tell_step (NqSolveMode *self)
{
  const NqSearch *search = nq_playback_get_search (self->playback);
  NqSearchState state = nq_search_get_state (search);
  gboolean has_begun = nq_search_count_steps (search) > 0;

  if (is_too_fast_to_explain (self))
    nq_solve_mode_say_searching (self);
  else if (self->your_turn && nq_solve_mode_tell_turn (self))
    return;
  else if (!has_begun && self->offers_lesson && self->options.start == NULL)
    nq_solve_mode_offer (self, nq_narrate_search_ready (self->options.size),
                         _ ("Learn Backtracking"), begin_lesson);
  else if (state == NQ_SEARCH_RUNNING || (has_begun ? self->explaining : state == NQ_SEARCH_SOLVED))
    say (self, nq_narrate_step (search, nq_mode_get_board (NQ_MODE (self)),
                                nq_solve_mode_get_wording (self)));
  else if (state == NQ_SEARCH_SOLVED)
    nq_solve_mode_say_solved (self);
  else if (self->stats.solutions == 0)
    say_failed (self, search);
  else if (self->goal == NQ_GOAL_END)
    nq_solve_mode_say (self, nq_narrate_all_solutions (self->options, self->stats));
  else
    nq_solve_mode_say (self, nq_narrate_last_solution (self->stats.solutions));
}
