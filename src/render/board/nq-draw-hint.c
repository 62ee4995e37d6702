/* The marks of a hint, and the glow of a solved board. Both go under the queens. */

#include "nq-board-layers.h"

#include <math.h>

/* The share of the board's diagonal that the wave of a celebration covers. */
#define WAVE_WIDTH 0.5

void
nq_draw_hint (const NqCanvas *canvas, const NqHint *hint, NqHintLevel level)
{
  const NqPalette *palette = canvas->palette;
  NqTightLine line = hint->tightest;
  NqSquare first = nq_square_on_line (line.kind, line.number, 0);
  NqSquare last = nq_square_on_line (line.kind, line.number, canvas->layout->size - 1);

  if (line.found && line.n_options == 0)
    nq_canvas_outline (canvas, first, last, palette->attack);

  if (hint->advice == NQ_ADVICE_PLACE && level >= NQ_HINT_LINE)
    nq_canvas_tint (canvas, first, last, palette->cursor, NQ_BAND_ALPHA);

  if (level < NQ_HINT_SQUARE)
    return;

  if (hint->advice == NQ_ADVICE_PLACE)
    {
      nq_canvas_hollow_queen (canvas, hint->square, palette->cursor);
      return;
    }

  nq_canvas_tint (canvas, hint->square, hint->square, palette->attack, NQ_BAND_ALPHA);
  nq_canvas_outline (canvas, hint->square, hint->square, palette->attack);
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
