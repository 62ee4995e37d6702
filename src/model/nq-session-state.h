#pragma once

#include "nq-session.h"
#include "nq-state.h"

/**
 * NqOwnChanges:
 *
 * The sizes at which the user has changed something in this session.
 */
typedef struct
{
  guint64 last_move[NQ_MAX_PLAY_SIZE + 1]; /* in Play, numbered from 1; 0 for none */
  gboolean set_up[NQ_MAX_PLAY_SIZE + 1];   /* Solve's position */
  gboolean browsed[NQ_MAX_BROWSE_SIZE + 1];
} NqOwnChanges;

NqState *nq_session_dup_state (NqSession *self);
void nq_session_take_over (NqSession *self,
                           const NqState *state,
                           const NqState *earlier,
                           const NqOwnChanges *own);
void nq_session_return_to_screen (NqSession *self, const NqState *state);
