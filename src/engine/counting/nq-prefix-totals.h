#pragma once

#include "nq-keys.h"
#include "nq-selection.h"

#define NQ_PREFIX_ROWS 3
#define NQ_PREFIX_ROW_BITS 5
#define NQ_N_PREFIXES (1 << NQ_PREFIX_ROWS * NQ_PREFIX_ROW_BITS)

/**
 * NqPrefixTotals:
 * @credits: by prefix; with those of its mirror image, eight times its solutions
 *
 * How many solutions of an empty board begin with each way to fill the first three rows.
 * It is filled in by the count of nq_count_new_for_prefixes().
 */
typedef struct
{
  guint size;
  guint64 credits[NQ_N_PREFIXES];
} NqPrefixTotals;

NqPrefixTotals *nq_prefix_totals_new (guint size);
NqKey nq_prefix_mark_square (guint size, NqSquare square);
void nq_prefix_totals_add (NqPrefixTotals *self, const NqPrefixTotals *part);

gboolean nq_prefix_totals_can_answer (NqSelection selection);
guint64 nq_prefix_totals_get (const NqPrefixTotals *self, NqBoard *pins);

/* Credits the four edges of the solution whose halves have these marks. */
static inline void
nq_prefix_totals_credit (NqPrefixTotals *self, NqKey half, NqKey other_half, guint weight)
{
  guint32 sides = half.words[NQ_WORD_SIDES] | other_half.words[NQ_WORD_SIDES];

  self->credits[half.words[NQ_WORD_HIGH] >> 16] += weight;
  self->credits[other_half.words[NQ_WORD_HIGH] >> 16] += weight;
  self->credits[sides & 0xFFFF] += weight;
  self->credits[sides >> 16] += weight;
}
