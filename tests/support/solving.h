/* Short ways to drive the Solve mode of a session. */

#pragma once

#include "nq-solve-mode.h"
#include "sessions.h"

static inline NqSolveMode *
get_solve (NqSession *session)
{
  return NQ_SOLVE_MODE (nq_session_get_mode (session, NQ_MODE_SOLVE));
}

static inline void
choose (NqSession *session, const char *option, guint value)
{
  g_object_set (get_solve (session), option, value, NULL);
}

static inline void
solve (NqSession *session)
{
  nq_solve_mode_start (get_solve (session));
  g_assert_true (is_busy (session));
  wait_until (!is_busy (session));
}

/* Each of @squares is a digit for the row and one for the column, from 1, and then a space. */
static inline void
click_squares (NqSession *session, const char *squares)
{
  for (gsize i = 0; i + 1 < strlen (squares); i += 3)
    nq_mode_activate_square (
        nq_session_get_current_mode (session),
        (NqSquare){ (guint32) (squares[i] - '1'), (guint32) (squares[i + 1] - '1') },
        NQ_PIECE_QUEEN);
}
