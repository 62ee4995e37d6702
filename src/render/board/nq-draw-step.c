/* The marks that explain the last step of a search, or a learner's slip: some under the queens,
 * some over. */

#include "nq-board-layers.h"

#include "nq-step-marks.h"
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

void
nq_draw_step_under (const NqCanvas *canvas,
                    const NqSearch *search,
                    const NqBoard *board,
                    gboolean marks_line)
{
  NqFill fill = nq_search_get_options (search).fill;
  NqStep step = nq_search_get_step (search);
  g_autoptr (GArray) dots = nq_list_dotted_squares (search, board);
  g_autoptr (GArray) tried = nq_list_tried_squares (search);

  nq_canvas_dot_all (canvas, nq_squares_from_array (dots));
  if (marks_line && nq_step_has_square (step) &&
      !nq_search_get_options (search).method->weighs_all_moves)
    mark_line (canvas, fill, nq_square_get_line (step.square, fill), FALSE);

  nq_canvas_mark_all (canvas, nq_mark_tried, nq_squares_from_array (tried));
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

static guint32
find_lowest_number (const NqSearch *search, const NqAttacks *attacks)
{
  guint size = nq_search_get_options (search).size;
  guint32 lowest = NQ_NO_NUMBER;

  for (guint row = 0; row < size; row++)
    {
      g_autofree guint32 *numbers = nq_number_squares_of_row (search, attacks, row);

      for (guint column = 0; numbers != NULL && column < size; column++)
        lowest = MIN (lowest, numbers[column]);
    }

  return lowest;
}

/* Each of hill climbing's has a disc, or the lines of attack would cross it out. */
static void
draw_number (const NqCanvas *canvas,
             PangoLayout *text,
             NqSquare square,
             guint32 number,
             gboolean is_best)
{
  const NqPalette *palette = canvas->palette;
  NqPoint centre = nq_board_layout_get_centre (canvas->layout, square);
  NqColor ground =
      (square.row + square.column) % 2 == 0 ? palette->light_square : palette->dark_square;

  nq_trace_circle (canvas->cr, centre,
                   MAX (0.27 * canvas->layout->cell, MIN (8, canvas->layout->cell / 2)));
  nq_set_source_color (canvas->cr, is_best ? palette->cursor : ground, 1);
  cairo_fill (canvas->cr);
  nq_set_source_color (canvas->cr, is_best ? palette->paper : palette->queen, 1);
  nq_text_show_number (canvas->cr, text, number, centre, NQ_ANCHOR_CENTRE);
}

static void
draw_numbers (const NqCanvas *canvas, const NqSearch *search, const NqAttacks *attacks)
{
  const NqBoardLayout *layout = canvas->layout;
  NqStep step = nq_search_get_step (search);
  gboolean climbs = nq_search_get_options (search).method->weighs_all_moves;
  guint32 best = climbs ? find_lowest_number (search, attacks) : NQ_NO_NUMBER;
  g_autoptr (PangoLayout) text = nq_text_new (canvas->fonts, MAX (9, 0.3 * layout->cell),
                                              climbs ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD);

  for (guint32 row = layout->first.row; row <= layout->last.row; row++)
    {
      g_autofree guint32 *numbers = nq_number_squares_of_row (search, attacks, row);

      for (guint32 column = layout->first.column; numbers != NULL && column <= layout->last.column;
           column++)
        {
          NqSquare square = { row, column };

          if (numbers[column] == NQ_NO_NUMBER)
            continue;

          if (step.kind == NQ_STEP_REPAIR &&
              (nq_square_equal (square, step.square) || nq_square_equal (square, step.from)))
            nq_draw_badge (canvas, square, numbers[column]);
          else if (climbs)
            draw_number (canvas, text, square, numbers[column], numbers[column] == best);
          else
            {
              nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
              nq_text_show_number (canvas->cr, text, numbers[column],
                                   nq_board_layout_get_centre (layout, square), NQ_ANCHOR_CENTRE);
            }
        }
    }
}

static void
draw_step (const NqCanvas *canvas, NqStep step, NqFill fill, const NqBoard *board)
{
  if (step.dead_end && (step.kind == NQ_STEP_FAIL_ATTACKED || step.kind == NQ_STEP_FAIL_CROSSED))
    mark_line (canvas, fill, nq_square_get_line (step.square, fill), TRUE);

  if (step.kind == NQ_STEP_FAIL_BLOCKING ||
      (step.kind == NQ_STEP_TAKE_BACK && step.blocked_line < canvas->layout->size))
    mark_line (canvas, fill, step.blocked_line, TRUE);

  if (step.kind == NQ_STEP_FAIL_ATTACKED)
    draw_failed_try (canvas, board, step.square);
  else if (step.kind == NQ_STEP_FAIL_CROSSED || step.kind == NQ_STEP_FAIL_BLOCKING)
    nq_canvas_hollow_queen (canvas, step.square, canvas->palette->attack);
  else if (step.kind == NQ_STEP_TAKE_BACK)
    nq_canvas_hollow_queen (canvas, step.square, canvas->palette->dot);
  else if (step.kind == NQ_STEP_REPAIR && !nq_square_equal (step.from, step.square))
    nq_canvas_hollow_queen (canvas, step.from, canvas->palette->dot);

  if (step.kind == NQ_STEP_FAIL_CROSSED)
    nq_canvas_mark (canvas, nq_mark_cross, step.square);
}

void
nq_draw_step_over (const NqCanvas *canvas, const NqSearch *search, const NqAttacks *attacks)
{
  NqSearchOptions options = nq_search_get_options (search);

  draw_step (canvas, nq_search_get_step (search), options.fill, nq_attacks_get_board (attacks));
  if (nq_method_repairs (options.method) && canvas->layout->cell >= SMALLEST_CELL_FOR_COUNTS)
    draw_numbers (canvas, search, attacks);
}

void
nq_draw_slip (const NqCanvas *canvas, NqSlip slip, NqFill fill, const NqBoard *board)
{
  if (slip.kind == NQ_SLIP_OTHER_LINE || slip.kind == NQ_SLIP_TOO_SOON)
    mark_line (canvas, fill, slip.line, FALSE);
  if (slip.kind == NQ_SLIP_LEAVES_DEAD_END)
    mark_line (canvas, fill, slip.line, TRUE);

  if (nq_slip_to_step (slip).kind != NQ_STEP_NONE)
    draw_step (canvas, nq_slip_to_step (slip), fill, board);
  else if (!nq_board_has_queen (board, slip.square))
    nq_canvas_hollow_queen (canvas, slip.square, canvas->palette->attack);

  if (slip.kind == NQ_SLIP_TOO_FAR || slip.kind == NQ_SLIP_NOT_LAST)
    nq_canvas_tint (canvas, slip.other, slip.other, canvas->palette->cursor, 2 * NQ_BAND_ALPHA);
  if (slip.kind == NQ_SLIP_TOO_FAR)
    nq_canvas_hollow_queen (canvas, slip.other, canvas->palette->cursor);
}
