#pragma once

#include "nq-game.h"

/**
 * NqWindowShape:
 * @width: 0 if unknown, and then so is the rest
 */
typedef struct
{
  guint width;
  guint height;
  gboolean maximized;
} NqWindowShape;

/**
 * NqState:
 * @mode: by its name in actions
 * @games: (element-type NqGame): at most one of each size, from the smallest up
 * @found: (element-type NqBoard): the solutions found by hand, of any size, oldest first
 *
 * What comes back at the next start.
 */
typedef struct
{
  guint size;
  char mode[16];
  NqWindowShape window;
  GPtrArray *games;
  GPtrArray *found;
} NqState;

NqState *nq_state_new (void);
void nq_state_free (NqState *self);

char *nq_state_to_text (const NqState *self);
NqState *nq_state_parse (const char *bytes, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqState, nq_state_free)
