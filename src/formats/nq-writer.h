#pragma once

#include "nq-board.h"

/**
 * NqFormat:
 * @NQ_FORMAT_DEFAULT: a grid for a small board and a list for a large one, or
 *   JSON where that cannot hold the board
 *
 * The text formats of docs/formats.md.
 */
typedef enum
{
  NQ_FORMAT_DEFAULT,
  NQ_FORMAT_GRID,
  NQ_FORMAT_MATRIX,
  NQ_FORMAT_LIST,
  NQ_FORMAT_JSON,
} NqFormat;

gboolean nq_format_from_name (const char *name, NqFormat *format);
gboolean nq_format_can_hold (NqFormat format, const NqBoard *board, GError **error);

#define NQ_WRITER_CHUNK_BYTES 65536

/**
 * NqWriter:
 * @drain: (nullable): is called whenever the text has grown past a chunk, so that a
 *   huge board need not be in memory twice. It may empty the text, and returns
 *   %FALSE to have the rest of the board left out
 *
 * Writes boards one after another so that they read back the same. Leave the
 * private fields zero.
 */
typedef struct
{
  NqFormat format;
  gboolean (*drain) (gpointer data);
  gpointer drain_data;

  /*< private >*/
  gboolean started;
  gboolean gap_needed;
} NqWriter;

void nq_writer_append (NqWriter *self, const NqBoard *board, GString *text);

char *nq_board_to_text (const NqBoard *board, NqFormat format);
