#pragma once

#include "nq-selection.h"

/**
 * NqDivision:
 * @NQ_DIVISION_ROWS: that of the join, the frontier and the symmetric searches
 * @NQ_DIVISION_COLOURS: that of counting by colours
 *
 * The rules that divide a count into units. Stored checkpoints and shards have these numbers, and
 * depend on what each unit holds. So any change to that needs a new one, and the old must stay.
 */
typedef enum
{
  NQ_DIVISION_ROWS = 1,
  NQ_DIVISION_COLOURS,
} NqDivision;

/* No smaller board is counted by colours unless that is asked for. */
#define NQ_SMALLEST_COLOURED 17

gboolean nq_selection_is_countable (NqSelection selection);
gboolean nq_selection_lists_families (NqSelection selection);
gboolean nq_pins_suit_join (const NqBoard *pins);
gboolean nq_selection_has_division (NqSelection selection, guint64 division);
NqDivision nq_selection_choose_division (NqSelection selection);
NqDivision nq_selection_choose_division_to_reach (NqSelection selection, guint64 n_wanted);
gboolean nq_selection_prefers_prefixes (NqSelection selection, guint64 number);

double nq_selection_estimate_counting (NqSelection selection);
double nq_selection_estimate_uses (NqSelection selection);
double nq_selection_estimate_numbering (NqSelection selection);
double nq_estimate_prefixes (guint size);
