/* Writes a series of boards as text: picks the default format, and parts boards that need it. */

#include "nq-writer.h"

#define LARGEST_DEFAULT_GRID 64

static const NqFormat *
choose_default (const NqBoard *board)
{
  if (nq_board_get_size (board) <= LARGEST_DEFAULT_GRID)
    return &nq_format_grid;

  return nq_format_can_hold (&nq_format_list, board, NULL) ? &nq_format_list : &nq_format_json;
}

/**
 * nq_writer_append:
 * @board: one that nq_format_can_hold() accepts
 *
 * Appends @board to @text, set apart from the board before as its format needs.
 */
void
nq_writer_append (NqWriter *self, const NqBoard *board, GString *text)
{
  const NqFormat *format = self->format != NULL ? self->format : choose_default (board);
  gboolean stands_apart = format->needs_blank_line != NULL && format->needs_blank_line (board);

  if (self->started && (stands_apart || self->gap_needed))
    g_string_append_c (text, '\n');
  self->started = TRUE;
  self->gap_needed = stands_apart;

  format->append (text, board, self->progress);
}
