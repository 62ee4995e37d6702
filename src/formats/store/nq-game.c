/* A game of Play as it is kept, in memory and in the state file: a list of what each move
 * changed. Its cost grows with those changes, not with the boards between them.
 */

#include "nq-game.h"

NqTurn *
nq_turn_new (NqStanding standing, const GArray *toggles)
{
  NqTurn *self = g_atomic_rc_box_alloc (sizeof (NqTurn) + toggles->len * sizeof (NqToggle));

  self->standing = standing;
  self->n_toggles = toggles->len;
  for (guint i = 0; i < toggles->len; i++)
    self->toggles[i] = g_array_index (toggles, NqToggle, i);

  return self;
}

NqGame *
nq_game_new (guint size)
{
  NqGame *self = g_new0 (NqGame, 1);

  self->size = size;
  self->turns = g_ptr_array_new_with_free_func (g_atomic_rc_box_release);

  return self;
}

NqGame *
nq_game_copy (const NqGame *self)
{
  NqGame *copy = nq_game_new (self->size);

  copy->index = self->index;
  for (guint i = 0; i < self->turns->len; i++)
    g_ptr_array_add (copy->turns, g_atomic_rc_box_acquire (g_ptr_array_index (self->turns, i)));

  return copy;
}

static gboolean
are_same_move (const NqTurn *a, const NqTurn *b)
{
  return a->n_toggles == b->n_toggles &&
         memcmp (a->toggles, b->toggles, a->n_toggles * sizeof (NqToggle)) == 0;
}

/**
 * nq_game_equal:
 *
 * Returns: whether both have the same moves, and stand at the same one
 */
gboolean
nq_game_equal (const NqGame *a, const NqGame *b)
{
  if (a->size != b->size || a->index != b->index || a->turns->len != b->turns->len)
    return FALSE;

  for (guint i = 0; i < a->turns->len; i++)
    if (!are_same_move (a->turns->pdata[i], b->turns->pdata[i]))
      return FALSE;

  return TRUE;
}

void
nq_game_free (NqGame *self)
{
  g_ptr_array_unref (self->turns);
  g_free (self);
}
