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
