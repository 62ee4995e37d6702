/* Play's puzzles: picking one, having it made in a job, putting it on the board, and its score. */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-puzzle.h"
#include "nq-puzzle-id.h"
#include "nq-puzzle-task.h"

static void puzzle_made_cb (gpointer mode, gpointer data);

static void
make_puzzle (NqPlayMode *self, NqPuzzleId id, NqSeeds seeds)
{
  g_return_if_fail (id.size == nq_mode_get_size (NQ_MODE (self)));

  nq_job_start (&self->puzzle_job, &nq_puzzle_task, &(NqPuzzleTask){ id, seeds },
                (NqJobListener){ self, puzzle_made_cb });
  nq_mode_update (self);
}

static void
open_puzzle_of (NqPlayMode *self, NqDifficulty difficulty)
{
  NqPuzzleId id = nq_play_mode_pick_puzzle (self);

  id.difficulty = difficulty;
  make_puzzle (self, id, NQ_SEEDS_CHOSEN);
}

/* Returns NULL unless the user has solved the puzzle on the board before. */
static char *
narrate_earlier_win (NqPlayMode *self)
{
  const NqScore *score = nq_scores_get_current (self->scores);
  g_autofree char *text = NULL;

  if (score == NULL || score->ending != NQ_ENDING_SOLVED)
    return NULL;

  text = nq_narrate_time_and_hints (score);

  /* Translators: %s is, for example, “2:05 with 1 hint” */
  return g_strdup_printf (_ ("You first solved this puzzle in %s."), text);
}

/* Takes @sentence. */
static void
say_with_earlier_win (NqPlayMode *self, char *sentence)
{
  char *earlier = narrate_earlier_win (self);

  nq_play_say (self, earlier != NULL ? nq_join_sentences (sentence, earlier) : sentence);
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
      nq_scores_begin (self->scores, task->id);
      nq_play_push_turn (self, task->puzzle, (NqStanding){ task->id });
      say_with_earlier_win (self, nq_narrate_new_puzzle (task->puzzle));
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
  return nq_play_get_standing (self).puzzle;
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
    nq_play_say (self, g_strdup_printf (_ ("Puzzles come in sizes up to %u."), NQ_MAX_PUZZLE_SIZE));
  else
    open_puzzle_of (self, self->difficulty);
}

/**
 * nq_play_mode_next_puzzle:
 *
 * Opens a new one at the level of the puzzle on the board, if there is one.
 */
void
nq_play_mode_next_puzzle (NqPlayMode *self)
{
  NqPuzzleId last = nq_play_mode_get_puzzle (self);

  g_return_if_fail (self->can_go_on);

  open_puzzle_of (self, last.size > 0 ? last.difficulty : self->difficulty);
}

/**
 * nq_play_mode_open_puzzle:
 * @id: of the mode's size
 */
void
nq_play_mode_open_puzzle (NqPlayMode *self, NqPuzzleId id)
{
  make_puzzle (self, id, NQ_SEEDS_ALL);
}

/**
 * nq_play_mode_open_daily_puzzle:
 * @date: its puzzle has the mode's size
 *
 * If it is on the board already, the game goes on.
 */
void
nq_play_mode_open_daily_puzzle (NqPlayMode *self, const GDate *date)
{
  if (!nq_is_daily_puzzle (nq_play_mode_get_puzzle (self), date))
    {
      make_puzzle (self, nq_get_daily_puzzle (date), NQ_SEEDS_CHOSEN);
      return;
    }

  nq_job_cancel (&self->puzzle_job);
  say_with_earlier_win (self, g_strdup (_ ("This is today’s puzzle.")));
}

char *
nq_play_name_game (NqPlayMode *self)
{
  NqPuzzleId id = nq_play_mode_get_puzzle (self);
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  if (id.size == 0)
    return g_strdup (_ ("Free Play"));
  if (!nq_is_daily_puzzle (id, &today))
    return g_strdup (nq_name_puzzle (id.difficulty));

  /* Translators: the title of today’s puzzle; %s is its level, such as “Tricky” */
  return g_strdup_printf (_ ("Today: %s"), nq_name_difficulty (id.difficulty));
}

/* Ends the score of the puzzle that a move has just solved. Returns NULL if it has none to tell. */
char *
nq_play_score_win (NqPlayMode *self)
{
  const NqScore *score = nq_scores_get_current (self->scores);

  if (score == NULL || score->ending == NQ_ENDING_VOID)
    return NULL;
  if (score->ending == NQ_ENDING_SOLVED)
    return nq_join_sentences (g_strdup (_ ("Solved again!")), narrate_earlier_win (self));

  nq_scores_end (self->scores, NQ_ENDING_SOLVED);

  return nq_narrate_win (score, nq_scores_get_best (self->scores));
}
