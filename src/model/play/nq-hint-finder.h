#pragma once

#include "nq-job.h"
#include "nq-mode.h"
#include "nq-narrate-hint.h"

/**
 * NqHintFinder:
 * @job: (nullable): runs while it is at work
 * @hint: (nullable): the answer, once there is one
 *
 * Begin with the first three fields set and the rest zeroed, and keep it in one place.
 */
typedef struct
{
  NqChangedFunc answered;
  NqChangedFunc taking_long;
  gpointer owner;

  NqJob *job;
  NqHint *hint;

  /*< private >*/
  guint slow_id;
  NqBoard *goal;
} NqHintFinder;

void nq_hint_finder_clear (NqHintFinder *self);

void nq_hint_finder_ask (NqHintFinder *self, NqBoard *board);
void nq_hint_finder_forget (NqHintFinder *self);
