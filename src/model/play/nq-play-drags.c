/* Play's moves that take more than a click: carrying a queen, and crossing out a run of squares. */

#include "nq-play-mode-private.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"

/* A run does to each square what it did to its first, passes over queens, and is one turn. */
static void
extend_run (NqPlayMode *self, NqSquare square)
{
  const NqBoard *before = nq_mode_get_board (NQ_MODE (self));
  g_autoptr (NqBoard) board = NULL;

  if (nq_board_has_queen (before, square))
    return;
  if (!self->in_run)
    nq_mode_activate_square (NQ_MODE (self), square, NQ_PIECE_CROSS);
  else if (nq_board_has_cross (before, square) != nq_board_has_cross (before, self->run_start))
    {
      board = nq_board_toggle_cross (before, square);
      nq_history_undo (nq_play_get_game (self));
      nq_play_move (self, board);
      self->in_run = TRUE;
      nq_play_say (self, nq_narrate_cross (board, square));
    }
}

static gboolean
pick_up (NqPlayMode *self, NqSquare square)
{
  const NqBoard *board = nq_mode_get_board (NQ_MODE (self));

  if (nq_board_has_given (board, square))
    nq_play_say (self, nq_narrate_locked (square));
  else if (nq_board_has_queen (board, square))
    {
      nq_play_end_jobs (self);
      self->held.from = square;
      nq_held_queen_carry (&self->held, board, &square);
      nq_play_say (self, g_strdup_printf (_ ("Holding the queen from row %u, column %u."),
                                          square.row + 1, square.column + 1));
    }

  return self->held.attacks != NULL;
}

static void
let_go (NqPlayMode *self, gboolean drops)
{
  g_autoptr (NqBoard) board = nq_board_ref (nq_attacks_get_board (self->held.attacks));
  char *sentence;

  if (!drops || nq_board_equal_queens (board, nq_mode_get_board (NQ_MODE (self))))
    {
      nq_play_show_turn (self);
      nq_play_say_position (self);
      return;
    }

  sentence = nq_held_queen_narrate_drop (&self->held, self->show_attacks);
  nq_play_move (self, board);
  nq_play_say_move (self, sentence);
}

gboolean
nq_play_mode_drag (NqMode *mode, NqDrag drag, const NqSquare *square)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);

  if (drag == NQ_DRAG_PICK_UP)
    return pick_up (self, *square);

  if (drag == NQ_DRAG_CROSS_MORE)
    {
      extend_run (self, *square);
      return TRUE;
    }

  self->in_run = FALSE;
  if (self->held.attacks == NULL)
    return FALSE;

  if (drag == NQ_DRAG_CARRY)
    {
      nq_held_queen_carry (&self->held, nq_mode_get_board (mode), square);
      nq_mode_update (self);
    }
  else
    let_go (self, drag == NQ_DRAG_DROP);

  return TRUE;
}
