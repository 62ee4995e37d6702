#pragma once

#include "nq-queen-class.h"

/* The sets of 7 lines out of 14. */
#define NQ_MOST_RANKS 3432

/**
 * NqLineOrder:
 * @NQ_ORDER_NONE: all sets tie, and come after any set of another order
 * @NQ_ORDER_COMPLEMENT: a set ties with its complement
 * @NQ_ORDER_REVERSED_COMPLEMENT: the same, and each comes where its reverse does in that order
 * @NQ_ORDER_REVERSE: a set ties with its reverse
 */
typedef enum
{
  NQ_ORDER_NONE,
  NQ_ORDER_COMPLEMENT,
  NQ_ORDER_REVERSED_COMPLEMENT,
  NQ_ORDER_REVERSE,
} NqLineOrder;

/**
 * NqLineSets:
 * @sets: by their size, and then in order
 * @starts: for each size, where its sets begin
 * @ranks: by set: its place among those of its size
 * @reverses: by set: its mirror image, if no line is missing from @all
 *
 * All sets of some even lines of the board, or of some odd ones.
 */
typedef struct
{
  guint32 all;
  NqLineOrder order;
  guint16 *sets;
  guint starts[NQ_MOST_LINES + 2];
  guint16 *ranks;
  guint16 *reverses;
} NqLineSets;

void nq_line_sets_init (NqLineSets *self, guint32 all, NqLineOrder order);
void nq_line_sets_clear (NqLineSets *self);

guint32 nq_line_sets_get_order (const NqLineSets *self, guint32 set);
guint nq_line_sets_count_before (const NqLineSets *self, guint n_lines, guint32 order);

static inline guint
nq_line_sets_count (const NqLineSets *self, guint n_lines)
{
  return n_lines <= NQ_MOST_LINES ? self->starts[n_lines + 1] - self->starts[n_lines] : 0;
}

static inline guint32
nq_line_sets_get (const NqLineSets *self, guint n_lines, guint rank)
{
  return self->sets[self->starts[n_lines] + rank];
}
