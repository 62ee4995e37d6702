#pragma once

#include "nq-board.h"
#include "nq-error.h"
#include "nq-progress.h"

/**
 * NqForm:
 *
 * The ways in which a text can give a board.
 */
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

/**
 * NqBase:
 *
 * What the numbers of a list or of pairs count from.
 */
typedef enum
{
  NQ_BASE_UNSTATED,
  NQ_BASE_ZERO,
  NQ_BASE_ONE,
} NqBase;

/**
 * NqReadingHints:
 * @fill: %NQ_FILL_ROWS if a list gives a column for each row, and a pair its row first
 * @size: or 0
 * @queen: the one symbol that is a queen, or 0
 *
 * What the user says about a text. All zeros leaves it to the text.
 */
typedef struct
{
  NqBase base;
  NqFill fill;
  guint size;
  gunichar queen;
} NqReadingHints;

/**
 * NqSource:
 * @is_fragment: it is so small, or has so few queens, that it may be part of something else
 *
 * Where a board came from.
 */
typedef struct
{
  NqForm form;
  guint line;
  gboolean is_fragment;
} NqSource;

/**
 * NqReading:
 * @boards: (element-type NqBoard): in the order of the text
 * @has_form: which forms were met
 * @list_base: what its lists counted from
 * @pair_base: what its last pairs did
 * @n_skipped_lines: lines taken for titles and other prose
 * @pacer: counts the work while the text is being read
 * @sources: (element-type NqSource): one for each board, while the text is being read
 *
 * The boards in a text, and how they were found there.
 */
typedef struct
{
  GPtrArray *boards;
  gboolean has_form[NQ_N_FORMS];
  NqReadingHints hints;
  NqBase list_base;
  NqBase pair_base;
  guint n_skipped_lines;
  NqPacer pacer;
  GArray *sources;
} NqReading;

NqReading *nq_reading_new (NqReadingHints hints, NqPacer pacer);
void nq_reading_free (NqReading *self);

gboolean nq_reading_add (NqReading *self, NqBoard *board, NqForm form, GError **error);
gboolean nq_reading_add_listed (NqReading *self,
                                guint size,
                                const GArray *queens,
                                const GArray *crosses,
                                NqForm form,
                                guint line,
                                GError **error);
guint nq_reading_get_common_size (const NqReading *self);

gboolean nq_fail_at_line (GError **error, NqError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean nq_fail_as_left_over (GError **error, guint line);
gboolean nq_fail_at_word (GError **error, guint line, const char *start, const char *end);
gboolean nq_check_on_board (NqSquare square, guint size, guint line, GError **error);
gboolean nq_check_bracket_depth (guint depth, guint line, GError **error);
gboolean nq_check_board_count (guint n_boards, GError **error);
gboolean nq_check_stated_size (const NqReading *self, guint size, guint line, GError **error);
guint nq_size_of_algebraic (guint n_squares, guint32 largest_coordinate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)
