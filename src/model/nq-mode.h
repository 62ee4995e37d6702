#pragma once

#include <glib-object.h>

#include "nq-draw-board.h"

#define NQ_TYPE_MODE (nq_mode_get_type ())

/**
 * NqMode:
 *
 * What one of the window's modes holds: a board, and a sentence about it. It
 * emits `changed` after every change to those or to a subclass's own figures.
 * Main thread only.
 */
G_DECLARE_DERIVABLE_TYPE (NqMode, nq_mode, NQ, MODE, GObject)

typedef enum
{
  NQ_PIECE_QUEEN,
  NQ_PIECE_CROSS,
} NqPiece;

typedef void (*NqModeFunc) (NqMode *self);

/* How a part of a mode tells it of a change. */
typedef void (*NqChangedFunc) (gpointer owner);

/**
 * NqModeClass:
 * @max_size: the largest board that the mode takes
 * @narrate_limit: (nullable): says so, in a new string, if there are larger ones
 * @open: the mode comes on screen at a size that it takes. If @resized, it must
 *   call nq_mode_set_board() and nq_mode_say()
 * @stop: (nullable): ends its jobs and keeps what they found
 * @is_busy: (nullable): whether the user is waiting for something that Stop would end
 * @activate_square: (nullable): a square was clicked or pressed
 * @dress_scene: (nullable): adds what the mode shows besides its board
 */
struct _NqModeClass
{
  GObjectClass parent_class;

  guint max_size;
  char *(*narrate_limit) (void);
  void (*open) (NqMode *self, gboolean resized);
  void (*stop) (NqMode *self);
  gboolean (*is_busy) (NqMode *self);
  void (*activate_square) (NqMode *self, NqSquare square, NqPiece piece);
  void (*dress_scene) (NqMode *self, NqScene *scene);
};

void nq_mode_open (NqMode *self, guint size);
void nq_mode_view (NqMode *self, NqAttacks *attacks, char *sentence);
void nq_mode_leave (NqMode *self);
void nq_mode_stop (NqMode *self);
void nq_mode_activate_square (NqMode *self, NqSquare square, NqPiece piece);
void nq_mode_accept_offer (NqMode *self);

guint nq_mode_get_size (NqMode *self);
guint nq_mode_get_max_size (NqMode *self);
gboolean nq_mode_is_usable (NqMode *self);
gboolean nq_mode_has_board (NqMode *self);
gboolean nq_mode_is_on_screen (NqMode *self);
gboolean nq_mode_is_solved (NqMode *self);
gboolean nq_mode_is_busy (NqMode *self);
gboolean nq_mode_is_editable (NqMode *self);
NqBoard *nq_mode_get_board (NqMode *self);
const NqAttacks *nq_mode_get_attacks (NqMode *self);
const char *nq_mode_get_sentence (NqMode *self);
const char *nq_mode_get_offer (NqMode *self);
gboolean nq_mode_has_offer (NqMode *self);
NqScene nq_mode_get_scene (NqMode *self);

/* For subclasses. */
void nq_mode_set_board (NqMode *self, NqBoard *board);
void nq_mode_set_attacks (NqMode *self, NqAttacks *attacks);
void nq_mode_notify (NqMode *self);
void nq_mode_say (NqMode *self, char *sentence);
void nq_mode_offer (NqMode *self, char *sentence, const char *offer, NqModeFunc accept);
