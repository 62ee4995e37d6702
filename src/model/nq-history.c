#include "nq-history.h"

struct _NqHistory
{
  GPtrArray *boards;
  guint current;
};

/**
 * nq_history_new:
 *
 * Returns: (transfer full): a history that begins with the empty board
 */
NqHistory *
nq_history_new (guint size)
{
  NqHistory *self = g_new0 (NqHistory, 1);

  self->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_board_unref);
  g_ptr_array_add (self->boards, nq_board_new (size, NQ_NO_SQUARES));

  return self;
}

void
nq_history_free (NqHistory *self)
{
  g_ptr_array_unref (self->boards);
  g_free (self);
}

NqBoard *
nq_history_get_board (const NqHistory *self)
{
  return g_ptr_array_index (self->boards, self->current);
}

/**
 * nq_history_push:
 * @board: (transfer full): the new position
 *
 * Moves on to @board. What could have been redone is dropped.
 */
void
nq_history_push (NqHistory *self, NqBoard *board)
{
  g_ptr_array_set_size (self->boards, (int) ++self->current);
  g_ptr_array_add (self->boards, board);
}

gboolean
nq_history_can_undo (const NqHistory *self)
{
  return self->current > 0;
}

gboolean
nq_history_can_redo (const NqHistory *self)
{
  return self->current + 1 < self->boards->len;
}

void
nq_history_undo (NqHistory *self)
{
  g_return_if_fail (nq_history_can_undo (self));

  self->current--;
}

void
nq_history_redo (NqHistory *self)
{
  g_return_if_fail (nq_history_can_redo (self));

  self->current++;
}
