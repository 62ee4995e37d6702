/* The marks that explain the last step of a search: some under the queens, some over. */

#include "nq-board-layers.h"

#include "nq-text.h"

#define SMALLEST_CELL_FOR_COUNTS 11

static void
mark_line (const NqCanvas *canvas, NqFill fill, guint line, gboolean blocked)
{
  NqSquare first = nq_square_on_line (fill, line, 0);
  NqSquare last = nq_square_on_line (fill, line, canvas->layout->size - 1);

  if (blocked)
    nq_canvas_outline (canvas, first, last, canvas->palette->attack);
  else
    nq_canvas_tint (canvas, first, last, canvas->palette->cursor, NQ_BAND_ALPHA);
}

/* The attacked squares of the step's line, up to but not including its own. */
static GArray *
list_passed_squares (const NqBoard *board, NqFill fill, NqStep step)
{
  GArray *squares = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  guint end = nq_square_get_place (step.square, fill);

  for (guint place = 0; place < end; place++)
    {
      NqSquare square = nq_square_on_line (fill, nq_square_get_line (step.square, fill), place);
      NqAttack attack;

      if (nq_board_find_attack_from (board, square, &attack) && !nq_board_has_cross (board, square))
        g_array_append_val (squares, square);
    }

  return squares;
}

/* All that are attacked, also by a queen that is only being tried. */
static GArray *
list_ruled_out_squares (const NqBoard *board, NqStep step)
{
  g_autoptr (NqBoard) with_try = NULL;

  if (step.kind != NQ_STEP_FAIL_BLOCKING)
    return nq_board_list_attacked_squares (board);

  with_try = nq_board_toggle_queen (board, step.square);

  return nq_board_list_attacked_squares (with_try);
}

void
nq_draw_step_under (const NqCanvas *canvas, const NqSearch *search, const NqBoard *board)
{
  NqSearchOptions options = nq_search_get_options (search);
  NqStep step = nq_search_get_step (search);
  g_autoptr (GArray) dots = NULL;

  if (step.kind == NQ_STEP_NONE || step.kind == NQ_STEP_RESTART)
    return;

  mark_line (canvas, options.fill, nq_square_get_line (step.square, options.fill), FALSE);

  if (step.ruled_out == NQ_RULED_OUT_PASSED)
    dots = list_passed_squares (board, options.fill, step);
  else if (step.ruled_out == NQ_RULED_OUT_ALL)
    dots = list_ruled_out_squares (board, step);

  if (dots != NULL)
    nq_canvas_dot_all (canvas, nq_squares_from_array (dots));
}

static void
draw_failed_try (const NqCanvas *canvas, const NqBoard *board, NqSquare square)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 0; i < queens.length; i++)
    {
      NqSquare queen = queens.items[i];

      if (nq_squares_share_line (queen, square))
        {
          nq_canvas_mark (canvas, nq_mark_ring, queen);
          nq_canvas_link (canvas, square, queen);
        }
    }
  nq_canvas_hollow_queen (canvas, square, canvas->palette->attack);
}

/* Where a queen hides the middle of the square, its count goes on a badge in the corner. */
void
nq_draw_badge (const NqCanvas *canvas, NqSquare square, guint count)
{
  double cell = canvas->layout->cell;
  double radius = MAX (7, 0.17 * cell);
  NqPoint corner = nq_board_layout_get_corner (canvas->layout, square);
  NqPoint centre = { corner.x + 0.81 * cell, corner.y + 0.81 * cell };
  g_autoptr (PangoLayout) text = nq_text_new (canvas->fonts, 1.4 * radius, PANGO_WEIGHT_BOLD);

  nq_trace_circle (canvas->cr, centre, radius);
  nq_set_source_color (canvas->cr, canvas->palette->cursor, 1);
  cairo_fill (canvas->cr);
  nq_set_source_color (canvas->cr, canvas->palette->paper, 1);
  nq_text_show_number (canvas->cr, text, count, centre, NQ_ANCHOR_CENTRE);
}

static void
draw_conflict_counts (const NqCanvas *canvas, const NqBoard *board, NqStep repair)
{
  const NqBoardLayout *layout = canvas->layout;
  g_autofree guint32 *counts = nq_board_count_attackers_along_row (board, repair.square.row);
  g_autoptr (PangoLayout) text =
      nq_text_new (canvas->fonts, MAX (9, 0.36 * layout->cell), PANGO_WEIGHT_BOLD);

  for (guint32 column = layout->first.column; column <= layout->last.column; column++)
    {
      NqSquare square = { repair.square.row, column };

      if (!nq_board_layout_shows (layout, square))
        return;
      if (nq_board_has_cross (board, square))
        continue;

      nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
      if (column == repair.square.column || column == repair.from.column)
        nq_draw_badge (canvas, square, counts[column]);
      else
        nq_text_show_number (canvas->cr, text, counts[column],
                             nq_board_layout_get_centre (layout, square), NQ_ANCHOR_CENTRE);
    }
}

void
nq_draw_step_over (const NqCanvas *canvas, const NqSearch *search, const NqBoard *board)
{
  NqFill fill = nq_search_get_options (search).fill;
  NqStep step = nq_search_get_step (search);

  switch (step.kind)
    {
    case NQ_STEP_FAIL_ATTACKED:
      if (step.dead_end)
        mark_line (canvas, fill, nq_square_get_line (step.square, fill), TRUE);
      draw_failed_try (canvas, board, step.square);
      break;

    case NQ_STEP_FAIL_CROSSED:
      if (step.dead_end)
        mark_line (canvas, fill, nq_square_get_line (step.square, fill), TRUE);
      nq_canvas_mark (canvas, nq_mark_ring, step.square);
      break;

    case NQ_STEP_FAIL_BLOCKING:
      mark_line (canvas, fill, step.blocked_line, TRUE);
      nq_canvas_hollow_queen (canvas, step.square, canvas->palette->attack);
      break;

    case NQ_STEP_TAKE_BACK:
      if (step.blocked_line < canvas->layout->size)
        mark_line (canvas, fill, step.blocked_line, TRUE);
      nq_canvas_hollow_queen (canvas, step.square, canvas->palette->dot);
      break;

    case NQ_STEP_REPAIR:
      if (!nq_square_equal (step.from, step.square))
        nq_canvas_hollow_queen (canvas, step.from, canvas->palette->dot);
      if (canvas->layout->cell >= SMALLEST_CELL_FOR_COUNTS)
        draw_conflict_counts (canvas, board, step);
      break;

    case NQ_STEP_NONE:
    case NQ_STEP_PLACE:
    case NQ_STEP_PLACE_ATTACKED:
    case NQ_STEP_RESTART:
      break;
    }
}
