#pragma once

#include "nq-search.h"

/**
 * NqTimeline:
 *
 * The steps that a search has taken so far, kept as a bounded number of
 * checkpoints. Any step is reached by advancing a copy of the one before it.
 */
typedef struct _NqTimeline NqTimeline;

#define NQ_MAX_CHECKPOINTS 2048

NqTimeline *nq_timeline_new (NqSearchOptions options);
void nq_timeline_free (NqTimeline *self);

void nq_timeline_record (NqTimeline *self, const NqSearch *search);
void nq_timeline_set_extra_checkpoint (NqTimeline *self, const NqSearch *search);

const NqSearch *nq_timeline_get_furthest (const NqTimeline *self);
const NqSearch *nq_timeline_find_step (const NqTimeline *self, guint64 step);
const NqSearch *nq_timeline_find_node (const NqTimeline *self, const NqNodeAddress *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTimeline, nq_timeline_free)
