/* NqMode is the base of Solve, Play and Browse: a board, a sentence about it, and perhaps an offer.
 *
 * A subclass ends each change with nq_mode_say() or nq_mode_update(). That notifies the properties
 * that changed, which templates and actions are bound to, and emits `scene-changed` for the views
 * that draw. Main thread only.
 */

#include "nq-mode.h"

typedef struct
{
  gboolean on_screen;
  gboolean viewing; /* a board past the limit */
  NqAttacks *attacks;
  NqModeFunc accept_offer;

  /* Properties */
  guint size;
  guint max_size;
  NqBoard *board;
  char *sentence;
  char *offer;
  gboolean has_offer;
  gboolean has_board;
  gboolean has_pieces;
  gboolean solved;
  gboolean active;
  gboolean busy;
  gboolean quiet; /* its sentences follow each other too fast to be spoken */
} NqModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqMode, nq_mode, G_TYPE_OBJECT)

GType nq_board_get_type (void);
G_DEFINE_BOXED_TYPE (NqBoard, nq_board, nq_board_ref, nq_board_unref)

static guint scene_changed_signal;

static NqModePrivate *
get_private (NqMode *self)
{
  return nq_mode_get_instance_private (self);
}

static void
nq_mode_finalize (GObject *object)
{
  g_clear_pointer (&get_private (NQ_MODE (object))->attacks, nq_attacks_unref);
  nq_clear_properties (object);

  G_OBJECT_CLASS (nq_mode_parent_class)->finalize (object);
}

static void
nq_mode_class_init (NqModeClass *klass)
{
  const NqProperty properties[] = {
    { "size", G_TYPE_UINT, G_PRIVATE_OFFSET (NqMode, size) },
    { "max-size", G_TYPE_UINT, G_PRIVATE_OFFSET (NqMode, max_size) },
    { "board", nq_board_get_type (), G_PRIVATE_OFFSET (NqMode, board) },
    { "sentence", G_TYPE_STRING, G_PRIVATE_OFFSET (NqMode, sentence) },
    { "offer", G_TYPE_STRING, G_PRIVATE_OFFSET (NqMode, offer) },
    { "has-offer", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, has_offer) },
    { "has-board", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, has_board) },
    { "has-pieces", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, has_pieces) },
    { "solved", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, solved) },
    { "active", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, active) },
    { "busy", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, busy) },
    { "quiet", G_TYPE_BOOLEAN, G_PRIVATE_OFFSET (NqMode, quiet) },
  };

  G_OBJECT_CLASS (klass)->finalize = nq_mode_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  scene_changed_signal = g_signal_new ("scene-changed", NQ_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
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
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);
  NqModePrivate *priv = get_private (self);
  gboolean resized = priv->size != size;

  g_object_freeze_notify (G_OBJECT (self));

  if (resized)
    nq_mode_stop (self);
  g_object_set (self, "size", size, "max-size", klass->max_size, NULL);
  priv->on_screen = TRUE;
  priv->viewing &= !resized;

  if (nq_mode_is_usable (self))
    klass->open (self, resized);
  else if (!priv->viewing)
    {
      nq_mode_set_board (self, NULL);
      nq_mode_say (self, klass->narrate_limit ());
    }

  nq_mode_update (self);
  g_object_thaw_notify (G_OBJECT (self));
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
  get_private (self)->viewing = TRUE;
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
  get_private (self)->on_screen = FALSE;
  nq_mode_stop (self);
  nq_mode_update (self);
}

/**
 * nq_mode_stop:
 *
 * Ends the mode's jobs at once. Nothing that they still post will show.
 */
void
nq_mode_stop (NqMode *self)
{
  NQ_MODE_GET_CLASS (self)->stop (self);
}

/**
 * nq_mode_activate_square:
 *
 * Passes on a click or a key press, which does nothing past the mode's limit.
 */
void
nq_mode_activate_square (NqMode *self, NqSquare square, NqPiece piece)
{
  g_return_if_fail (MAX (square.row, square.column) < nq_mode_get_size (self));

  if (nq_mode_is_usable (self))
    NQ_MODE_GET_CLASS (self)->activate_square (self, square, piece);
}

gboolean
nq_mode_drag (NqMode *self, NqDrag drag, const NqSquare *square)
{
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);

  return klass->drag != NULL && nq_mode_is_active (self) && klass->drag (self, drag, square);
}

void
nq_mode_accept_offer (NqMode *self)
{
  g_return_if_fail (get_private (self)->has_offer);

  get_private (self)->accept_offer (self);
}

/**
 * nq_mode_get_size:
 *
 * Returns: the size that the mode was last opened at, or 0 before that
 */
guint
nq_mode_get_size (NqMode *self)
{
  return get_private (self)->size;
}

/**
 * nq_mode_is_usable:
 *
 * Returns: whether the mode has been opened, at a size within its limit
 */
gboolean
nq_mode_is_usable (NqMode *self)
{
  return nq_mode_get_size (self) >= 1 && nq_mode_get_size (self) <= get_private (self)->max_size;
}

/**
 * nq_mode_is_active:
 *
 * Returns: whether the mode is usable and on screen, and so takes commands
 */
gboolean
nq_mode_is_active (NqMode *self)
{
  return get_private (self)->on_screen && nq_mode_is_usable (self);
}

/**
 * nq_mode_has_board:
 *
 * Returns: whether there is a board to show, rather than the mode's limit
 */
gboolean
nq_mode_has_board (NqMode *self)
{
  return get_private (self)->viewing || nq_mode_is_usable (self);
}

gboolean
nq_mode_is_solved (NqMode *self)
{
  return nq_attacks_get_verdict (nq_mode_get_attacks (self)) == NQ_VERDICT_SOLVED;
}

gboolean
nq_mode_is_busy (NqMode *self)
{
  return NQ_MODE_GET_CLASS (self)->is_busy (self);
}

gboolean
nq_mode_is_editable (NqMode *self)
{
  return NQ_MODE_GET_CLASS (self)->takes_pieces && nq_mode_is_usable (self);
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

NqAttacks *
nq_mode_get_attacks (NqMode *self)
{
  return get_private (self)->attacks;
}

const char *
nq_mode_get_sentence (NqMode *self)
{
  return get_private (self)->sentence;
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

  if (nq_mode_is_usable (self))
    NQ_MODE_GET_CLASS (self)->add_to_scene (self, &scene);

  return scene;
}

const NqDocumentKind *
nq_mode_get_document_kind (NqMode *self, guint index)
{
  return nq_mode_is_active (self) ? NQ_MODE_GET_CLASS (self)->get_document_kind (self, index)
                                  : NULL;
}

const NqDocumentKind *
nq_mode_find_document_kind (NqMode *self, const char *id)
{
  const NqDocumentKind *kind;

  for (guint i = 0;
       (kind = nq_mode_get_document_kind (self, i)) != NULL && !g_str_equal (kind->id, id); i++)
    continue;

  return kind;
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
  nq_attacks_ref (attacks);
  g_clear_pointer (&get_private (self)->attacks, nq_attacks_unref);
  get_private (self)->attacks = attacks;
}

/**
 * nq_mode_update:
 *
 * Ends a change that leaves the sentence as it is. It can be a property's `changed` function.
 */
void
nq_mode_update (gpointer mode)
{
  NqMode *self = mode;
  NqBoard *board;

  if (nq_mode_get_size (self) == 0)
    return;

  board = nq_mode_get_board (self);
  g_object_freeze_notify (G_OBJECT (self));
  g_object_set (self, "board", board, "has-board", nq_mode_has_board (self), "has-pieces",
                !nq_board_is_empty (board), "solved", nq_mode_is_solved (self), "active",
                nq_mode_is_active (self), "busy", nq_mode_is_busy (self), NULL);
  NQ_MODE_GET_CLASS (self)->update_properties (self);
  g_object_thaw_notify (G_OBJECT (self));

  g_signal_emit (self, scene_changed_signal, 0);
}

/**
 * nq_mode_say:
 * @sentence: (transfer full): what just happened
 *
 * Ends a change with a new sentence.
 */
void
nq_mode_say (NqMode *self, char *sentence)
{
  nq_mode_offer (self, sentence, NULL, NULL);
}

/**
 * nq_mode_offer:
 * @sentence: (transfer full): what just happened
 * @offer: (nullable): the label of a button that calls @accept
 *
 * Says @sentence, with a way on from it that stands until the next one.
 */
void
nq_mode_offer (NqMode *self, char *sentence, const char *offer, NqModeFunc accept)
{
  g_object_freeze_notify (G_OBJECT (self));
  g_object_set (self, "sentence", sentence, "offer", offer, "has-offer", offer != NULL, NULL);
  get_private (self)->accept_offer = accept;
  nq_mode_update (self);
  g_object_thaw_notify (G_OBJECT (self));

  g_free (sentence);
}
