/* A queen that has been picked up. The game does not change until it is let go. */

#include "nq-held-queen.h"

#include "nq-i18n.h"
#include "nq-narrate-board.h"

/**
 * nq_held_queen_carry:
 * @board: still has the queen where it was picked up
 * @to: (nullable): over another queen, it would go back to where it came from
 */
void
nq_held_queen_carry (NqHeldQueen *self, const NqBoard *board, const NqSquare *to)
{
  g_autoptr (NqBoard) without = nq_board_toggle_queen (board, self->from);
  g_autoptr (NqBoard) moved = NULL;

  self->on_board = to != NULL;
  self->to = to != NULL && !nq_board_has_queen (without, *to) ? *to : self->from;
  moved = self->on_board ? nq_board_toggle_queen (without, self->to) : nq_board_ref (without);

  nq_held_queen_clear (self);
  self->attacks = nq_attacks_new (moved);
}

void
nq_held_queen_clear (NqHeldQueen *self)
{
  g_clear_pointer (&self->attacks, nq_attacks_unref);
}

char *
nq_held_queen_narrate_drop (const NqHeldQueen *self, gboolean with_attacks)
{
  NqAttack attack;

  if (!self->on_board)
    return nq_narrate_move (self->attacks, self->from, with_attacks);
  if (with_attacks &&
      nq_board_find_attack_from (nq_attacks_get_board (self->attacks), self->to, &attack))
    return nq_narrate_move (self->attacks, self->to, TRUE);

  return nq_join_sentences (g_strdup_printf (_ ("Queen moved to row %u, column %u."),
                                             self->to.row + 1, self->to.column + 1),
                            nq_narrate_position (self->attacks, with_attacks));
}
