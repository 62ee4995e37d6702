#pragma once

#include "nq-rows.h"

/**
 * NqLineKind:
 * @NQ_LINE_KIND_BORDER: a rule, or a grid's column letters; it neither adds to a board nor ends one
 */
typedef enum
{
  NQ_LINE_KIND_BLANK,
  NQ_LINE_KIND_BORDER,
  NQ_LINE_KIND_PROSE,
  NQ_LINE_KIND_CELLS,
} NqLineKind;

const char *nq_skip_label (NqSpan line, NqPacer *pacer);
gboolean nq_is_row_of_boxes (NqSpan text, NqPacer *pacer);
gboolean nq_read_line (NqSpan line,
                       gunichar queen,
                       const NqBlock *block,
                       NqRow *row,
                       NqLineKind *kind,
                       GError **error);
gboolean nq_check_row_length (const NqRow *row, GError **error);
