#pragma once

#include "nq-format.h"

/**
 * NqWriter:
 * @format: (nullable): a text format, or %NULL for the default
 * @progress: is told whenever the text has grown past %NQ_WRITER_CHUNK_BYTES. It may write the
 *   text out and empty it, so that a huge board need not be in memory twice. If it gives up,
 *   the rest of the board is left out
 *
 * Writes boards one after another so that they read back the same. Leave the
 * private fields zero.
 */
typedef struct
{
  const NqFormat *format;
  NqProgress progress;

  /*< private >*/
  gboolean started;
  gboolean gap_needed;
} NqWriter;

void nq_writer_append (NqWriter *self, const NqBoard *board, GString *text);
