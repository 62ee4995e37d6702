/* Short ways to drive a session without a window, and to read its properties. */

#pragma once

#include "boards.h"
#include "nq-session.h"
#include "waiting.h"

/* No backtracking of this size ends within a lifetime. */
#define ENDLESS_SIZE 64

/* Fails unless @object has a property of that name and type. */
static inline GValue
read_property (gpointer object, const char *name, GType type)
{
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), name);
  GValue value = G_VALUE_INIT;

  if (pspec == NULL || pspec->value_type != type)
    g_error ("%s has no %s \"%s\"", G_OBJECT_TYPE_NAME (object), g_type_name (type), name);
  g_object_get_property (object, name, g_value_init (&value, type));

  return value;
}

static inline gboolean
get_boolean (gpointer object, const char *name)
{
  g_auto (GValue) value = read_property (object, name, G_TYPE_BOOLEAN);

  return g_value_get_boolean (&value);
}

static inline guint
get_uint (gpointer object, const char *name)
{
  g_auto (GValue) value = read_property (object, name, G_TYPE_UINT);

  return g_value_get_uint (&value);
}

static inline guint64
get_uint64 (gpointer object, const char *name)
{
  g_auto (GValue) value = read_property (object, name, G_TYPE_UINT64);

  return g_value_get_uint64 (&value);
}

static inline double
get_double (gpointer object, const char *name)
{
  g_auto (GValue) value = read_property (object, name, G_TYPE_DOUBLE);

  return g_value_get_double (&value);
}

static inline char *
dup_string (gpointer object, const char *name)
{
  g_auto (GValue) value = read_property (object, name, G_TYPE_STRING);

  return g_value_dup_string (&value);
}

static inline void
count_emission_cb (guint *count)
{
  ++*count;
}

/* @count must outlive @object, or be disconnected from it. */
static inline void
count_emissions (gpointer object, const char *signal, guint *count)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (count_emission_cb), count);
}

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
  NqMode *mode = nq_session_get_current_mode (session);

  /* The window sees only the property. */
  g_assert_cmpint (get_boolean (mode, "busy"), ==, nq_mode_is_busy (mode));

  return nq_mode_is_busy (mode);
}

static inline NqSession *
open_session (NqModeId id, guint size)
{
  NqSession *session = nq_session_new ();

  g_object_set (nq_session_get_mode (session, NQ_MODE_SOLVE), "method", "backtrack", NULL);
  nq_session_set_size (session, size);
  nq_session_set_mode_id (session, id);

  return session;
}

static inline void
accept_offer (NqSession *session, const char *offer)
{
  assert_new_string (dup_string (nq_session_get_current_mode (session), "offer"), offer);
  nq_mode_accept_offer (nq_session_get_current_mode (session));
}

#define wait_for_sentence(session, sentence)                                                       \
  wait_until (g_str_equal (get_sentence (session), sentence))
