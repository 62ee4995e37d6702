#pragma once

#include "nq-mode.h"
#include "nq-narrate-hint.h"

typedef struct _NqHintFinder NqHintFinder;

NqHintFinder *
nq_hint_finder_new (NqChangedFunc answered, NqChangedFunc taking_long, gpointer owner);
void nq_hint_finder_free (NqHintFinder *self);

void nq_hint_finder_ask (NqHintFinder *self, NqBoard *board);
void nq_hint_finder_forget (NqHintFinder *self);

gboolean nq_hint_finder_is_thinking (const NqHintFinder *self);
const NqHint *nq_hint_finder_get_hint (const NqHintFinder *self);
