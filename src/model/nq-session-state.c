/* Copies what is remembered of a session into an NqState, and back. */

#include "nq-session-state.h"

#include "nq-browse-mode.h"
#include "nq-play-mode.h"
#include "nq-solve-mode.h"

/* All but the shape of the window, which a session does not know. */
NqState *
nq_session_dup_state (NqSession *self)
{
  NqPlayMode *play = NQ_PLAY_MODE (nq_session_get_mode (self, NQ_MODE_PLAY));
  const GPtrArray *found = nq_found_get_solutions (nq_play_mode_get_found (play));
  NqState *state = nq_state_new ();

  state->size = nq_session_get_own_size (self);
  g_strlcpy (state->mode, nq_mode_id_get_name (nq_session_get_mode_id (self)), sizeof state->mode);
  nq_solve_mode_copy_starts (NQ_SOLVE_MODE (nq_session_get_mode (self, NQ_MODE_SOLVE)),
                             state->starts);
  nq_browse_mode_copy_places (NQ_BROWSE_MODE (nq_session_get_mode (self, NQ_MODE_BROWSE)),
                              state->places);
  nq_play_mode_copy_games (play, state->games);
  nq_scores_copy (nq_play_mode_get_scores (play), state->scores);
  for (guint i = 0; i < found->len; i++)
    g_ptr_array_add (state->found, nq_board_ref (found->pdata[i]));

  return state;
}

static gboolean
has_start (const NqState *state, const NqBoard *start)
{
  for (guint i = 0; state != NULL && i < state->starts->len; i++)
    if (nq_board_compare (state->starts->pdata[i], start) == 0)
      return TRUE;

  return FALSE;
}

static gboolean
has_game (const NqState *state, const NqGame *game)
{
  for (guint i = 0; state != NULL && i < state->games->len; i++)
    if (nq_game_equal (state->games->pdata[i], game))
      return TRUE;

  return FALSE;
}

/**
 * nq_session_take_over:
 * @earlier: (nullable): what it took over before
 *
 * Brings what is new in @state into the session. Where a game has gone on both there and here, the
 * position here becomes the next turn of the other, so that Undo leads to it.
 */
void
nq_session_take_over (NqSession *self,
                      const NqState *state,
                      const NqState *earlier,
                      const NqOwnChanges *own)
{
  NqSolveMode *solve = NQ_SOLVE_MODE (nq_session_get_mode (self, NQ_MODE_SOLVE));
  NqPlayMode *play = NQ_PLAY_MODE (nq_session_get_mode (self, NQ_MODE_PLAY));
  NqBrowseMode *browse = NQ_BROWSE_MODE (nq_session_get_mode (self, NQ_MODE_BROWSE));

  nq_scores_restore (nq_play_mode_get_scores (play), state->scores);
  for (guint i = 0; i < state->games->len; i++)
    {
      const NqGame *game = state->games->pdata[i];

      if (!has_game (earlier, game))
        nq_play_mode_restore_game (play, game, own->last_move[game->size] > 0);
    }

  for (guint i = 0; i < state->starts->len; i++)
    {
      const NqBoard *start = state->starts->pdata[i];

      if (!own->set_up[nq_board_get_size (start)] && !has_start (earlier, start))
        nq_solve_mode_restore_start (solve, start);
    }

  nq_found_restore (nq_play_mode_get_found (play), state->found);
  for (guint size = 1; size <= NQ_MAX_BROWSE_SIZE; size++)
    if (!own->browsed[size])
      nq_browse_mode_restore_place (browse, size, state->places[size]);
}

void
nq_session_return_to_screen (NqSession *self, const NqState *state)
{
  NqModeId mode_id = NQ_MODE_SOLVE;

  if (state->size <= NQ_MAX_BROWSE_SIZE)
    nq_browse_mode_set_subset (NQ_BROWSE_MODE (nq_session_get_mode (self, NQ_MODE_BROWSE)),
                               nq_selection_get_subset (state->places[state->size].selection));

  nq_mode_id_from_name (state->mode, &mode_id);
  nq_session_go_to (self, mode_id, state->size);
}
