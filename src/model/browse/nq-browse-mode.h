#pragma once

#include "nq-browse-cursor.h"

#define NQ_TYPE_BROWSE_MODE (nq_browse_mode_get_type ())

typedef enum
{
  NQ_BROWSE_FIRST,
  NQ_BROWSE_PREVIOUS,
  NQ_BROWSE_NEXT,
  NQ_BROWSE_LAST,
  NQ_BROWSE_RANDOM,
} NqBrowseMove;

/**
 * NqBrowseMode:
 *
 * The solutions of one size, in lexicographic order, with none stored but those
 * near the view. Its pins and its `distinct` property narrow the list, and
 * `shade-by-use` shows how its solutions spread over the board.
 */
G_DECLARE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ, BROWSE_MODE, NqMode)

NqCounter *nq_browse_mode_get_counter (NqBrowseMode *self);
NqSolutionCache *nq_browse_mode_get_cache (NqBrowseMode *self);

/* These need the mode to be usable. */
NqSelection nq_browse_mode_get_selection (NqBrowseMode *self);
const NqBrowseCursor *nq_browse_mode_get_cursor (NqBrowseMode *self);
NqTotal nq_browse_mode_get_total (NqBrowseMode *self, gboolean distinct);
NqBoard *nq_browse_mode_dup_shown_solution (NqBrowseMode *self);

const NqQuery *nq_browse_mode_get_slow_query (NqBrowseMode *self);
gboolean nq_browse_mode_can_go (NqBrowseMode *self, NqBrowseMove move);
gboolean nq_browse_mode_can_count (NqBrowseMode *self);
gboolean nq_browse_mode_has_pins (NqBrowseMode *self);

void nq_browse_mode_go (NqBrowseMode *self, NqBrowseMove move);
void nq_browse_mode_step (NqBrowseMode *self, gint64 n_steps);
void nq_browse_mode_go_to_number (NqBrowseMode *self, guint64 number);
void nq_browse_mode_go_to_slot (NqBrowseMode *self, gint64 slot);
void nq_browse_mode_show_image (NqBrowseMode *self, NqSymmetry symmetry);
void nq_browse_mode_find (NqBrowseMode *self, const NqBoard *solved);
void nq_browse_mode_count (NqBrowseMode *self);
void nq_browse_mode_clear_pins (NqBrowseMode *self);
