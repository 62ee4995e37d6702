#include "nq-games.h"

void
nq_games_clear (NqGames *self)
{
  for (gsize size = 0; size < G_N_ELEMENTS (self->of_size); size++)
    g_clear_pointer (&self->of_size[size], nq_history_free);
}

/**
 * nq_games_get:
 *
 * Returns: (transfer none): the game of @size, which begins with an empty board
 */
NqHistory *
nq_games_get (NqGames *self, guint size)
{
  if (self->of_size[size] == NULL)
    {
      g_autoptr (NqBoard) empty = nq_board_new (size, NQ_NO_SQUARES);

      self->of_size[size] = nq_history_new ((NqTurn){ empty });
    }

  return self->of_size[size];
}

/**
 * nq_games_copy_played:
 * @games: (element-type NqHistory): gets a copy of each game that has had a move, by rising size
 */
void
nq_games_copy_played (const NqGames *self, GPtrArray *games)
{
  for (gsize size = 0; size < G_N_ELEMENTS (self->of_size); size++)
    if (self->of_size[size] != NULL && nq_history_get_length (self->of_size[size]) > 1)
      g_ptr_array_add (games, nq_history_copy (self->of_size[size]));
}

/**
 * nq_games_restore:
 * @games: (element-type NqHistory): copies of these replace the games of their sizes
 */
void
nq_games_restore (NqGames *self, const GPtrArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      NqHistory *game = nq_history_copy (g_ptr_array_index (games, i));
      guint size = nq_board_get_size (nq_history_get_current (game).board);

      g_clear_pointer (&self->of_size[size], nq_history_free);
      self->of_size[size] = game;
    }
}
