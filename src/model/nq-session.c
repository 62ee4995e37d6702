/* NqSession is all that one window holds: the three modes, which of them is chosen, the size that
 * they share, and Marking, which can lie over them. Only the mode on screen runs jobs. A board
 * passes from one mode to another through the session, so that no mode knows the others.
 */

#include "nq-session.h"

#include "nq-browse-mode.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-marking-mode.h"
#include "nq-narrate-board.h"
#include "nq-play-mode.h"
#include "nq-solve-mode.h"

#define SESSION_KEY "nq-session"

struct _NqSession
{
  GObject parent_instance;

  guint size;
  NqModeId mode_id;
  NqMode *modes[NQ_N_MODES];
  NqMode *marking;
  gboolean shows_marking;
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
  PROP_MARKING,
  PROP_SHOWS_MARKING,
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
  NqMode *mode = nq_session_get_current_mode (self);

  return nq_mode_shows_solution (mode) && mode != self->modes[NQ_MODE_BROWSE] &&
         nq_mode_get_size (mode) <= NQ_MAX_BROWSE_SIZE;
}

static void
solved_changed_cb (NqSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_FIND_IN_BROWSE]);
}

static gboolean
can_watch_from_here (NqSession *self)
{
  return self->mode_id != NQ_MODE_SOLVE && nq_mode_is_active (self->modes[self->mode_id]);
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
  else if (id == PROP_MARKING)
    g_value_set_object (value, self->marking);
  else if (id == PROP_SHOWS_MARKING)
    g_value_set_boolean (value, self->shows_marking);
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
  nq_mode_leave (self->modes[self->mode_id]);
  nq_mode_leave (self->marking);

  g_clear_object (&self->marking);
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
  properties[PROP_MARKING] =
      g_param_spec_object ("marking", NULL, NULL, NQ_TYPE_MARKING_MODE, read_only);
  properties[PROP_SHOWS_MARKING] =
      g_param_spec_boolean ("shows-marking", NULL, NULL, FALSE, read_only);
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

/* Changes what is on screen, and stops what ran before. */
static void
change (NqSession *self, NqModeId id, guint size, gboolean shows_marking)
{
  NqMode *before = nq_session_get_current_mode (self);
  NqMode *after = shows_marking ? self->marking : self->modes[id];
  gboolean resized = self->size != size;
  gboolean switched = self->mode_id != id;

  if (!resized && after == before)
    return;

  /* Listeners hear of it when all is in place, so that none meets a mode at its old size. */
  g_object_freeze_notify (G_OBJECT (self));
  if (after != before)
    nq_mode_leave (before);
  self->size = size;
  self->mode_id = id;
  self->shows_marking = shows_marking;
  nq_marking_mode_set_likely_size (NQ_MARKING_MODE (self->marking), size);
  nq_mode_open (after, shows_marking ? nq_mode_get_size (after) : size);

  solved_changed_cb (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_WATCH_FROM_HERE]);
  if (resized)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SIZE]);
  if (switched)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE_ID]);
  if (after != before)
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWS_MARKING]);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
show_marking (NqSession *self)
{
  change (self, self->mode_id, nq_session_get_own_size (self), TRUE);
}

static void
accept_marking (NqMode *play)
{
  show_marking (g_object_get_data (G_OBJECT (play), SESSION_KEY));
}

/* A board past Play's limit is only viewed. @offer, if there is one, leads to Marking. */
static void
take_to_play (NqSession *self, NqAttacks *attacks, const char *sentence, const char *offer)
{
  g_autoptr (NqAttacks) kept = nq_attacks_ref (attacks);
  NqBoard *board = nq_attacks_get_board (kept);
  NqMode *play = self->modes[NQ_MODE_PLAY];

  nq_session_go_to (self, NQ_MODE_PLAY, nq_board_get_size (board));
  if (nq_mode_is_usable (play))
    nq_play_mode_load (NQ_PLAY_MODE (play), board, g_strdup (sentence));
  else
    nq_mode_view (
        play, kept,
        nq_join_sentences (g_strdup (sentence), nq_narrate_verdict (kept, NQ_OUTLOOK_UNDECIDED)));

  if (offer != NULL)
    nq_mode_offer (play, g_strdup (nq_mode_get_sentence (play)), offer, accept_marking);
}

static void
board_read_cb (NqSession *self, NqAttacks *attacks, const char *sentence, gboolean has_cause)
{
  take_to_play (self, attacks, sentence, has_cause ? _ ("Show Likely Cause") : NULL);
}

static void
add_marking (NqSession *self)
{
  self->marking = g_object_new (NQ_TYPE_MARKING_MODE, NULL);

  /* It reads texts before it is on screen, and for that it needs a first board. */
  nq_mode_open (self->marking, self->size);
  nq_mode_leave (self->marking);
  nq_marking_mode_set_likely_size (NQ_MARKING_MODE (self->marking), self->size);

  g_object_set_data (G_OBJECT (self->modes[NQ_MODE_PLAY]), SESSION_KEY, self);
  g_object_bind_property (self->modes[NQ_MODE_SOLVE], "speed", self->marking, "speed",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->marking, "notify::board", G_CALLBACK (solved_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->marking, "screen-requested", G_CALLBACK (show_marking), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->marking, "board-read", G_CALLBACK (board_read_cb), self,
                           G_CONNECT_SWAPPED);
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
  g_signal_connect_object (self->modes[NQ_MODE_PLAY], "daily-puzzle-requested",
                           G_CALLBACK (nq_session_open_todays_puzzle), self, G_CONNECT_SWAPPED);
  nq_mode_open (nq_session_get_current_mode (self), self->size);
  add_marking (self);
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
 * Changes the mode and the size at once, stops what ran before, and closes Marking.
 */
void
nq_session_go_to (NqSession *self, NqModeId id, guint size)
{
  g_return_if_fail (NQ_IS_SESSION (self));
  g_return_if_fail (id < NQ_N_MODES && size >= 1 && size <= NQ_MAX_SIZE);

  change (self, id, size, FALSE);
}

void
nq_session_set_size (NqSession *self, guint size)
{
  g_return_if_fail (size >= 1 && size <= NQ_MAX_SIZE);

  change (self, self->mode_id, size, self->shows_marking);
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
nq_session_get_marking (NqSession *self)
{
  return self->marking;
}

/**
 * nq_session_get_current_mode:
 *
 * Returns: the mode on screen, which may be Marking
 */
NqMode *
nq_session_get_current_mode (NqSession *self)
{
  return self->shows_marking ? self->marking : self->modes[self->mode_id];
}

gboolean
nq_session_shows_marking (NqSession *self)
{
  return self->shows_marking;
}

void
nq_session_close_marking (NqSession *self)
{
  change (self, self->mode_id, self->size, FALSE);
}

/**
 * nq_session_open_texts:
 *
 * Has them marked. Then Marking shows them, or Play does if they are just one board.
 */
void
nq_session_open_texts (NqSession *self, NqBatch *batch)
{
  nq_marking_mode_open_texts (NQ_MARKING_MODE (self->marking), batch);
}

void
nq_session_open_marked_in_play (NqSession *self)
{
  take_to_play (self, nq_mode_get_attacks (self->marking), _ ("Opened from Marking."),
                _ ("Back to Marking"));
}

void
nq_session_use_largest_size (NqSession *self)
{
  nq_session_set_size (self, NQ_MODE_GET_CLASS (self->modes[self->mode_id])->max_size);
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

  nq_session_go_to (self, NQ_MODE_BROWSE, nq_board_get_size (solved));
  nq_browse_mode_find (NQ_BROWSE_MODE (self->modes[NQ_MODE_BROWSE]), solved);
}

/**
 * nq_session_open_in_play:
 * @board: of a size up to %NQ_MAX_PLAY_SIZE
 * @sentence: (transfer full): where it came from
 */
void
nq_session_open_in_play (NqSession *self, NqBoard *board, char *sentence)
{
  nq_session_go_to (self, NQ_MODE_PLAY, nq_board_get_size (board));
  nq_play_mode_load (NQ_PLAY_MODE (self->modes[NQ_MODE_PLAY]), board, sentence);
}

void
nq_session_open_todays_puzzle (NqSession *self)
{
  GDate today = { 0 };

  g_date_set_time_t (&today, time (NULL));
  nq_session_go_to (self, NQ_MODE_PLAY, nq_get_daily_puzzle (&today).size);
  nq_play_mode_open_daily_puzzle (NQ_PLAY_MODE (self->modes[NQ_MODE_PLAY]), &today);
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
