#pragma once

#include "boards.h"
#include "nq-session.h"
#include "waiting.h"

/* No search of this size ends within a lifetime. */
#define ENDLESS_SIZE 64

static inline NqBoard *
get_board (NqSession *session)
{
  return nq_mode_get_board (nq_session_get_current_mode (session));
}

static inline const char *
get_sentence (NqSession *session)
{
  return nq_mode_get_sentence (nq_session_get_current_mode (session));
}

static inline gboolean
is_busy (NqSession *session)
{
  return nq_mode_is_busy (nq_session_get_current_mode (session));
}

static inline NqSession *
open_session (NqModeId id, guint size)
{
  NqSession *session = nq_session_new ();

  nq_session_set_size (session, size);
  nq_session_set_mode_id (session, id);

  return session;
}

static inline void
accept_offer (NqSession *session, const char *offer)
{
  g_assert_cmpstr (nq_mode_get_offer (nq_session_get_current_mode (session)), ==, offer);
  nq_mode_accept_offer (nq_session_get_current_mode (session));
}

#define wait_for_sentence(session, sentence)                                                       \
  wait_until (g_str_equal (get_sentence (session), sentence))
