#pragma once

#include "nq-mode.h"
#include "nq-speeds.h"
#include "nq-tree.h"

/**
 * NqActivity:
 * @NQ_ACTIVITY_SEEKING: on the way to a distant step
 * @NQ_ACTIVITY_WATCHING: going forward at a set speed
 * @NQ_ACTIVITY_SOLVING: going on from the furthest step, as fast as it can
 */
typedef enum
{
  NQ_ACTIVITY_NONE,
  NQ_ACTIVITY_SEEKING,
  NQ_ACTIVITY_WATCHING,
  NQ_ACTIVITY_SOLVING,
} NqActivity;

typedef struct _NqPlayback NqPlayback;

NqPlayback *nq_playback_new (NqSearchOptions options, NqChangedFunc changed, gpointer owner);
void nq_playback_free (NqPlayback *self);

void nq_playback_solve (NqPlayback *self);
void nq_playback_find_next_solution (NqPlayback *self);
void nq_playback_find_all_solutions (NqPlayback *self);
void nq_playback_step (NqPlayback *self, NqStepFilter filter, gboolean forward);
void nq_playback_watch (NqPlayback *self, guint speed);
void nq_playback_seek (NqPlayback *self, guint64 step);
void nq_playback_seek_node (NqPlayback *self, const NqTree *tree, guint index);
void nq_playback_stop (NqPlayback *self);

NqActivity nq_playback_get_activity (const NqPlayback *self);
const NqSearch *nq_playback_get_search (const NqPlayback *self);
const NqSearch *nq_playback_get_furthest (const NqPlayback *self);
const NqSearch *nq_playback_find_before (const NqPlayback *self, guint64 step);
guint64 nq_playback_get_position (const NqPlayback *self);
