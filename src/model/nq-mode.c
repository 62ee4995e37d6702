#include "nq-mode.h"

typedef struct
{
  guint size;
  gboolean on_screen;
  gboolean viewing;
  NqAttacks *attacks;
  char *sentence;
  const char *offer;
  NqModeFunc accept_offer;
} NqModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqMode, nq_mode, G_TYPE_OBJECT)

static guint changed_signal;

static void
nq_mode_finalize (GObject *object)
{
  NqModePrivate *priv = nq_mode_get_instance_private (NQ_MODE (object));

  g_clear_pointer (&priv->attacks, nq_attacks_unref);
  g_clear_pointer (&priv->sentence, g_free);

  G_OBJECT_CLASS (nq_mode_parent_class)->finalize (object);
}

static void
nq_mode_class_init (NqModeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_mode_finalize;

  changed_signal = g_signal_new ("changed", NQ_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nq_mode_init (NqMode *self)
{
}

/**
 * nq_mode_open:
 *
 * Brings the mode on screen at @size. At the size that it had before, it goes on
 * from where it was; past its limit it shows an empty board and says why.
 */
void
nq_mode_open (NqMode *self, guint size)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);
  gboolean resized = priv->size != size;

  g_return_if_fail (NQ_IS_MODE (self));

  if (resized)
    nq_mode_stop (self);

  priv->size = size;
  priv->on_screen = TRUE;
  priv->viewing &= !resized;
  if (nq_mode_is_usable (self))
    {
      NQ_MODE_GET_CLASS (self)->open (self, resized);
      return;
    }

  if (priv->viewing)
    return;

  nq_mode_set_board (self, NULL);
  nq_mode_say (self, NQ_MODE_GET_CLASS (self)->narrate_limit ());
}

/**
 * nq_mode_view:
 * @attacks: of a board of the mode's size, which is past its limit
 * @sentence: (transfer full)
 *
 * Shows that board, to be looked at but not changed, until the size changes.
 */
void
nq_mode_view (NqMode *self, NqAttacks *attacks, char *sentence)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  priv->viewing = TRUE;
  nq_mode_set_attacks (self, attacks);
  nq_mode_say (self, sentence);
}

/**
 * nq_mode_leave:
 *
 * Stops the mode, and keeps it from starting jobs until it is opened again.
 */
void
nq_mode_leave (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  priv->on_screen = FALSE;
  nq_mode_stop (self);
}

/**
 * nq_mode_stop:
 *
 * Ends the mode's jobs at once. Nothing that they still post will show.
 */
void
nq_mode_stop (NqMode *self)
{
  g_return_if_fail (NQ_IS_MODE (self));

  if (NQ_MODE_GET_CLASS (self)->stop != NULL)
    NQ_MODE_GET_CLASS (self)->stop (self);
}

/**
 * nq_mode_activate_square:
 *
 * Passes on a click or a key press, which does nothing unless the mode is editable.
 */
void
nq_mode_activate_square (NqMode *self, NqSquare square, NqPiece piece)
{
  g_return_if_fail (NQ_IS_MODE (self));
  g_return_if_fail (MAX (square.row, square.column) < nq_mode_get_size (self));

  if (nq_mode_is_editable (self))
    NQ_MODE_GET_CLASS (self)->activate_square (self, square, piece);
}

void
nq_mode_accept_offer (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  g_return_if_fail (nq_mode_has_offer (self));

  priv->accept_offer (self);
}

/**
 * nq_mode_get_size:
 *
 * Returns: the size that the mode was last opened at, or 0 before that
 */
guint
nq_mode_get_size (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->size;
}

guint
nq_mode_get_max_size (NqMode *self)
{
  return NQ_MODE_GET_CLASS (self)->max_size;
}

/**
 * nq_mode_is_usable:
 *
 * Returns: whether the mode has been opened, at a size within its limit
 */
gboolean
nq_mode_is_usable (NqMode *self)
{
  return nq_mode_get_size (self) >= 1 && nq_mode_get_size (self) <= nq_mode_get_max_size (self);
}

/**
 * nq_mode_has_board:
 *
 * Returns: whether there is a board to show, rather than the mode's limit
 */
gboolean
nq_mode_has_board (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->viewing || nq_mode_is_usable (self);
}

gboolean
nq_mode_is_on_screen (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->on_screen;
}

gboolean
nq_mode_is_solved (NqMode *self)
{
  return nq_attacks_get_verdict (nq_mode_get_attacks (self)) == NQ_VERDICT_SOLVED;
}

gboolean
nq_mode_is_busy (NqMode *self)
{
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);

  return klass->is_busy != NULL && klass->is_busy (self);
}

/**
 * nq_mode_is_editable:
 *
 * Returns: whether activating a square does something
 */
gboolean
nq_mode_is_editable (NqMode *self)
{
  return NQ_MODE_GET_CLASS (self)->activate_square != NULL && nq_mode_is_usable (self);
}

/**
 * nq_mode_get_board:
 *
 * Returns: (transfer none): the board on screen, once the mode has been opened
 */
NqBoard *
nq_mode_get_board (NqMode *self)
{
  return nq_attacks_get_board (nq_mode_get_attacks (self));
}

/**
 * nq_mode_get_attacks:
 *
 * Returns: (transfer none): those of the board on screen, valid until it changes
 */
const NqAttacks *
nq_mode_get_attacks (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->attacks;
}

const char *
nq_mode_get_sentence (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->sentence;
}

/**
 * nq_mode_get_offer:
 *
 * Returns: (nullable): the label of a button that answers the sentence
 */
const char *
nq_mode_get_offer (NqMode *self)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  return priv->offer;
}

gboolean
nq_mode_has_offer (NqMode *self)
{
  return nq_mode_get_offer (self) != NULL;
}

/**
 * nq_mode_get_scene:
 *
 * Returns: the board with all that the mode shows on it, valid until the mode changes
 */
NqScene
nq_mode_get_scene (NqMode *self)
{
  NqScene scene = { .attacks = nq_mode_get_attacks (self) };

  if (NQ_MODE_GET_CLASS (self)->dress_scene != NULL && nq_mode_is_usable (self))
    NQ_MODE_GET_CLASS (self)->dress_scene (self, &scene);

  return scene;
}

/**
 * nq_mode_set_board:
 * @board: (nullable): %NULL for an empty one
 *
 * Changes the board. Views learn of it from the nq_mode_say() that must follow.
 */
void
nq_mode_set_board (NqMode *self, NqBoard *board)
{
  g_autoptr (NqBoard) shown =
      board != NULL ? nq_board_ref (board) : nq_board_new (nq_mode_get_size (self), NQ_NO_SQUARES);
  g_autoptr (NqAttacks) attacks = nq_attacks_new (shown);

  nq_mode_set_attacks (self, attacks);
}

/**
 * nq_mode_set_attacks:
 *
 * Does the same for a board so large that a worker had to find its attacks.
 */
void
nq_mode_set_attacks (NqMode *self, NqAttacks *attacks)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  nq_attacks_ref (attacks);
  g_clear_pointer (&priv->attacks, nq_attacks_unref);
  priv->attacks = attacks;
}

/**
 * nq_mode_notify:
 *
 * Ends a change that leaves the board and the sentence as they are.
 */
void
nq_mode_notify (NqMode *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/**
 * nq_mode_say:
 * @sentence: (transfer full): what just happened
 *
 * Ends a change: sets the sentence and emits `changed`.
 */
void
nq_mode_say (NqMode *self, char *sentence)
{
  nq_mode_offer (self, sentence, NULL, NULL);
}

/**
 * nq_mode_offer:
 * @sentence: (transfer full): what just happened
 * @offer: (nullable): static; the label of a button that calls @accept
 *
 * Says @sentence, with a way on from it that stands until the next one.
 */
void
nq_mode_offer (NqMode *self, char *sentence, const char *offer, NqModeFunc accept)
{
  NqModePrivate *priv = nq_mode_get_instance_private (self);

  g_free (priv->sentence);
  priv->sentence = sentence;
  priv->offer = offer;
  priv->accept_offer = accept;
  g_signal_emit (self, changed_signal, 0);
}
