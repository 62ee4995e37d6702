/* Undo and redo for one game: its turns, and the position that they have led to. */

#include "nq-history.h"

static const NqTurn *
get_turn (const NqHistory *self, guint index)
{
  return g_ptr_array_index (self->game->turns, index);
}

static void
apply (NqBoardGrid *grid, const NqTurn *turn)
{
  nq_board_grid_toggle (grid, turn->toggles, turn->n_toggles);
}

static NqTurn *
create_turn (const NqBoardGrid *from, const NqBoard *to, NqStanding standing)
{
  g_autoptr (GArray) toggles = nq_board_grid_list_toggles_to (from, to);

  return nq_turn_new (standing, toggles);
}

NqHistory *
nq_history_new (guint size)
{
  g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);
  NqHistory *self = g_new0 (NqHistory, 1);

  self->game = nq_game_new (size);
  self->position.size = size;
  g_ptr_array_add (self->game->turns, create_turn (&self->position, empty, (NqStanding){ 0 }));

  return self;
}

NqHistory *
nq_history_new_for_game (const NqGame *game)
{
  NqHistory *self = g_new0 (NqHistory, 1);

  self->game = nq_game_copy (game);
  self->position.size = game->size;
  for (guint i = 0; i <= game->index; i++)
    apply (&self->position, get_turn (self, i));

  return self;
}

void
nq_history_free (NqHistory *self)
{
  nq_game_free (self->game);
  g_free (self);
}

NqStanding
nq_history_get_standing (const NqHistory *self)
{
  return get_turn (self, self->game->index)->standing;
}

NqBoard *
nq_history_dup_board (const NqHistory *self)
{
  return nq_board_grid_dup_board (&self->position);
}

/* Returns the last turn before the trial, or the current one if there is no trial. */
static guint
find_last_firm_turn (const NqHistory *self)
{
  guint index = self->game->index;

  while (index > 0 && get_turn (self, index)->standing.trial)
    index--;

  return index;
}

NqBoard *
nq_history_dup_board_before_trial (const NqHistory *self)
{
  NqBoardGrid grid = self->position;
  guint firm = find_last_firm_turn (self);

  for (guint i = self->game->index; i > firm; i--)
    apply (&grid, get_turn (self, i));

  return nq_board_grid_dup_board (&grid);
}

/**
 * nq_history_list_trial_queens:
 * @before: from nq_history_dup_board_before_trial()
 *
 * Returns: (transfer full) (element-type NqSquare): the queens that the trial has added, in the
 *   order in which they were set
 */
GArray *
nq_history_list_trial_queens (const NqHistory *self, const NqBoard *before)
{
  GArray *queens = nq_squares_to_array (NQ_NO_SQUARES);
  NqBoardGrid unlisted = self->position;
  guint firm = find_last_firm_turn (self);

  for (guint i = self->game->index; i > firm; i--)
    for (guint j = 0; j < get_turn (self, i)->n_toggles; j++)
      {
        NqToggle toggle = get_turn (self, i)->toggles[j];
        NqSquare square = { toggle.row, toggle.column };
        guint8 *layers = &unlisted.layers[square.row][square.column];

        if ((*layers & 1 << NQ_LAYER_QUEENS) != 0 && !nq_board_has_queen (before, square))
          g_array_prepend_val (queens, square);
        *layers = 0;
      }

  return queens;
}

gboolean
nq_history_can_undo (const NqHistory *self)
{
  return self->game->index > 0;
}

gboolean
nq_history_can_redo (const NqHistory *self)
{
  return self->game->index + 1 < self->game->turns->len;
}

/* The first two turns become one, which sets up the position after them. */
static void
forget_oldest_position (NqHistory *self)
{
  const NqBoardGrid empty = { .size = self->game->size };
  NqBoardGrid grid = empty;
  NqStanding standing = get_turn (self, 1)->standing;
  g_autoptr (NqBoard) board = NULL;

  apply (&grid, get_turn (self, 0));
  apply (&grid, get_turn (self, 1));
  board = nq_board_grid_dup_board (&grid);

  g_ptr_array_remove_range (self->game->turns, 0, 2);
  g_ptr_array_insert (self->game->turns, 0, create_turn (&empty, board, standing));
  self->game->index--;
}

/**
 * nq_history_push:
 *
 * Moves on to @board. What could have been redone is dropped, and so is the
 * oldest position once there are more than %NQ_MAX_UNDOS to go back to.
 */
void
nq_history_push (NqHistory *self, const NqBoard *board, NqStanding standing)
{
  g_ptr_array_set_size (self->game->turns, (int) self->game->index + 1);
  g_ptr_array_add (self->game->turns, create_turn (&self->position, board, standing));
  nq_history_redo (self);

  if (self->game->index > NQ_MAX_UNDOS)
    forget_oldest_position (self);
}

void
nq_history_undo (NqHistory *self)
{
  g_return_if_fail (nq_history_can_undo (self));

  apply (&self->position, get_turn (self, self->game->index--));
}

void
nq_history_redo (NqHistory *self)
{
  g_return_if_fail (nq_history_can_redo (self));

  apply (&self->position, get_turn (self, ++self->game->index));
}
