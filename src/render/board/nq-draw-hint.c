/* The marks of a hint, and the glow of a solved board. Both go under the queens. */

#include "nq-board-layers.h"

#include <math.h>

/* The share of the board's diagonal that the wave of a celebration covers. */
#define WAVE_WIDTH 0.5

/* The first of the supposed queens that attacks @square. */
static NqSquare
find_attacker (const NqDeduction *step, NqSquare square)
{
  NqSquare queen = step->square;

  for (guint i = 0; i < step->n_forced && !nq_squares_share_line (queen, square); i++)
    queen = step->forced[i];

  return queen;
}

/* The line in question, the squares that it would lose, and the queens that would take them. */
static void
draw_reason (const NqCanvas *canvas, const NqDeduction *step)
{
  const NqPalette *palette = canvas->palette;
  double dash = MAX (2, 0.1 * canvas->layout->cell);

  nq_canvas_outline (canvas, nq_square_on_line (step->kind, step->line, 0),
                     nq_square_on_line (step->kind, step->line, canvas->layout->size - 1),
                     palette->cursor);
  nq_canvas_mark_all (canvas, nq_mark_small_ring, (NqSquares){ step->emptied, step->n_emptied });

  cairo_save (canvas->cr);
  cairo_set_dash (canvas->cr, &dash, 1, 0);
  for (guint i = 0; i < step->n_emptied; i++)
    nq_canvas_link (canvas, find_attacker (step, step->emptied[i]), step->emptied[i]);
  cairo_restore (canvas->cr);

  for (guint i = 0; i < step->n_forced; i++)
    nq_canvas_hollow_queen (canvas, step->forced[i], palette->dot);
  if (step->rule != NQ_RULE_ONLY_SQUARE)
    nq_canvas_tint (canvas, step->square, step->square, palette->attack, NQ_BAND_ALPHA);
  nq_canvas_hollow_queen (canvas, step->square,
                          step->rule == NQ_RULE_ONLY_SQUARE ? palette->cursor : palette->attack);
  for (guint i = 0; i < step->n_forced; i++)
    nq_draw_badge (canvas, step->forced[i], i + 1);
}

void
nq_draw_hint (const NqCanvas *canvas, const NqHint *hint, NqHintLevel level)
{
  const NqPalette *palette = canvas->palette;
  NqTightLine line = hint->tightest;
  NqSquare first = nq_square_on_line (line.kind, line.number, 0);
  NqSquare last = nq_square_on_line (line.kind, line.number, canvas->layout->size - 1);

  if (hint->reason.rule != NQ_RULE_NONE)
    {
      draw_reason (canvas, &hint->reason);
      return;
    }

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
