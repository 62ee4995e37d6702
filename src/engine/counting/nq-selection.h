#pragma once

#include "nq-board.h"
#include "nq-limits.h"

/**
 * NqSelection:
 * @pins: borrowed; of a size up to %NQ_MAX_BROWSE_SIZE
 * @distinct: whether only the first member of each family is meant
 *
 * The solutions that keep the queens of @pins and avoid its crosses.
 */
typedef struct
{
  NqBoard *pins;
  gboolean distinct;
} NqSelection;

gboolean nq_selection_contains (NqSelection self, NqBoard *solution);
void nq_board_mask_rows (const NqBoard *pins, guint32 allowed[NQ_MAX_BROWSE_SIZE]);
