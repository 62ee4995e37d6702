/* What the files of the reader offer one another. Other code needs only nq-reader.h. */

#pragma once

#include "nq-cells.h"
#include "nq-reading.h"

/* A text's rows of cells, as they pass from the line and bracket readers to the others. */

/**
 * NqRowKind:
 *
 * The form that a row is sure to be part of, if it shows that on its own.
 */
typedef enum
{
  NQ_ROW_KIND_UNSURE,
  NQ_ROW_KIND_GRID,
  NQ_ROW_KIND_MATRIX,
  NQ_ROW_KIND_LIST,
  NQ_ROW_KIND_PAIR,
  NQ_ROW_KIND_SQUARES,
} NqRowKind;

/**
 * NqRecordKind:
 * @NQ_RECORD_NAMED: as in "row 1, column 2"
 * @NQ_RECORD_ASSIGNED: as in "q1 = 2", which on its own could be about anything
 */
typedef enum
{
  NQ_RECORD_NONE,
  NQ_RECORD_NAMED,
  NQ_RECORD_ASSIGNED,
} NqRecordKind;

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
 * @ends_line: it is the last of several on its line
 * @barred: its line has bars
 * @parted: it has a semicolon or a bar, which may part two lists
 * @kind: an #NqRowKind
 * @record: an #NqRecordKind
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
  guint8 ends_line;
  guint8 barred;
  guint8 parted;
  guint8 kind;
  guint8 record;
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

/* Returns NULL if it has none. */
static inline NqRow *
nq_block_get_last_row (const NqBlock *self)
{
  return self->rows->len > 0 ? nq_block_get_row (self, self->rows->len - 1) : NULL;
}

static inline const NqCell *
nq_block_get_cells (const NqBlock *self, const NqRow *row)
{
  return &g_array_index (self->cells, NqCell, row->start);
}

/* How long a block was, so that rows which turn out to be prose can be dropped again. */
typedef struct
{
  guint n_rows;
  guint n_cells;
} NqBlockLength;

static inline NqBlockLength
nq_block_get_length (const NqBlock *self)
{
  return (NqBlockLength){ self->rows->len, self->cells->len };
}

static inline void
nq_block_truncate (const NqBlock *self, NqBlockLength length)
{
  g_array_set_size (self->rows, length.n_rows);
  g_array_set_size (self->cells, length.n_cells);
}

static inline void
nq_block_empty (const NqBlock *self)
{
  nq_block_truncate (self, (NqBlockLength){ 0 });
}

/**
 * NqRowContents:
 * @n_marks: queens, crosses and the symbols that could be either
 * @counts_up: from 0 or 1, as the numbers over a grid's columns do
 */
typedef struct
{
  guint n_numbers;
  guint n_ones;
  guint n_above_one;
  guint n_queens;
  guint n_marks;
  guint n_empty;
  NqCell largest;
  gboolean counts_up;
} NqRowContents;

NqRowContents nq_block_survey_row (const NqBlock *self, const NqRow *row);
gboolean nq_block_is_permutation (const NqBlock *self, const NqRow *row);
void nq_block_classify_row (const NqBlock *self, NqRow *row);
gboolean nq_rows_are_of_a_kind (const NqRow *last, const NqRow *next);

void nq_unwrap_lines (char *text, NqPacer *pacer);
gboolean nq_flatten_objects (char *text, NqPacer *pacer, GError **error);

/**
 * NqRecords:
 * @row: named, and waiting for its column; or −1, as the next three may be
 * @index: of a variable whose value is on the next line
 *
 * The part of a record that has been read so far.
 */
typedef struct
{
  NqCell row;
  NqCell column;
  NqCell index;
  NqCell second_index;
  gboolean is_among_records;
} NqRecords;

#define NQ_NO_RECORDS ((NqRecords){ -1, -1, -1, -1 })

gboolean nq_is_broken_record (NqSpan line, NqPacer *pacer);
gboolean nq_read_records (NqRecords *self, NqSpan line, guint number, const NqBlock *block);
void
nq_block_add_record (const NqBlock *self, NqCell row, NqCell column, guint line, NqRecordKind kind);
gboolean nq_is_row_word (NqSpan word);
gboolean nq_is_column_word (NqSpan word);
guint nq_read_table (NqSpan line, NqTextPosition *position, guint size, const NqBlock *block);

gboolean nq_search_prose (NqSpan text, gunichar queen, guint line, const NqBlock *block);
gboolean nq_finish_reading (NqReading *reading, GError **error);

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
gboolean nq_is_border (NqSpan text, guint *n_columns);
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

gboolean nq_read_pair_boards (const NqBlock *block,
                              NqReadingHints hints,
                              NqReading *reading,
                              GError **error);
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
  GArray *lists;
  GArray *entries;
  guint n_doubtful;
} NqListReader;

NqListReader nq_list_reader_new (NqReading *reading);
void nq_list_reader_clear (NqListReader *self);

gboolean nq_list_reader_add (NqListReader *self, const NqBlock *block, guint size, GError **error);
gboolean nq_list_reader_finish (NqListReader *self, GError **error);

gboolean nq_scan_text (const char *text, NqReading *reading, GError **error);
