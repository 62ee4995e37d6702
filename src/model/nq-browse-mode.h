#pragma once

#include "nq-mode.h"
#include "nq-narrate-browse.h"

#define NQ_TYPE_BROWSE_MODE (nq_browse_mode_get_type ())

typedef enum
{
  NQ_BROWSE_FIRST,
  NQ_BROWSE_PREVIOUS,
  NQ_BROWSE_NEXT,
  NQ_BROWSE_LAST,
} NqBrowseMove;

/**
 * NqBrowseMode:
 *
 * All solutions, in lexicographic order. It holds only the one on screen, and
 * searches for its neighbours; no move waits for the total.
 */
G_DECLARE_FINAL_TYPE (NqBrowseMode, nq_browse_mode, NQ, BROWSE_MODE, NqMode)

gboolean nq_browse_mode_can_go (NqBrowseMode *self, NqBrowseMove move);
void nq_browse_mode_go (NqBrowseMode *self, NqBrowseMove move);

gboolean nq_browse_mode_can_count (NqBrowseMode *self);
void nq_browse_mode_count (NqBrowseMode *self);

NqRank nq_browse_mode_get_rank (NqBrowseMode *self);
NqTotal nq_browse_mode_get_total (NqBrowseMode *self);
