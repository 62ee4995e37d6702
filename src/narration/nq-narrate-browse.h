#pragma once

#include "nq-selection.h"
#include "nq-symmetry.h"

char *nq_narrate_rank (NqRank rank, NqTotal total, NqSelection selection);
char *nq_narrate_symmetry (const NqBoard *solution, NqSelection selection);
const char *nq_subset_get_title (NqSubset subset);
char *nq_symmetry_dup_caption (NqSymmetry symmetry);
char *nq_narrate_image (NqSymmetry symmetry);
char *nq_narrate_list_title (NqSelection selection);
char *nq_narrate_empty_list (NqSelection selection);
char *nq_narrate_pins (const NqBoard *pins);
char *nq_narrate_past_last (guint64 number, NqTotal total);
char *nq_narrate_seek (gboolean running);
char *nq_narrate_counting_time (double seconds);
char *nq_narrate_progress (double fraction, gint64 microseconds);

const char *nq_symmetry_get_title (NqSymmetry symmetry);
