/* Play's hints: asking for one, telling it a part at a time, and making its move. */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"

/* A board that a hint completes was not found by the user. */
static void
follow_hint (NqMode *mode)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  NqAdvice advice = self->hint_finder.hint->advice;
  NqSquare square = self->hint_finder.hint->square;
  g_autoptr (NqBoard) board = nq_board_toggle_queen (nq_mode_get_board (mode), square);

  if (advice == NQ_ADVICE_CROSS_OUT || advice == NQ_ADVICE_TAKE_BACK_CROSS)
    nq_mode_activate_square (mode, square, NQ_PIECE_CROSS);
  else if (!nq_board_is_solution (board))
    nq_mode_activate_square (mode, square, NQ_PIECE_QUEEN);
  else
    {
      nq_play_push_turn (self, board, nq_play_mode_get_puzzle (self), TRUE);
      nq_play_say_position (self);
    }
}

/* How much of @hint to tell, when the user has asked as far as @level. */
static NqHintLevel
choose_level (const NqHint *hint, NqHintLevel level)
{
  if (hint->advice == NQ_ADVICE_NONE)
    return NQ_HINT_OUTLOOK;

  /* A reason makes sense only as a whole. */
  if (hint->reason.rule != NQ_RULE_NONE)
    return NQ_HINT_SQUARE;

  if (hint->advice == NQ_ADVICE_PLACE)
    return level;

  /* For a move that is to be taken back, there is no line to point at. */
  return level == NQ_HINT_LINE || hint->outlook == NQ_OUTLOOK_UNDECIDED ? NQ_HINT_SQUARE : level;
}

static const char *
name_move (NqAdvice advice)
{
  if (advice == NQ_ADVICE_PLACE)
    return _ ("Place It");

  return advice == NQ_ADVICE_CROSS_OUT ? _ ("Cross It Out") : _ ("Take It Back");
}

static void
tell_hint (NqPlayMode *self, NqHintLevel level)
{
  NqMode *mode = NQ_MODE (self);
  const NqHint *hint = self->hint_finder.hint;

  self->hint_level = choose_level (hint, level);
  self->hint_shown = TRUE;
  nq_mode_offer (mode, nq_narrate_hint (hint, self->hint_level, nq_mode_get_board (mode)),
                 self->hint_level == NQ_HINT_SQUARE ? name_move (hint->advice) : NULL, follow_hint);
}

static void
hint_found_cb (gpointer owner)
{
  NqPlayMode *self = owner;
  const NqHint *hint = self->hint_finder.hint;
  const NqBoard *before = nq_mode_get_board (owner);
  g_autoptr (NqBoard) board = NULL;

  if (!self->finishing || hint->outlook != NQ_OUTLOOK_COMPLETABLE)
    {
      tell_hint (self, NQ_HINT_OUTLOOK);
      return;
    }

  board = nq_board_new_full (nq_board_get_size (before), nq_board_get_queens (hint->goal),
                             nq_board_get_givens (before), nq_board_get_crosses (before), NULL);
  nq_play_push_turn (self, board, nq_play_mode_get_puzzle (self), TRUE);
  nq_play_say_position (self);
}

static void
hint_slow_cb (gpointer mode)
{
  nq_mode_say (mode, g_strdup (_ ("Looking for a way to finish…")));
}

void
nq_play_init_hints (NqPlayMode *self)
{
  self->hint_finder = (NqHintFinder){ hint_found_cb, hint_slow_cb, self };
}

static void
ask_for_hint (NqPlayMode *self, gboolean finishing)
{
  self->finishing = finishing;
  if (self->hint_finder.hint != NULL)
    {
      hint_found_cb (self);
      return;
    }

  nq_hint_finder_ask (&self->hint_finder, nq_mode_get_board (NQ_MODE (self)));
  nq_mode_update (self);
}

/**
 * nq_play_mode_hint:
 *
 * Gives a reason if a rule has one. Else it tells a little more each time: whether the position
 * can be finished, where to look, the square. One more call makes the move.
 */
void
nq_play_mode_hint (NqPlayMode *self)
{
  g_return_if_fail (nq_mode_is_usable (NQ_MODE (self)));

  if (!self->can_finish)
    nq_play_say_position (self);
  else if (self->hint_shown && self->hint_level == NQ_HINT_SQUARE)
    follow_hint (NQ_MODE (self));
  else if (self->hint_shown)
    tell_hint (self, self->hint_level + 1);
  else
    ask_for_hint (self, FALSE);

  if (!nq_mode_is_busy (NQ_MODE (self)))
    nq_play_repeat_sentence (self);
}

/**
 * nq_play_mode_finish:
 *
 * Adds the missing queens, or gives the first hint on why it cannot.
 */
void
nq_play_mode_finish (NqPlayMode *self)
{
  g_return_if_fail (self->can_finish);

  ask_for_hint (self, TRUE);
}
