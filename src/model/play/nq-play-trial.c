/* Play's trial queens. Beginning and ending a trial are turns of the game, so Undo and the state
 * file cover them like any move.
 */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"

void
nq_play_forget_trial (NqPlayMode *self)
{
  nq_board_replace (&self->before_trial, NULL);
  g_clear_pointer (&self->trial_queens, g_array_unref);
}

void
nq_play_show_trial (NqPlayMode *self)
{
  nq_play_forget_trial (self);
  if (!nq_play_get_standing (self).trial)
    return;

  self->before_trial = nq_history_dup_board_before_trial (nq_play_get_game (self));
  self->trial_queens = nq_history_list_trial_queens (nq_play_get_game (self), self->before_trial);
}

/* Takes @sentence. A screen reader has only the sentences to tell that moves are on trial. */
char *
nq_play_remind_of_trial (NqPlayMode *self, char *sentence)
{
  if (!nq_play_get_standing (self).trial)
    return sentence;

  return nq_join_sentences (g_strdup (_ ("On trial:")), sentence);
}

static void
push_trial_turn (NqPlayMode *self, NqBoard *board, gboolean trial, char *sentence)
{
  NqStanding standing = nq_play_get_standing (self);

  standing.trial = trial;
  nq_play_push_turn (self, board, standing);
  nq_play_say (self, sentence);
}

void
nq_play_mode_suppose (NqPlayMode *self)
{
  g_return_if_fail (self->can_suppose);

  push_trial_turn (
      self, nq_mode_get_board (NQ_MODE (self)), TRUE,
      g_strdup (_ ("Set trial queens, and then keep them all or take them all back.")));
}

void
nq_play_mode_keep_trial (NqPlayMode *self)
{
  g_return_if_fail (self->supposing);

  push_trial_turn (self, nq_mode_get_board (NQ_MODE (self)), FALSE,
                   g_strdup (_ ("The trial is kept.")));
}

/**
 * nq_play_mode_take_back_trial:
 *
 * Names the first trial queen, since hers is the square that a failed trial rules out.
 */
void
nq_play_mode_take_back_trial (NqPlayMode *self)
{
  NqSquares queens;
  char *sentence;

  g_return_if_fail (self->supposing);

  queens = nq_squares_from_array (self->trial_queens);
  sentence = g_strdup (_ ("The trial is taken back."));
  if (queens.length > 0)
    sentence = nq_join_sentences (sentence, g_strdup_printf (_ ("It began on row %u, column %u."),
                                                             queens.items[0].row + 1,
                                                             queens.items[0].column + 1));

  push_trial_turn (self, self->before_trial, FALSE, sentence);
}
