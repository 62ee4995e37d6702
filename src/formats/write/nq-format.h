#pragma once

#include "nq-board.h"
#include "nq-progress.h"

/* Pictures are written by the render layer, which tells them apart by this. */
typedef enum
{
  NQ_PICTURE_NONE,
  NQ_PICTURE_SVG,
  NQ_PICTURE_PNG,
  NQ_PICTURE_PDF,
} NqPictureKind;

/* A format's writer reports its progress whenever the text is at least this long. */
#define NQ_WRITER_CHUNK_BYTES 65536

/**
 * NqFormat:
 * @id: its name on the command line and in actions
 * @name: for a menu; untranslated, and with a mnemonic unless it is a picture
 * @endings: those of file names that pick it, without the dot, and then %NULL
 * @holds_crosses: whether it can show crossed-out squares
 * @draws_squares: it writes every square, and so takes sizes only up to %NQ_MAX_GRID_SIZE
 * @find_loss: (nullable): a translated sentence if the board would not read back for any other
 *   reason, or else %NULL
 * @needs_blank_line: (nullable): whether the board would be read as part of its neighbours
 *   unless blank lines set it apart
 * @append: writes the board and ends the line. %NULL for a picture
 *
 * A way to write a board. Where a function takes a %NULL format, that is the default: a grid for
 * a small board and a list for a large one, or JSON where a list cannot hold it.
 */
typedef struct
{
  const char *id;
  const char *name;
  const char *endings[4];
  NqPictureKind picture;

  gboolean holds_crosses;
  gboolean draws_squares;
  const char *(*find_loss) (const NqBoard *board);
  gboolean (*needs_blank_line) (const NqBoard *board);
  void (*append) (GString *text, const NqBoard *board, NqProgress progress);
} NqFormat;

extern const NqFormat nq_format_grid;
extern const NqFormat nq_format_matrix;
extern const NqFormat nq_format_list;
extern const NqFormat nq_format_json;
extern const NqFormat nq_format_svg;
extern const NqFormat nq_format_png;
extern const NqFormat nq_format_pdf;

/* For tables. No board is written in it. */
extern const NqFormat nq_format_csv;

/* All of them, in the order in which they are offered, and then %NULL. */
extern const NqFormat *const nq_formats[];

const NqFormat *nq_format_find (const char *id);
const NqFormat *nq_format_find_for_path (const NqFormat *const *formats, const char *path);
gboolean nq_format_fits_path (const NqFormat *self, const char *path, GError **error);
gboolean nq_format_can_hold (const NqFormat *self, const NqBoard *board, GError **error);

static inline gboolean
nq_format_is_picture (const NqFormat *self)
{
  return self != NULL && self->picture != NQ_PICTURE_NONE;
}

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
