/* What Play adds to a board besides hints: shading, a queen's lines, a trial, and the glow of a
 * win. */

#include "nq-board-layers.h"

#include <math.h>

/* The share of the board's diagonal that the wave of a celebration covers. */
#define WAVE_WIDTH 0.5

/* Only the squares that are left to choose from keep their colour. */
void
nq_draw_shading (const NqCanvas *canvas, const NqBoard *board)
{
  g_autoptr (GArray) attacked = nq_board_list_attacked_squares (board);

  nq_canvas_dot_all (canvas, nq_squares_from_array (attacked));
  nq_canvas_rule_out_all (canvas, nq_board_get_queens (board));
  nq_canvas_rule_out_all (canvas, nq_board_get_crosses (board));
}

/* Returns how far @line can go in the direction of @step, which is -1, 0 or 1. */
static guint32
measure_room (guint32 line, int step, guint size)
{
  if (step == 0)
    return size;

  return step < 0 ? line : size - 1 - line;
}

void
nq_draw_lines_of (const NqCanvas *canvas, NqSquare queen)
{
  guint size = canvas->layout->size;

  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      {
        guint32 length =
            MIN (measure_room (queen.row, down, size), measure_room (queen.column, right, size));
        NqSquare end = { queen.row + length * (guint32) down,
                         queen.column + length * (guint32) right };

        if (!nq_square_equal (end, queen))
          nq_canvas_ray (canvas, queen, end, canvas->palette->cursor);
      }
}

/**
 * nq_draw_trial:
 * @before: the board as the trial found it
 * @queens: those that it has added, in order
 *
 * Its queens are hollow and numbered, and its crosses have a dashed frame.
 */
void
nq_draw_trial (const NqCanvas *canvas,
               const NqBoard *board,
               const NqBoard *before,
               NqSquares queens)
{
  NqSquares crosses = nq_board_get_crosses (board);

  for (guint i = 0; i < crosses.length; i++)
    if (!nq_board_has_cross (before, crosses.items[i]))
      nq_canvas_mark (canvas, nq_mark_trial_frame, crosses.items[i]);

  for (guint i = 0; i < queens.length; i++)
    {
      nq_canvas_hollow_queen (canvas, queens.items[i], canvas->palette->cursor);
      if (canvas->layout->cell >= NQ_SMALLEST_CELL_FOR_BADGE)
        nq_draw_badge (canvas, queens.items[i], i + 1);
    }
}

/**
 * nq_draw_celebration:
 * @progress: from 0 to 1, where it comes to rest
 *
 * A wave passes from corner to corner, and leaves a glow under each queen.
 */
void
nq_draw_celebration (const NqCanvas *canvas, const NqBoard *board, double progress)
{
  NqSquares queens = nq_board_get_queens (board);
  guint last = nq_board_get_size (board) - 1;

  for (guint i = 0; i < queens.length; i++)
    {
      NqSquare queen = queens.items[i];
      double arrival = (queen.row + queen.column) / (2.0 * last + 1) * (1 - WAVE_WIDTH);
      double phase = CLAMP ((progress - arrival) / WAVE_WIDTH, 0, 1);

      nq_canvas_tint (canvas, queen, queen, canvas->palette->success,
                      0.3 * phase + 0.45 * sin (G_PI * phase));
    }

  if (progress >= 1)
    nq_canvas_outline (canvas, (NqSquare){ 0, 0 }, (NqSquare){ last, last },
                       canvas->palette->success);
}
