#pragma once

#include "nq-job.h"
#include "nq-mode.h"
#include "nq-narrate-hint.h"

/**
 * NqHintFinder:
 * @job: (nullable): runs while it is at work
 * @outlook: the last answer
 * @hint: (nullable): the rest of it, if that was asked for
 *
 * Begin with the first three fields set and the rest zeroed, and keep it in one place.
 */
typedef struct
{
  NqChangedFunc answered;
  NqChangedFunc taking_long;
  gpointer owner;

  NqJob *job;
  NqOutlook outlook;
  NqHint *hint;

  /*< private >*/
  gboolean only_outlook;
  guint slow_id;
  NqBoard *goal;
} NqHintFinder;

void nq_hint_finder_clear (NqHintFinder *self);

void nq_hint_finder_ask (NqHintFinder *self, NqBoard *board, gboolean only_outlook);
void nq_hint_finder_forget (NqHintFinder *self);
