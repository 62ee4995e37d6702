/* What the files of the reader offer one another. Other code needs only nq-reader.h. */

#pragma once

#include "nq-cells.h"
#include "nq-reading.h"

/* A text's rows of cells, as they pass from the line and bracket readers to the others. */

/**
 * NqRow:
 * @line: its number in the text, from 1
 * @start: where its cells begin in the block's
 * @indent: the white space before it, in characters
 * @before_gap: how many cells come before a gap that is wider than the others, or 0
 * @lone_number: if the row is nothing but digits, their value; its cells are the digits. Else −1
 * @optional: it could as well be a rule, or a spreadsheet's empty row
 * @after_blank_line: which may part two boards, or only space one out
 * @ends_block: it is the last row inside an outer pair of brackets
 *
 * The cells of one line, or of one pair of brackets.
 */
typedef struct
{
  guint line;
  guint start;
  guint length;
  guint indent;
  guint before_gap;
  NqCell lone_number;
  guint8 bracketed;
  guint8 optional;
  guint8 after_blank_line;
  guint8 ends_block;
} NqRow;

/**
 * NqBlock:
 * @rows: (element-type NqRow)
 * @cells: (element-type NqCell)
 * @pacer: counts the work that is done on them
 *
 * Rows that belong together: a board or a few, drawn or listed.
 */
typedef struct
{
  GArray *rows;
  GArray *cells;
  NqPacer *pacer;
} NqBlock;

static inline NqRow *
nq_block_get_row (const NqBlock *self, guint index)
{
  return &g_array_index (self->rows, NqRow, index);
}

static inline const NqCell *
nq_block_get_cells (const NqBlock *self, const NqRow *row)
{
  return &g_array_index (self->cells, NqCell, row->start);
}

char *nq_decode_text (const char *bytes, gsize length, NqPacer *pacer, GError **error);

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

/**
 * NqBrackets:
 * @block: gets a row for each innermost pair of brackets, and for each string of squares
 * @size: the value of a key "n" or "size", or 0
 * @is_prose: the brackets hold words, so @block is as it was
 */
typedef struct
{
  NqBlock block;
  gunichar queen;
  guint size;
  gboolean is_prose;
} NqBrackets;

gboolean nq_read_brackets (NqBrackets *self, NqTextPosition *position, GError **error);
gboolean nq_check_bracket_depth (guint depth, guint line, GError **error);

gboolean nq_json_board_starts_at (const char *text, NqPacer *pacer);
gboolean nq_json_read_boards (NqTextPosition *position, NqReading *reading, GError **error);

gboolean nq_block_is_drawn (const NqBlock *block, NqReadingHints hints);
gboolean nq_block_has_whole_grids (const NqBlock *block);
gboolean nq_read_grids (const NqBlock *block, NqReading *reading, GError **error);
gboolean nq_read_grid_symbols (const NqBlock *grid,
                               NqSquare corner,
                               guint size,
                               NqReading *reading,
                               GError **error);

gboolean nq_block_is_pairs (const NqBlock *block);
gboolean nq_block_is_algebraic (const NqBlock *block);

GArray *nq_read_pairs (const NqBlock *block, NqReadingHints *hints, GError **error);
gboolean nq_read_algebraic (const NqBlock *block, guint size, NqReading *reading, GError **error);
gboolean
nq_read_fen (NqSpan line, guint number, NqReading *reading, gboolean *found, GError **error);

/**
 * NqListReader:
 * @reading: receives the boards
 *
 * Gathers the lists of a text. They become boards only at its end, because any
 * one of them can show what all of them count from.
 */
typedef struct
{
  NqReading *reading;
  GArray *lists; /* its owner frees both arrays */
  GArray *entries;
  guint n_doubtful;
} NqListReader;

NqListReader nq_list_reader_new (NqReading *reading);

gboolean nq_list_reader_add (NqListReader *self, const NqBlock *block, GError **error);
gboolean nq_list_reader_finish (NqListReader *self, GError **error);
