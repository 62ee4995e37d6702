#pragma once

#include <glib-object.h>

#include "nq-attacks.h"

#define NQ_TYPE_MODE (nq_mode_get_type ())

/**
 * NqMode:
 *
 * What one of the window's modes holds: a board, and a sentence about it. It
 * emits `changed` after every change to those or to a subclass's own figures.
 * Main thread only.
 */
G_DECLARE_DERIVABLE_TYPE (NqMode, nq_mode, NQ, MODE, GObject)

/**
 * NqModeClass:
 * @max_size: the largest board that the mode takes
 * @narrate_limit: says so, in a new string
 * @open: the mode comes on screen at a size that it takes. If @resized, it must
 *   call nq_mode_set_board() and nq_mode_say()
 * @stop: (nullable): ends its jobs and keeps what they found
 * @is_busy: (nullable): whether the user is waiting for something that Stop would end
 * @activate_square: (nullable): a square was clicked or pressed
 */
struct _NqModeClass
{
  GObjectClass parent_class;

  guint max_size;
  char *(*narrate_limit) (void);
  void (*open) (NqMode *self, gboolean resized);
  void (*stop) (NqMode *self);
  gboolean (*is_busy) (NqMode *self);
  void (*activate_square) (NqMode *self, NqSquare square);
};

void nq_mode_open (NqMode *self, guint size);
void nq_mode_stop (NqMode *self);
void nq_mode_activate_square (NqMode *self, NqSquare square);

guint nq_mode_get_size (NqMode *self);
guint nq_mode_get_max_size (NqMode *self);
gboolean nq_mode_is_usable (NqMode *self);
gboolean nq_mode_is_busy (NqMode *self);
gboolean nq_mode_is_editable (NqMode *self);
NqBoard *nq_mode_get_board (NqMode *self);
const NqAttacks *nq_mode_get_attacks (NqMode *self);
const char *nq_mode_get_sentence (NqMode *self);

/* For subclasses. */
void nq_mode_set_board (NqMode *self, NqBoard *board);
void nq_mode_say (NqMode *self, char *sentence);
