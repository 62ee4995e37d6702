#include "nq-session.h"

#include "nq-browse-mode.h"
#include "nq-limits.h"
#include "nq-play-mode.h"
#include "nq-solve-mode.h"

struct _NqSession
{
  GObject parent_instance;

  guint size;
  NqModeId mode_id;
  NqMode *modes[NQ_N_MODES];
};

G_DEFINE_ENUM_TYPE (NqModeId,
                    nq_mode_id,
                    G_DEFINE_ENUM_VALUE (NQ_MODE_SOLVE, "solve"),
                    G_DEFINE_ENUM_VALUE (NQ_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (NQ_MODE_BROWSE, "browse"))

G_DEFINE_FINAL_TYPE (NqSession, nq_session, G_TYPE_OBJECT)

enum
{
  PROP_SIZE = 1,
  PROP_MODE_ID,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

/**
 * nq_mode_id_get_name:
 *
 * Returns: the mode's name in actions and on the command line
 */
const char *
nq_mode_id_get_name (NqModeId id)
{
  g_autoptr (GEnumClass) ids = g_type_class_ref (NQ_TYPE_MODE_ID);

  return g_enum_get_value (ids, (int) id)->value_nick;
}

gboolean
nq_mode_id_from_name (const char *name, NqModeId *id)
{
  g_autoptr (GEnumClass) ids = g_type_class_ref (NQ_TYPE_MODE_ID);
  const GEnumValue *value = g_enum_get_value_by_nick (ids, name);

  if (value != NULL)
    *id = (NqModeId) value->value;

  return value != NULL;
}

static void
mode_changed_cb (NqSession *self, NqMode *mode)
{
  if (mode == nq_session_get_current_mode (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
nq_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqSession *self = NQ_SESSION (object);

  if (id == PROP_SIZE)
    g_value_set_uint (value, self->size);
  else if (id == PROP_MODE_ID)
    g_value_set_enum (value, (int) self->mode_id);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqSession *self = NQ_SESSION (object);

  if (id == PROP_SIZE)
    nq_session_set_size (self, g_value_get_uint (value));
  else if (id == PROP_MODE_ID)
    nq_session_set_mode_id (self, (NqModeId) g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_session_finalize (GObject *object)
{
  NqSession *self = NQ_SESSION (object);

  /* A view may hold the mode a little longer; its jobs end now. */
  nq_mode_stop (nq_session_get_current_mode (self));

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    g_clear_object (&self->modes[id]);

  G_OBJECT_CLASS (nq_session_parent_class)->finalize (object);
}

static void
nq_session_class_init (NqSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nq_session_get_property;
  object_class->set_property = nq_session_set_property;
  object_class->finalize = nq_session_finalize;

  properties[PROP_SIZE] =
      g_param_spec_uint ("size", NULL, NULL, 1, NQ_MAX_SIZE, NQ_DEFAULT_SIZE, flags);
  properties[PROP_MODE_ID] =
      g_param_spec_enum ("mode-id", NULL, NULL, NQ_TYPE_MODE_ID, NQ_MODE_SOLVE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", NQ_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_session_init (NqSession *self)
{
  self->size = NQ_DEFAULT_SIZE;
  self->modes[NQ_MODE_SOLVE] = g_object_new (NQ_TYPE_SOLVE_MODE, NULL);
  self->modes[NQ_MODE_PLAY] = g_object_new (NQ_TYPE_PLAY_MODE, NULL);
  self->modes[NQ_MODE_BROWSE] = g_object_new (NQ_TYPE_BROWSE_MODE, NULL);

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    g_signal_connect_object (self->modes[id], "changed", G_CALLBACK (mode_changed_cb), self,
                             G_CONNECT_SWAPPED);

  nq_mode_open (nq_session_get_current_mode (self), self->size);
}

/**
 * nq_session_new:
 *
 * Returns: (transfer full): a session in Solve, on an empty board of the default size
 */
NqSession *
nq_session_new (void)
{
  return g_object_new (NQ_TYPE_SESSION, NULL);
}

guint
nq_session_get_size (NqSession *self)
{
  return self->size;
}

/**
 * nq_session_set_size:
 *
 * Changes the size of all modes, and stops what ran at the old one.
 */
void
nq_session_set_size (NqSession *self, guint size)
{
  g_return_if_fail (NQ_IS_SESSION (self));
  g_return_if_fail (size >= 1 && size <= NQ_MAX_SIZE);

  if (self->size == size)
    return;

  self->size = size;
  nq_mode_open (nq_session_get_current_mode (self), size);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIZE]);
}

NqModeId
nq_session_get_mode_id (NqSession *self)
{
  return self->mode_id;
}

/**
 * nq_session_set_mode_id:
 *
 * Stops the mode on screen and opens another.
 */
void
nq_session_set_mode_id (NqSession *self, NqModeId id)
{
  g_return_if_fail (NQ_IS_SESSION (self));
  g_return_if_fail (id < NQ_N_MODES);

  if (self->mode_id == id)
    return;

  nq_mode_stop (nq_session_get_current_mode (self));

  /* Opened first, so that no listener meets it at the size that it had before. */
  nq_mode_open (self->modes[id], self->size);
  self->mode_id = id;

  g_signal_emit (self, changed_signal, 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE_ID]);
}

NqMode *
nq_session_get_mode (NqSession *self, NqModeId id)
{
  g_return_val_if_fail (id < NQ_N_MODES, NULL);

  return self->modes[id];
}

NqMode *
nq_session_get_current_mode (NqSession *self)
{
  return self->modes[self->mode_id];
}
