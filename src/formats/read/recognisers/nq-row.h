#pragma once

#include "nq-cells.h"

/* The ways in which a line may be cut into cells. */
typedef enum
{
  NQ_SPLIT_SPACED,   /* at blanks, brackets and separators; two separators enclose a blank cell */
  NQ_SPLIT_PACKED,   /* at each character */
  NQ_SPLIT_TABBED,   /* as the first, with tabs for separators */
  NQ_SPLIT_NUMBERED, /* as the first, with “Q 3” for one cell */
} NqSplit;

/* The longest part of a line that has no prose. */
typedef struct
{
  int first; /* offsets of tokens */
  int end;
  int line_end;
  gboolean has_words_before;
  gboolean has_words_after;
  gboolean has_bars;
  guint n_cells;
} NqRow;

NqRow nq_split_row (NqTokens *at, int line_start, NqSplit split, GArray *cells);
