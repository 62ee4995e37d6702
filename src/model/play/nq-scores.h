#pragma once

#include <glib-object.h>

#include "nq-score.h"

#define NQ_TYPE_SCORES (nq_scores_get_type ())

G_DECLARE_FINAL_TYPE (NqScores, nq_scores, NQ, SCORES, GObject)

void nq_scores_begin (NqScores *self, NqPuzzleId id);
void nq_scores_follow (NqScores *self, NqPuzzleId id, gboolean is_played);
void nq_scores_add_hint (NqScores *self);
void nq_scores_end (NqScores *self, NqEnding ending);
gboolean nq_scores_is_timing (NqScores *self);
const NqScore *nq_scores_get_current (NqScores *self);
const NqScore *nq_scores_get_best (NqScores *self);

void nq_scores_copy (NqScores *self, GArray *scores);
void nq_scores_restore (NqScores *self, const GArray *scores);
