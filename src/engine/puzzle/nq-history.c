#include "nq-history.h"

#include "nq-limits.h"

struct _NqHistory
{
  GArray *turns;
  guint index;
};

static void
turn_clear (gpointer turn)
{
  nq_board_unref (((NqTurn *) turn)->board);
}

/**
 * nq_history_new:
 * @first: its board is borrowed, here and in nq_history_push()
 */
NqHistory *
nq_history_new (NqTurn first)
{
  NqHistory *self = g_new0 (NqHistory, 1);

  self->turns = g_array_new (FALSE, FALSE, sizeof (NqTurn));
  g_array_set_clear_func (self->turns, turn_clear);
  nq_board_ref (first.board);
  g_array_append_val (self->turns, first);

  return self;
}

NqHistory *
nq_history_copy (const NqHistory *self)
{
  NqHistory *copy = nq_history_new (nq_history_get_turn (self, 0));

  for (guint i = 1; i < self->turns->len; i++)
    nq_history_push (copy, nq_history_get_turn (self, i));
  copy->index = self->index;

  return copy;
}

void
nq_history_free (NqHistory *self)
{
  g_array_unref (self->turns);
  g_free (self);
}

guint
nq_history_get_length (const NqHistory *self)
{
  return self->turns->len;
}

guint
nq_history_get_index (const NqHistory *self)
{
  return self->index;
}

NqTurn
nq_history_get_turn (const NqHistory *self, guint index)
{
  return g_array_index (self->turns, NqTurn, index);
}

NqTurn
nq_history_get_current (const NqHistory *self)
{
  return nq_history_get_turn (self, self->index);
}

/**
 * nq_history_push:
 *
 * Moves on to @turn. What could have been redone is dropped, and so is the
 * oldest turn once there are more than %NQ_MAX_UNDOS to go back to.
 */
void
nq_history_push (NqHistory *self, NqTurn turn)
{
  nq_board_ref (turn.board);
  g_array_set_size (self->turns, self->index + 1);
  g_array_append_val (self->turns, turn);

  if (self->index == NQ_MAX_UNDOS)
    g_array_remove_index (self->turns, 0);
  else
    self->index++;
}

void
nq_history_go_to (NqHistory *self, guint index)
{
  g_return_if_fail (index < self->turns->len);

  self->index = index;
}
