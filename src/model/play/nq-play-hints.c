/* What Play asks of the hint finder: Check, a hint a part at a time, and Finish From Here. */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"

/* A board that a hint completes was not found by the user. */
static void
follow_hint (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);
  NqAdvice advice = self->hint_finder.hint->advice;
  NqSquare square = self->hint_finder.hint->square;
  g_autoptr (NqBoard) board = nq_board_toggle_queen (nq_mode_get_board (mode), square);

  if (advice == NQ_ADVICE_CROSS_OUT || advice == NQ_ADVICE_TAKE_BACK_CROSS)
    nq_mode_activate_square (mode, square, NQ_PIECE_CROSS);
  else if (!nq_board_is_solution (board))
    nq_mode_activate_square (mode, square, NQ_PIECE_QUEEN);
  else
    {
      nq_play_push_turn (self, board, (NqStanding){ nq_play_mode_get_puzzle (self), TRUE });
      nq_play_say_move (self, nq_narrate_position (nq_mode_get_attacks (mode), TRUE));
    }
}

static void
tell_hint (NqPlayMode *self, NqHintLevel level)
{
  NqMode *mode = NQ_MODE (self);
  const NqHint *hint = self->hint_finder.hint;

  self->hint_level = level;
  self->hint_shown = hint->advice != NQ_ADVICE_NONE;
  if (self->hint_shown && !self->hint_counted)
    nq_scores_add_hint (self->scores);
  self->hint_counted |= self->hint_shown;

  nq_mode_say (mode, nq_narrate_hint (hint, level, nq_mode_get_board (mode)));
}

static void
show_goal (NqPlayMode *self)
{
  const NqBoard *before = nq_mode_get_board (NQ_MODE (self));
  g_autoptr (NqBoard) board = nq_board_new_full (
      nq_board_get_size (before), nq_board_get_queens (self->hint_finder.hint->goal),
      nq_board_get_givens (before), nq_board_get_crosses (before), NULL);

  nq_scores_end (self->scores, NQ_ENDING_VOID);
  nq_play_push_turn (self, board, (NqStanding){ nq_play_mode_get_puzzle (self), TRUE });
  nq_play_say_position (self);
}

static void
answered_cb (gpointer owner)
{
  NqPlayMode *self = owner;
  NqOutlook outlook = self->hint_finder.outlook;

  if (self->request == NQ_REQUEST_CHECK)
    nq_play_say (self, nq_narrate_verdict (nq_mode_get_attacks (owner), outlook));
  else if (self->request == NQ_REQUEST_HINT)
    tell_hint (self, NQ_HINT_WHERE);
  else if (outlook == NQ_OUTLOOK_COMPLETABLE)
    show_goal (self);
  else
    nq_play_say (self, nq_narrate_outlook (outlook));

  nq_play_repeat_sentence (self);
}

static void
hint_slow_cb (gpointer mode)
{
  nq_mode_say (mode, g_strdup (_ ("Looking for a way to finish…")));
}

void
nq_play_init_hints (NqPlayMode *self)
{
  self->hint_finder = (NqHintFinder){ answered_cb, hint_slow_cb, self };
}

static void
ask (NqPlayMode *self, NqRequest request)
{
  self->request = request;
  if (self->hint_finder.hint != NULL)
    {
      answered_cb (self);
      return;
    }

  nq_hint_finder_ask (&self->hint_finder, nq_mode_get_board (NQ_MODE (self)),
                      request == NQ_REQUEST_CHECK);
  nq_mode_update (self);
}

/**
 * nq_play_mode_check:
 *
 * Makes the verdict on the position the sentence, and shows its attacks until the next move. Where
 * nothing is plainly wrong, the verdict waits for a search for a way to finish.
 */
void
nq_play_mode_check (NqPlayMode *self)
{
  const NqAttacks *attacks = nq_mode_get_attacks (NQ_MODE (self));
  char *verdict;

  g_return_if_fail (nq_mode_is_usable (NQ_MODE (self)));

  self->checked = TRUE;
  verdict = nq_attacks_get_verdict (attacks) == NQ_VERDICT_UNFINISHED
                ? nq_narrate_blocked_line (nq_attacks_get_board (attacks))
                : nq_narrate_verdict (attacks, NQ_OUTLOOK_UNDECIDED);
  if (verdict == NULL)
    {
      ask (self, NQ_REQUEST_CHECK);
      return;
    }

  nq_play_say (self, verdict);
  nq_play_repeat_sentence (self);
}

/**
 * nq_play_mode_hint:
 *
 * Says where to look. The next call gives the reason, and the third makes the move.
 */
void
nq_play_mode_hint (NqPlayMode *self)
{
  g_return_if_fail (nq_mode_is_usable (NQ_MODE (self)));

  if (!self->can_finish)
    nq_play_mode_check (self);
  else if (!self->hint_shown)
    ask (self, NQ_REQUEST_HINT);
  else if (self->hint_level == NQ_HINT_WHERE)
    tell_hint (self, NQ_HINT_WHY);
  else
    follow_hint (self);
}

/**
 * nq_play_mode_finish:
 *
 * Adds the missing queens, or says that it cannot.
 */
void
nq_play_mode_finish (NqPlayMode *self)
{
  g_return_if_fail (self->can_finish);

  ask (self, NQ_REQUEST_FINISH);
}
