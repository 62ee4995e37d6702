#pragma once

#include "nq-board.h"

/**
 * NqFormat:
 * @NQ_FORMAT_DEFAULT: a grid for a small board and a list for a large one, or
 *   JSON where that cannot hold the board
 *
 * The formats of docs/formats.md. The last three are pictures, which the render layer writes.
 */
typedef enum
{
  NQ_FORMAT_DEFAULT,
  NQ_FORMAT_GRID,
  NQ_FORMAT_MATRIX,
  NQ_FORMAT_LIST,
  NQ_FORMAT_JSON,
  NQ_FORMAT_FEN,
  NQ_FORMAT_SQUARES,
  NQ_FORMAT_SVG,
  NQ_FORMAT_PNG,
  NQ_FORMAT_PDF,
} NqFormat;

gboolean nq_format_from_name (const char *name, NqFormat *format);
gboolean nq_format_from_path (const char *path, NqFormat *format);
const char *nq_format_get_name (NqFormat format);
gboolean nq_format_is_picture (NqFormat format);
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
