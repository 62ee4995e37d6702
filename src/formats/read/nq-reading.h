#pragma once

#include "nq-board.h"
#include "nq-error.h"
#include "nq-run.h"

/* In algebraic notation. */
#define NQ_MOST_FILES 26

/* The ways in which a text can give a board. */
typedef enum
{
  NQ_FORM_GRID,
  NQ_FORM_MATRIX,
  NQ_FORM_LIST,
  NQ_FORM_PAIRS,
  NQ_FORM_SQUARES,
  NQ_FORM_FEN,
  NQ_FORM_ESSENCE,
  NQ_FORM_JSON,
} NqForm;

#define NQ_N_FORMS 8

/* What the numbers of a list or of pairs count from. */
typedef enum
{
  NQ_BASE_UNSTATED,
  NQ_BASE_ZERO,
  NQ_BASE_ONE,
} NqBase;

/* What the user says about a text. All zeros leaves it to the text. */
typedef struct
{
  NqBase base;
  NqFill fill;    /* NQ_FILL_ROWS if a list gives a column for each row, and a pair its row first */
  guint size;     /* or 0 */
  gunichar queen; /* the one symbol that is a queen, or 0 */
} NqReadingHints;

/* Bytes of a decoded text. */
typedef struct
{
  guint32 start;
  guint32 end;
} NqSpan;

typedef enum
{
  NQ_PART_BOARD,
  NQ_PART_STEP,
  NQ_PART_SIZE,
  NQ_PART_CLAIM,
} NqPartKind;

#define NQ_N_PART_KINDS 4

/* A piece of the text, and what it was read as. */
typedef struct
{
  NqPartKind kind;
  NqSpan span;
} NqPart;

/* Where a board came from. */
typedef struct
{
  NqSpan span;
  guint size_in_force; /* as asked for or stated there, or 0 */
  guint own_size;      /* that it would have with nothing around it, or 0 */
  gboolean is_answer;  /* and not a step of a search, or a board that is only shown again */
} NqSource;

/* A total that the text offers. One of 0 that is put in words is a denial. */
typedef struct
{
  NqSpan span;
  guint size; /* 0 if nothing tells it */
  guint64 total;
  gboolean is_denial;
  gboolean of_distinct; /* which may mean families, or all */
  gboolean is_weak;     /* the number could count something else */
} NqClaim;

/* All that was found in a text. Each array is in the order of the text. Once it is made it
 * never changes, so threads share it. */
typedef struct
{
  char *text; /* decoded */
  NqReadingHints hints;

  GPtrArray *boards; /* NqBoard */
  GArray *sources;   /* NqSource, one for each board */
  GPtrArray *runs;   /* NqRun; the origin of a move is its place in the text */
  GArray *claims;    /* NqClaim */
  GArray *parts;     /* NqPart */

  gboolean has_form[NQ_N_FORMS];
  NqBase list_base;
  NqBase pair_base;
  guint n_skipped_lines; /* that have words or numbers, and no part */
} NqReading;

NqReading *nq_reading_new (char *text, NqReadingHints hints);
NqReading *nq_reading_ref (NqReading *self);
void nq_reading_unref (NqReading *self);

guint nq_reading_get_common_size (const NqReading *self);
guint nq_size_of_algebraic (guint n_squares, guint32 largest_coordinate);

guint nq_find_line (const char *text, guint32 offset);
gboolean nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_unref)
