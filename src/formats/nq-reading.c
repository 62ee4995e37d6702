#include "nq-reading.h"

#include "nq-format-error.h"
#include "nq-i18n.h"
#include "nq-limits.h"
#include "nq-number.h"

static void
release_board (gpointer board)
{
  if (board != NULL)
    nq_board_unref (board);
}

NqReading *
nq_reading_new (void)
{
  NqReading *self = g_new0 (NqReading, 1);

  self->boards = g_ptr_array_new_with_free_func (release_board);

  return self;
}

void
nq_reading_free (NqReading *self)
{
  g_ptr_array_unref (self->boards);
  g_free (self);
}

/**
 * nq_reading_add:
 * @board: (transfer full) (nullable): %NULL keeps a place that is filled later
 *
 * Returns: %FALSE if that is one board too many
 */
gboolean
nq_reading_add (NqReading *self, NqBoard *board, NqForm form, GError **error)
{
  g_ptr_array_add (self->boards, board);
  self->has_form[form] = TRUE;

  return nq_check_board_count (self->boards->len, error);
}

/**
 * nq_reading_get_common_size:
 *
 * Returns: the size of every board, or 0 if they differ
 */
guint
nq_reading_get_common_size (const NqReading *self)
{
  guint size = nq_board_get_size (g_ptr_array_index (self->boards, 0));

  for (guint i = 1; i < self->boards->len; i++)
    if (nq_board_get_size (g_ptr_array_index (self->boards, i)) != size)
      return 0;

  return size;
}

/**
 * nq_check_board_count:
 *
 * Returns: whether one text may hold @n_boards
 */
gboolean
nq_check_board_count (guint n_boards, GError **error)
{
  if (n_boards > NQ_MAX_BOARDS)
    g_set_error (error, NQ_FORMAT_ERROR, NQ_FORMAT_ERROR_LIMIT,
                 _ ("The text holds more boards than the limit of %s."),
                 nq_digits (NQ_MAX_BOARDS).text);

  return n_boards <= NQ_MAX_BOARDS;
}
