#pragma once

#include "nq-board.h"
#include "nq-limits.h"

/**
 * NqSelection:
 * @pins: borrowed; of a size up to %NQ_MAX_BROWSE_SIZE
 * @distinct: whether only the first member of each family is meant
 * @symmetric: whether only those are meant that a half turn leaves the same
 * @quarter: whether, of those, only the ones are meant that a quarter turn does too
 *
 * The solutions that keep the queens of @pins and avoid its crosses.
 */
typedef struct
{
  NqBoard *pins;
  gboolean distinct;
  gboolean symmetric;
  gboolean quarter;
} NqSelection;

/* The selections that Browse offers. */
typedef enum
{
  NQ_SUBSET_ALL,
  NQ_SUBSET_DISTINCT,
  NQ_SUBSET_SYMMETRIC,
  NQ_SUBSET_QUARTER,
} NqSubset;

#define NQ_N_SUBSETS 4

static inline NqSubset
nq_selection_get_subset (NqSelection self)
{
  if (self.distinct)
    return NQ_SUBSET_DISTINCT;
  if (self.quarter)
    return NQ_SUBSET_QUARTER;

  return self.symmetric ? NQ_SUBSET_SYMMETRIC : NQ_SUBSET_ALL;
}

static inline NqSelection
nq_select_subset (NqBoard *pins, NqSubset subset)
{
  return (NqSelection){ pins, subset == NQ_SUBSET_DISTINCT, subset >= NQ_SUBSET_SYMMETRIC,
                        subset == NQ_SUBSET_QUARTER };
}

static inline NqSelection
nq_selection_with_pins (NqSelection self, NqBoard *pins)
{
  self.pins = pins;

  return self;
}

/**
 * NqOrigin:
 * @NQ_ORIGIN_FIRST: slot 0 is the first solution
 * @NQ_ORIGIN_END: slot −1 is the last, which can be reached before the total is known
 * @NQ_ORIGIN_UNKNOWN: slots only tell neighbours apart
 */
typedef enum
{
  NQ_ORIGIN_FIRST,
  NQ_ORIGIN_END,
  NQ_ORIGIN_UNKNOWN,
} NqOrigin;

/**
 * NqRank:
 *
 * A solution's place in a list, as far as it is known.
 */
typedef struct
{
  NqOrigin origin;
  gint64 slot;
} NqRank;

/**
 * NqTotalState:
 * @NQ_TOTAL_PUBLISHED: taken from the literature, not counted here
 */
typedef enum
{
  NQ_TOTAL_UNKNOWN,
  NQ_TOTAL_PUBLISHED,
  NQ_TOTAL_COUNTED,
} NqTotalState;

typedef struct
{
  NqTotalState state;
  guint64 value;
} NqTotal;

gboolean nq_selection_contains (NqSelection self, NqBoard *solution);
NqBoard *nq_selection_dup_key (NqSelection self);
void nq_board_mask_rows (const NqBoard *pins, guint32 allowed[NQ_MAX_BROWSE_SIZE]);
void nq_selection_mask_rows (NqSelection self, guint32 allowed[NQ_MAX_BROWSE_SIZE]);
