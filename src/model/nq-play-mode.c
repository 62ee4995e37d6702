#include "nq-play-mode.h"

#include "nq-history.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-narrate-board.h"

struct _NqPlayMode
{
  NqMode parent_instance;

  NqHistory *games[NQ_MAX_PLAY_SIZE + 1]; /* by size; each made when first opened */
};

G_DEFINE_FINAL_TYPE (NqPlayMode, nq_play_mode, NQ_TYPE_MODE)

/* Returns NULL while the mode is not usable. */
static NqHistory *
get_game (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  return nq_mode_is_usable (mode) ? self->games[nq_mode_get_size (mode)] : NULL;
}

static void
show_position (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  nq_mode_set_board (mode, nq_history_get_board (get_game (self)));
  nq_mode_say (mode, nq_narrate_position (nq_mode_get_attacks (mode)));
}

static char *
nq_play_mode_narrate_limit (void)
{
  return g_strdup_printf (_ ("Play takes sizes up to %u."), NQ_MAX_PLAY_SIZE);
}

static void
nq_play_mode_open (NqMode *mode, gboolean resized)
{
  NqPlayMode *self = NQ_PLAY_MODE (mode);
  guint size = nq_mode_get_size (mode);

  if (self->games[size] == NULL)
    self->games[size] = nq_history_new (size);

  show_position (self);
}

static void
nq_play_mode_activate_square (NqMode *mode, NqSquare square)
{
  NqHistory *game = get_game (NQ_PLAY_MODE (mode));

  nq_history_push (game, nq_board_toggle_queen (nq_history_get_board (game), square));
  nq_mode_set_board (mode, nq_history_get_board (game));
  nq_mode_say (mode, nq_narrate_move (nq_mode_get_attacks (mode), square));
}

static void
nq_play_mode_finalize (GObject *object)
{
  NqPlayMode *self = NQ_PLAY_MODE (object);

  for (gsize size = 0; size < G_N_ELEMENTS (self->games); size++)
    g_clear_pointer (&self->games[size], nq_history_free);

  G_OBJECT_CLASS (nq_play_mode_parent_class)->finalize (object);
}

static void
nq_play_mode_class_init (NqPlayModeClass *klass)
{
  NqModeClass *mode_class = NQ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_play_mode_finalize;

  mode_class->max_size = NQ_MAX_PLAY_SIZE;
  mode_class->narrate_limit = nq_play_mode_narrate_limit;
  mode_class->open = nq_play_mode_open;
  mode_class->activate_square = nq_play_mode_activate_square;
}

static void
nq_play_mode_init (NqPlayMode *self)
{
}

/**
 * nq_play_mode_check:
 *
 * Makes the verdict on the position the sentence.
 */
void
nq_play_mode_check (NqPlayMode *self)
{
  NqMode *mode = NQ_MODE (self);

  g_return_if_fail (nq_mode_is_usable (mode));

  nq_mode_say (mode, nq_narrate_verdict (nq_mode_get_attacks (mode)));
}

gboolean
nq_play_mode_can_clear (NqPlayMode *self)
{
  NqHistory *game = get_game (self);

  return game != NULL && nq_board_get_queens (nq_history_get_board (game)).length > 0;
}

gboolean
nq_play_mode_can_undo (NqPlayMode *self)
{
  return get_game (self) != NULL && nq_history_can_undo (get_game (self));
}

gboolean
nq_play_mode_can_redo (NqPlayMode *self)
{
  return get_game (self) != NULL && nq_history_can_redo (get_game (self));
}

/**
 * nq_play_mode_clear:
 *
 * Takes every queen off, as one move that can be undone.
 */
void
nq_play_mode_clear (NqPlayMode *self)
{
  g_return_if_fail (nq_play_mode_can_clear (self));

  nq_history_push (get_game (self),
                   nq_board_new (nq_mode_get_size (NQ_MODE (self)), NQ_NO_SQUARES));
  show_position (self);
}

void
nq_play_mode_undo (NqPlayMode *self)
{
  g_return_if_fail (nq_play_mode_can_undo (self));

  nq_history_undo (get_game (self));
  show_position (self);
}

void
nq_play_mode_redo (NqPlayMode *self)
{
  g_return_if_fail (nq_play_mode_can_redo (self));

  nq_history_redo (get_game (self));
  show_position (self);
}
