/* NqSession is all that one window holds: the three modes, which of them is on screen, and the
 * size that they share. Only the mode on screen runs jobs. A board passes from one mode to
 * another through the session, so that no mode knows the others.
 */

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
  PROP_MODE,
  PROP_CAN_FIND_IN_BROWSE,
  PROP_CAN_WATCH_FROM_HERE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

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

static gboolean
can_find_in_browse (NqSession *self)
{
  gboolean solved = nq_mode_shows_solution (nq_session_get_current_mode (self));

  return solved && self->mode_id != NQ_MODE_BROWSE && self->size <= NQ_MAX_BROWSE_SIZE;
}

static void
solved_changed_cb (NqSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_FIND_IN_BROWSE]);
}

static gboolean
can_watch_from_here (NqSession *self)
{
  return self->mode_id != NQ_MODE_SOLVE && nq_mode_is_usable (nq_session_get_current_mode (self));
}

static void
nq_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqSession *self = NQ_SESSION (object);

  if (id == PROP_SIZE)
    g_value_set_uint (value, self->size);
  else if (id == PROP_MODE_ID)
    g_value_set_enum (value, (int) self->mode_id);
  else if (id == PROP_MODE)
    g_value_set_object (value, nq_session_get_current_mode (self));
  else if (id == PROP_CAN_FIND_IN_BROWSE)
    g_value_set_boolean (value, can_find_in_browse (self));
  else if (id == PROP_CAN_WATCH_FROM_HERE)
    g_value_set_boolean (value, can_watch_from_here (self));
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
  nq_mode_leave (nq_session_get_current_mode (self));

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    g_clear_object (&self->modes[id]);

  G_OBJECT_CLASS (nq_session_parent_class)->finalize (object);
}

static void
nq_session_class_init (NqSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  const GParamFlags read_only = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nq_session_get_property;
  object_class->set_property = nq_session_set_property;
  object_class->finalize = nq_session_finalize;

  properties[PROP_SIZE] =
      g_param_spec_uint ("size", NULL, NULL, 1, NQ_MAX_SIZE, NQ_DEFAULT_SIZE, flags);
  properties[PROP_MODE_ID] =
      g_param_spec_enum ("mode-id", NULL, NULL, NQ_TYPE_MODE_ID, NQ_MODE_SOLVE, flags);
  properties[PROP_MODE] = g_param_spec_object ("mode", NULL, NULL, NQ_TYPE_MODE, read_only);
  properties[PROP_CAN_FIND_IN_BROWSE] =
      g_param_spec_boolean ("can-find-in-browse", NULL, NULL, FALSE, read_only);
  properties[PROP_CAN_WATCH_FROM_HERE] =
      g_param_spec_boolean ("can-watch-from-here", NULL, NULL, FALSE, read_only);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
show_solve (NqSession *self)
{
  nq_session_set_mode_id (self, NQ_MODE_SOLVE);
}

static void
nq_session_init (NqSession *self)
{
  self->size = NQ_DEFAULT_SIZE;
  self->modes[NQ_MODE_SOLVE] = g_object_new (NQ_TYPE_SOLVE_MODE, NULL);
  self->modes[NQ_MODE_PLAY] = g_object_new (NQ_TYPE_PLAY_MODE, NULL);
  self->modes[NQ_MODE_BROWSE] = g_object_new (NQ_TYPE_BROWSE_MODE, NULL);

  for (NqModeId id = 0; id < NQ_N_MODES; id++)
    g_signal_connect_object (self->modes[id], "notify::solved", G_CALLBACK (solved_changed_cb),
                             self, G_CONNECT_SWAPPED);

  g_signal_connect_object (self->modes[NQ_MODE_SOLVE], "size-requested",
                           G_CALLBACK (nq_session_set_size), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->modes[NQ_MODE_SOLVE], "screen-requested", G_CALLBACK (show_solve),
                           self, G_CONNECT_SWAPPED);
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
 * nq_session_get_own_size:
 *
 * Returns: the size that the user has chosen, also while a lesson shows another
 */
guint
nq_session_get_own_size (NqSession *self)
{
  NqSolveMode *solve = NQ_SOLVE_MODE (self->modes[NQ_MODE_SOLVE]);

  return nq_solve_mode_is_in_lesson (solve) ? nq_solve_mode_get_size_before_lesson (solve)
                                            : self->size;
}

/**
 * nq_session_go_to:
 *
 * Changes the mode and the size at once, and stops what ran before.
 */
void
nq_session_go_to (NqSession *self, NqModeId id, guint size)
{
  gboolean resized = self->size != size;
  gboolean switched = self->mode_id != id;

  g_return_if_fail (NQ_IS_SESSION (self));
  g_return_if_fail (id < NQ_N_MODES && size >= 1 && size <= NQ_MAX_SIZE);

  if (!resized && !switched)
    return;

  /* Listeners hear of it when all is in place, so that none meets a mode at its old size. */
  g_object_freeze_notify (G_OBJECT (self));
  if (switched)
    nq_mode_leave (nq_session_get_current_mode (self));
  self->size = size;
  self->mode_id = id;
  nq_mode_open (self->modes[id], size);

  solved_changed_cb (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_WATCH_FROM_HERE]);
  if (resized)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIZE]);
  if (switched)
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE_ID]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

void
nq_session_set_size (NqSession *self, guint size)
{
  nq_session_go_to (self, self->mode_id, size);
}

NqModeId
nq_session_get_mode_id (NqSession *self)
{
  return self->mode_id;
}

void
nq_session_set_mode_id (NqSession *self, NqModeId id)
{
  nq_session_go_to (self, id, id == self->mode_id ? self->size : nq_session_get_own_size (self));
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

void
nq_session_use_largest_size (NqSession *self)
{
  nq_session_set_size (self, NQ_MODE_GET_CLASS (nq_session_get_current_mode (self))->max_size);
}

/**
 * nq_session_find_in_browse:
 *
 * Takes the solved board on screen to Browse, which tells its number.
 */
void
nq_session_find_in_browse (NqSession *self)
{
  g_autoptr (NqBoard) solved =
      nq_board_ref (nq_mode_get_board (nq_session_get_current_mode (self)));

  g_return_if_fail (can_find_in_browse (self));

  nq_session_go_to (self, NQ_MODE_BROWSE, self->size);
  nq_browse_mode_find (NQ_BROWSE_MODE (self->modes[NQ_MODE_BROWSE]), solved);
}

/**
 * nq_session_open_in_play:
 * @board: of a size up to %NQ_MAX_PLAY_SIZE
 * @sentence: (transfer full): where it came from
 * @is_fault: even a solution is not praised
 */
void
nq_session_open_in_play (NqSession *self, NqBoard *board, char *sentence, gboolean is_fault)
{
  nq_session_go_to (self, NQ_MODE_PLAY, nq_board_get_size (board));
  nq_play_mode_load (NQ_PLAY_MODE (self->modes[NQ_MODE_PLAY]), board, sentence, is_fault);
}

/**
 * nq_session_watch_from_here:
 *
 * Takes Play's position, or Browse's pins, to Solve, and sets the search going from there.
 */
void
nq_session_watch_from_here (NqSession *self)
{
  NqMode *mode = nq_session_get_current_mode (self);
  g_autoptr (NqBoard) position = NULL;

  g_return_if_fail (can_watch_from_here (self));

  position = nq_board_ref (self->mode_id == NQ_MODE_BROWSE
                               ? nq_browse_mode_get_list (NQ_BROWSE_MODE (mode))->selection.pins
                               : nq_mode_get_board (mode));
  nq_session_set_mode_id (self, NQ_MODE_SOLVE);
  nq_solve_mode_watch_from (NQ_SOLVE_MODE (self->modes[NQ_MODE_SOLVE]), position);
}

/**
 * nq_session_watch_why:
 *
 * Goes to Solve, and shows the search that finds no solution on the empty board.
 */
void
nq_session_watch_why (NqSession *self)
{
  if (self->size != 2 && self->size != 3)
    return;

  nq_session_set_mode_id (self, NQ_MODE_SOLVE);
  nq_solve_mode_clear_start (NQ_SOLVE_MODE (self->modes[NQ_MODE_SOLVE]));
  nq_solve_mode_watch_why (self->modes[NQ_MODE_SOLVE]);
}
