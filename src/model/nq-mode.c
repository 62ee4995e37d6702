/* NqMode is the base of Solve, Play, Browse and Marking: a board, a sentence about it, and perhaps
 * an offer.
 *
 * A subclass ends each change with nq_mode_say() or nq_mode_update(). That notifies the properties
 * that changed, which templates and actions are bound to, and emits `scene-changed` for the views
 * that draw. Main thread only.
 */

#include "nq-mode.h"

#include "nq-i18n.h"
#include "nq-job.h"
#include "nq-narrate-board.h"
#include "nq-narrate-browse.h"

typedef struct
{
  gboolean on_screen;
  gboolean viewing; /* a board past the limit */
  NqAttacks *attacks;
  NqModeFunc accept_offer;
  NqSpot spot;
  NqJob *image_job; /* turns or mirrors a large board */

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
  gboolean quiet;
} NqModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NqMode, nq_mode, G_TYPE_OBJECT)

GType nq_board_get_type (void);
G_DEFINE_BOXED_TYPE (NqBoard, nq_board, nq_board_ref, nq_board_unref)

static guint scene_changed_signal;
static guint pointed_signal;

static NqModePrivate *
get_private (NqMode *self)
{
  return nq_mode_get_instance_private (self);
}

static void
nq_mode_constructed (GObject *object)
{
  G_OBJECT_CLASS (nq_mode_parent_class)->constructed (object);

  /* Now, so that no listener takes the first values for changes. */
  nq_notify_changes (object);
}

static void
nq_mode_finalize (GObject *object)
{
  NqModePrivate *priv = get_private (NQ_MODE (object));

  nq_job_cancel (&priv->image_job);
  g_clear_pointer (&priv->attacks, nq_attacks_unref);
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

  G_OBJECT_CLASS (klass)->constructed = nq_mode_constructed;
  G_OBJECT_CLASS (klass)->finalize = nq_mode_finalize;
  nq_install_properties (klass, properties, G_N_ELEMENTS (properties));

  scene_changed_signal = g_signal_new ("scene-changed", NQ_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", NQ_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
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
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);
  NqModePrivate *priv = get_private (self);
  gboolean resized = priv->size != size;

  g_object_freeze_notify (G_OBJECT (self));

  if (resized)
    nq_mode_stop (self);
  priv->size = size;
  priv->max_size = klass->max_size;
  priv->on_screen = TRUE;
  priv->spot = (NqSpot){ NQ_SPOT_NONE };
  if (resized)
    priv->viewing = FALSE;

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

  if (get_private (self)->image_job != NULL)
    {
      nq_job_cancel (&get_private (self)->image_job);
      nq_mode_update (self);
    }
}

typedef struct
{
  NqBoard *board;
  NqSymmetry symmetry;

  NqAttacks *image;
} ImageTask;

static void
make_image (NqWorker *worker, gpointer data)
{
  ImageTask *task = data;
  g_autoptr (NqBoard) image = nq_board_transform (task->board, task->symmetry);

  task->image = nq_attacks_new (image);
}

static void
image_task_clear (gpointer data)
{
  ImageTask *task = data;

  nq_board_unref (task->board);
  g_clear_pointer (&task->image, nq_attacks_unref);
}

static void
image_made_cb (gpointer self, gpointer data)
{
  const ImageTask *task = data;
  char *sentence = nq_narrate_image (task->symmetry);

  if (nq_mode_is_usable (self))
    NQ_MODE_GET_CLASS (self)->show_image (self, task->image, sentence);
  else
    nq_mode_view (
        self, task->image,
        nq_join_sentences (sentence, nq_narrate_verdict (task->image, NQ_OUTLOOK_UNDECIDED)));
}

/**
 * nq_mode_transform:
 *
 * Stops the mode, and shows its board turned or mirrored. No other mode hears of it.
 */
void
nq_mode_transform (NqMode *self, NqSymmetry symmetry)
{
  static const NqTaskKind kind = { sizeof (ImageTask), make_image, image_task_clear };
  ImageTask task;

  nq_mode_stop (self);
  task = (ImageTask){ nq_board_ref (nq_mode_get_board (self)), symmetry };

  if (nq_mode_get_size (self) > NQ_MAX_PLAY_SIZE)
    {
      nq_job_start (&get_private (self)->image_job, &kind, &task,
                    (NqJobListener){ self, image_made_cb });
      nq_mode_update (self);
      return;
    }

  make_image (NULL, &task);
  image_made_cb (self, &task);
  image_task_clear (&task);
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

  if (nq_mode_is_usable (self) && NQ_MODE_GET_CLASS (self)->activate_square != NULL)
    NQ_MODE_GET_CLASS (self)->activate_square (self, square, piece);
}

gboolean
nq_mode_drag (NqMode *self, NqDrag drag, const NqSquare *square)
{
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);

  return klass->drag != NULL && nq_mode_is_active (self) && klass->drag (self, drag, square);
}

/**
 * nq_mode_point_at:
 *
 * Lets one view tell the others what is pointed at, by the signal `pointed`.
 */
void
nq_mode_point_at (NqMode *self, NqSpot spot)
{
  NqSpot *old = &get_private (self)->spot;

  if (spot.kind == old->kind && spot.line == old->line &&
      nq_square_equal (spot.square, old->square))
    return;

  *old = spot;
  g_signal_emit (self, pointed_signal, 0);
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
 * Returns: the size of its board, or 0 before it is first opened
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
  if (NQ_MODE_GET_CLASS (self)->has_board != NULL)
    return NQ_MODE_GET_CLASS (self)->has_board (self);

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
  return get_private (self)->image_job != NULL || NQ_MODE_GET_CLASS (self)->is_busy (self);
}

/**
 * nq_mode_is_quiet:
 *
 * Returns: whether its sentences follow each other too fast to be spoken
 */
gboolean
nq_mode_is_quiet (NqMode *self)
{
  return get_private (self)->quiet;
}

/**
 * nq_mode_shows_solution:
 *
 * Returns: the property `solved`: whether the board is a solution, and is shown as one
 */
gboolean
nq_mode_shows_solution (NqMode *self)
{
  return get_private (self)->solved;
}

gboolean
nq_mode_is_editable (NqMode *self)
{
  return NQ_MODE_GET_CLASS (self)->activate_square != NULL && nq_mode_is_usable (self) &&
         nq_mode_get_size (self) <= NQ_MAX_PLAY_SIZE;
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
  NqScene scene = { .attacks = nq_mode_get_attacks (self), .spot = get_private (self)->spot };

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

  for (guint i = 0; (kind = nq_mode_get_document_kind (self, i)) != NULL; i++)
    if (g_str_equal (kind->id, id))
      return kind;

  return NULL;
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
  nq_job_cancel (&get_private (self)->image_job);
  nq_attacks_ref (attacks);
  g_clear_pointer (&get_private (self)->attacks, nq_attacks_unref);
  get_private (self)->attacks = attacks;
  get_private (self)->size = nq_board_get_size (nq_attacks_get_board (attacks));
}

/**
 * nq_mode_update:
 *
 * Ends a change that leaves the sentence as it is.
 */
void
nq_mode_update (gpointer mode)
{
  NqMode *self = mode;
  NqModeClass *klass = NQ_MODE_GET_CLASS (self);
  NqModePrivate *priv = get_private (self);

  /* Options are set before the mode is first opened, when it has no board. */
  if (priv->size == 0)
    {
      nq_notify_changes (self);
      return;
    }

  nq_board_replace (&priv->board, nq_mode_get_board (self));
  priv->has_board = nq_mode_has_board (self);
  priv->has_pieces = !nq_board_is_empty (priv->board);
  priv->has_offer = priv->offer != NULL;
  priv->solved =
      klass->shows_solution != NULL ? klass->shows_solution (self) : nq_mode_is_solved (self);
  priv->active = nq_mode_is_active (self);
  priv->busy = nq_mode_is_busy (self);
  priv->quiet = klass->is_quiet_while_busy && priv->busy && !priv->has_offer;
  klass->update_properties (self);

  nq_notify_changes (self);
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
  NqModePrivate *priv = get_private (self);

  nq_take_string (&priv->sentence, sentence);
  nq_take_string (&priv->offer, g_strdup (offer));
  priv->accept_offer = accept;
  nq_mode_update (self);
}
