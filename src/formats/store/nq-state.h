#pragma once

#include "nq-game.h"
#include "nq-score.h"
#include "nq-selection.h"

/**
 * NqPlace:
 * @selection: its pins are owned
 * @solution: (nullable): the one that was shown
 * @number: of that in @selection, or 0 if unknown
 *
 * Where Browse was, at one size.
 */
typedef struct
{
  NqSelection selection;
  NqBoard *solution;
  guint64 number;
  gboolean shows_board;
} NqPlace;

void nq_place_set (NqPlace *self, NqPlace from);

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
 * @starts: (element-type NqBoard): Solve's positions, likewise
 * @places: by size; without pins where Browse has not been
 * @found: (element-type NqBoard): the solutions found by hand, of any size, oldest first
 * @scores: (element-type NqScore): one for each puzzle that has been begun
 *
 * What comes back at the next start.
 */
typedef struct
{
  guint size;
  char mode[16];
  NqWindowShape window;
  GPtrArray *games;
  GPtrArray *starts;
  GPtrArray *found;
  GArray *scores;
  NqPlace places[NQ_MAX_BROWSE_SIZE + 1];
} NqState;

NqState *nq_state_new (void);
void nq_state_free (NqState *self);

char *nq_state_to_text (const NqState *self);
NqState *nq_state_parse (const char *bytes, gsize length, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqState, nq_state_free)
