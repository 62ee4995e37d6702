/* The marks of a hint: first the line to look at, and then the whole reason. */

#include "nq-board-layers.h"

static void
outline_line (const NqCanvas *canvas, NqFill kind, guint line, NqColor color)
{
  nq_canvas_outline (canvas, nq_square_on_line (kind, line, 0),
                     nq_square_on_line (kind, line, canvas->layout->size - 1), color);
}

/* The nearest, so that the lines are short and cross few others. Returns NULL if there is none. */
static const NqSquare *
find_attacker (NqSquares queens, NqSquare square)
{
  const NqSquare *nearest = NULL;

  for (const NqSquare *queen = queens.items; queen < queens.items + queens.length; queen++)
    if (nq_squares_share_line (*queen, square) &&
        (nearest == NULL ||
         nq_squares_get_distance (*queen, square) < nq_squares_get_distance (*nearest, square)))
      nearest = queen;

  return nearest;
}

/* A line of a reason, and the queens that are supposed by the time it is looked at. */
typedef struct
{
  NqFill kind;
  guint line;
  NqSquares supposed;
} Stage;

static void
shade_line (const NqCanvas *canvas, const NqBoard *board, Stage stage)
{
  for (guint place = 0; place < canvas->layout->size; place++)
    {
      NqSquare square = nq_square_on_line (stage.kind, stage.line, place);

      if (nq_board_has_cross (board, square))
        nq_canvas_rule_out_all (canvas, (NqSquares){ &square, 1 });
      else if (find_attacker (nq_board_get_queens (board), square) != NULL)
        nq_canvas_dot_all (canvas, (NqSquares){ &square, 1 });
      else
        nq_canvas_tint (canvas, square, square, canvas->palette->safe_light, 1);
    }
}

/* A standing queen's attack is a thin line. A supposed queen's is dashed, and ends in a ring. */
static void
draw_attackers (const NqCanvas *canvas, const NqBoard *board, Stage stage, gboolean with_standing)
{
  double dash = MAX (2, 0.1 * canvas->layout->cell);

  for (guint place = 0; place < canvas->layout->size; place++)
    {
      NqSquare square = nq_square_on_line (stage.kind, stage.line, place);
      const NqSquare *standing = find_attacker (nq_board_get_queens (board), square);
      const NqSquare *supposed = find_attacker (stage.supposed, square);

      if (nq_board_has_cross (board, square))
        continue;

      if (standing != NULL && with_standing)
        nq_canvas_ray (canvas, *standing, square, canvas->palette->dot);
      if (standing != NULL || supposed == NULL)
        continue;

      cairo_save (canvas->cr);
      cairo_set_dash (canvas->cr, &dash, 1, 0);
      nq_canvas_ray (canvas, *supposed, square, canvas->palette->attack);
      cairo_restore (canvas->cr);
      nq_canvas_mark (canvas, nq_mark_small_ring, square);
    }
}

/* The lines that force each queen come first, and last the one that the reason is about. With
 * several, the dots alone stand for the standing queens, whose lines would be a tangle.
 */
static void
draw_reason (const NqCanvas *canvas, const NqBoard *board, const NqDeduction *step)
{
  const NqPalette *palette = canvas->palette;
  gboolean places = step->rule == NQ_RULE_ONLY_SQUARE;
  NqSquare supposed[1 + NQ_MOST_FORCED] = { step->square };
  Stage stages[1 + NQ_MOST_FORCED];
  guint last = step->n_forced;

  for (guint i = 0; i < last; i++)
    {
      supposed[1 + i] = step->forced[i];
      stages[i] = (Stage){ step->forced_by[i],
                           nq_square_get_line (step->forced[i], step->forced_by[i]),
                           { supposed, 1 + i } };
    }
  stages[last] = (Stage){ step->kind, step->line, { supposed, places ? 0 : 1 + last } };

  for (guint i = 0; i <= last; i++)
    shade_line (canvas, board, stages[i]);
  for (guint i = 0; i <= last; i++)
    {
      outline_line (canvas, stages[i].kind, stages[i].line,
                    i < last || places ? palette->cursor : palette->attack);
      draw_attackers (canvas, board, stages[i], last == 0);
    }

  nq_canvas_hollow_queen (canvas, step->square, places ? palette->cursor : palette->attack);
  for (guint i = 0; i < last; i++)
    {
      nq_canvas_hollow_queen (canvas, step->forced[i], palette->cursor);
      nq_draw_badge (canvas, step->forced[i], i + 1);
    }
}

static void
draw_take_back (const NqCanvas *canvas, const NqBoard *board, const NqHint *hint)
{
  Stage dead_end = { hint->tightest.kind, hint->tightest.number };

  if (hint->tightest.found && hint->tightest.n_options == 0)
    {
      shade_line (canvas, board, dead_end);
      outline_line (canvas, dead_end.kind, dead_end.line, canvas->palette->attack);
      draw_attackers (canvas, board, dead_end, TRUE);
    }

  nq_canvas_tint (canvas, hint->square, hint->square, canvas->palette->attack, NQ_BAND_ALPHA);
  nq_canvas_outline (canvas, hint->square, hint->square, canvas->palette->attack);
}

void
nq_draw_hint (const NqCanvas *canvas, const NqBoard *board, const NqHint *hint, NqHintLevel level)
{
  if (level == NQ_HINT_WHERE)
    outline_line (canvas, hint->kind, hint->line, canvas->palette->cursor);
  else if (hint->reason.rule != NQ_RULE_NONE)
    draw_reason (canvas, board, &hint->reason);
  else if (hint->advice != NQ_ADVICE_PLACE)
    draw_take_back (canvas, board, hint);
  else
    {
      outline_line (canvas, hint->kind, hint->line, canvas->palette->cursor);
      nq_canvas_hollow_queen (canvas, hint->square, canvas->palette->cursor);
    }
}
