#pragma once

#include "nq-board.h"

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
  NQ_FORM_JSON,
} NqForm;

#define NQ_N_FORMS 4

/**
 * NqBase:
 *
 * What the numbers of a list count from.
 */
typedef enum
{
  NQ_BASE_UNSTATED,
  NQ_BASE_ZERO,
  NQ_BASE_ONE,
} NqBase;

/**
 * NqListStyle:
 * @fill: %NQ_FILL_ROWS if a list gives a column for each row
 */
typedef struct
{
  NqBase base;
  NqFill fill;
} NqListStyle;

/**
 * NqReading:
 * @boards: (element-type NqBoard): in the order of the text
 * @has_form: which forms were met
 * @list_style: how its lists were read
 * @n_skipped_lines: lines taken for titles and other prose
 *
 * The boards in a text, and how they were found there.
 */
typedef struct
{
  GPtrArray *boards;
  gboolean has_form[NQ_N_FORMS];
  NqListStyle list_style;
  guint n_skipped_lines;
} NqReading;

NqReading *nq_reading_new (void);
void nq_reading_free (NqReading *self);

gboolean nq_reading_add (NqReading *self, NqBoard *board, NqForm form, GError **error);
guint nq_reading_get_common_size (const NqReading *self);

gboolean nq_check_board_count (guint n_boards, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)
