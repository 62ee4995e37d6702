#pragma once

#include "nq-document-kind.h"
#include "nq-progress.h"
#include "nq-properties.h"
#include "nq-symmetry.h"

#define NQ_TYPE_MODE (nq_mode_get_type ())

G_DECLARE_DERIVABLE_TYPE (NqMode, nq_mode, NQ, MODE, GObject)

typedef enum
{
  NQ_PIECE_QUEEN,
  NQ_PIECE_CROSS,
} NqPiece;

/**
 * NqDrag:
 * @NQ_DRAG_CARRY: the queen is over this square, or with none off the board
 * @NQ_DRAG_DROP: it is let go there
 * @NQ_DRAG_CROSS_MORE: the run that began with the last cross has come to this square
 *
 * The parts of a move that takes more than a click.
 */
typedef enum
{
  NQ_DRAG_PICK_UP,
  NQ_DRAG_CARRY,
  NQ_DRAG_DROP,
  NQ_DRAG_CANCEL,
  NQ_DRAG_CROSS_MORE,
} NqDrag;

typedef void (*NqModeFunc) (NqMode *self);

/* How a part of a mode tells it of a change. */
typedef void (*NqChangedFunc) (gpointer owner);

/**
 * NqModeClass:
 * @max_size: the largest board that the mode takes
 * @is_quiet_while_busy: its sentences then follow each other too fast to be spoken
 * @narrate_limit: (nullable): says what @max_size is, in a new string
 * @open: the mode comes on screen at a size that it takes. If @resized, it must
 *   call nq_mode_set_board() and nq_mode_say()
 * @stop: ends its jobs and keeps what they found
 * @is_busy: whether the user is waiting for something that Stop would end
 * @shows_solution: (nullable): in place of nq_mode_is_solved(), for the property `solved`
 * @show_image: shows its board as it has been turned or mirrored, and takes the sentence about that
 * @update_properties: assigns the subclass's properties that follow from its state
 * @has_board: (nullable): for a mode that at times has only a sentence
 * @activate_square: (nullable): a square was clicked or pressed
 * @drag: (nullable): returns whether the mode takes it
 * @add_to_scene: adds what the mode shows besides its board
 * @get_document_kind: returns the documents that it can make now, in turn, and then %NULL
 */
struct _NqModeClass
{
  GObjectClass parent_class;

  guint max_size;
  gboolean is_quiet_while_busy;

  char *(*narrate_limit) (void);
  void (*open) (NqMode *self, gboolean resized);
  void (*stop) (NqMode *self);
  gboolean (*is_busy) (NqMode *self);
  gboolean (*shows_solution) (NqMode *self);
  void (*show_image) (NqMode *self, NqAttacks *image, char *sentence);
  void (*update_properties) (NqMode *self);
  gboolean (*has_board) (NqMode *self);
  void (*activate_square) (NqMode *self, NqSquare square, NqPiece piece);
  gboolean (*drag) (NqMode *self, NqDrag drag, const NqSquare *square);
  void (*add_to_scene) (NqMode *self, NqScene *scene);
  const NqDocumentKind *(*get_document_kind) (NqMode *self, guint index);
};

void nq_mode_open (NqMode *self, guint size);
void nq_mode_view (NqMode *self, NqAttacks *attacks, char *sentence);
void nq_mode_leave (NqMode *self);
void nq_mode_stop (NqMode *self);
void nq_mode_transform (NqMode *self, NqSymmetry symmetry);
void nq_mode_activate_square (NqMode *self, NqSquare square, NqPiece piece);
gboolean nq_mode_drag (NqMode *self, NqDrag drag, const NqSquare *square);
void nq_mode_point_at (NqMode *self, NqSpot spot);
void nq_mode_accept_offer (NqMode *self);

guint nq_mode_get_size (NqMode *self);
gboolean nq_mode_is_usable (NqMode *self);
gboolean nq_mode_is_active (NqMode *self);
gboolean nq_mode_has_board (NqMode *self);
gboolean nq_mode_is_solved (NqMode *self);
gboolean nq_mode_is_busy (NqMode *self);
gboolean nq_mode_is_quiet (NqMode *self);
gboolean nq_mode_shows_solution (NqMode *self);
gboolean nq_mode_is_editable (NqMode *self);
NqBoard *nq_mode_get_board (NqMode *self);
NqAttacks *nq_mode_get_attacks (NqMode *self);
const char *nq_mode_get_sentence (NqMode *self);
NqScene nq_mode_get_scene (NqMode *self);
const NqDocumentKind *nq_mode_get_document_kind (NqMode *self, guint index);
const NqDocumentKind *nq_mode_find_document_kind (NqMode *self, const char *id);

/* For subclasses. */
void nq_mode_set_board (NqMode *self, NqBoard *board);
void nq_mode_set_attacks (NqMode *self, NqAttacks *attacks);
void nq_mode_update (gpointer mode);
void nq_mode_say (NqMode *self, char *sentence);
void nq_mode_offer (NqMode *self, char *sentence, const char *offer, NqModeFunc accept);
