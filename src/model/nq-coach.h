#pragma once

#include "nq-mode.h"
#include "nq-narrate-hint.h"

/**
 * NqCoach:
 *
 * Works out the hint for one position at a time, in a job, and keeps the
 * solution that its hints lead to.
 */
typedef struct _NqCoach NqCoach;

NqCoach *nq_coach_new (NqChangedFunc answered, NqChangedFunc taking_long, gpointer owner);
void nq_coach_free (NqCoach *self);

void nq_coach_ask (NqCoach *self, NqBoard *board);
void nq_coach_forget (NqCoach *self);

gboolean nq_coach_is_thinking (const NqCoach *self);
const NqHint *nq_coach_get_hint (const NqCoach *self);
