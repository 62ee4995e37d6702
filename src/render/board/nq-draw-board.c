/* Draws a scene: the layers of a board in order, with its pieces and attacks. */

#include "nq-draw-board.h"

#include "nq-board-layers.h"
#include "nq-i18n.h"
#include "nq-narrate-board.h"
#include "nq-number.h"
#include "nq-step-marks.h"

/* With more queens in the rows in view, none is larger than a pixel or two. */
#define MOST_QUEENS_DRAWN_SINGLY 2000

/* More lines would hide the board, and take long to draw. */
#define MOST_ATTACKED_QUEENS_DRAWN 400

static void
draw_changing_queens (const NqCanvas *canvas, const NqBoard *board, const NqScene *scene)
{
  NqSquares queens = nq_board_get_queens (board);
  NqSquares before = nq_board_get_queens (scene->previous);
  g_autoptr (GArray) staying = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint i = 0; i < before.length; i++)
    if (!nq_board_has_queen (board, before.items[i]))
      nq_canvas_fading_queen (canvas, before.items[i], 1 - scene->progress);

  for (guint i = 0; i < queens.length; i++)
    if (nq_board_has_queen (scene->previous, queens.items[i]))
      g_array_append_val (staying, queens.items[i]);
    else
      nq_canvas_fading_queen (canvas, queens.items[i], scene->progress);

  nq_canvas_mark_all (canvas, nq_mark_queen, nq_squares_from_array (staying));
}

static void
draw_sliding_queens (const NqCanvas *canvas, const NqBoard *board, const NqScene *scene)
{
  NqSquares from = nq_board_get_queens (scene->previous);
  NqSquares to = nq_board_get_queens (board);

  for (guint i = 0; i < to.length; i++)
    {
      NqPoint centre = nq_board_layout_get_centre (canvas->layout, to.items[i]);

      centre.x += (1 - scene->progress) * canvas->layout->cell *
                  ((double) from.items[i].column - to.items[i].column);
      nq_canvas_loose_queen (canvas, centre, 1, 1);
    }
}

static void
draw_queens_but_one (const NqCanvas *canvas, NqSquares queens, NqSquare held)
{
  guint index = nq_squares_count_before (queens, held);

  nq_canvas_mark_all (canvas, nq_mark_queen, (NqSquares){ queens.items, index });
  nq_canvas_mark_all (canvas, nq_mark_queen,
                      (NqSquares){ queens.items + index + 1, queens.length - index - 1 });
  nq_canvas_tint (canvas, held, held, canvas->palette->cursor, NQ_BAND_ALPHA);
}

static gboolean
is_trial_queen (const NqScene *scene, NqSquare square)
{
  return scene->before_trial != NULL && !nq_board_has_queen (scene->before_trial, square) &&
         nq_board_has_queen (nq_attacks_get_board (scene->attacks), square);
}

static void
draw_firm_queens (const NqCanvas *canvas, const NqBoard *board, const NqScene *scene)
{
  NqSquares queens = nq_board_get_queens (board);

  for (guint i = 0; i < queens.length; i++)
    if (!is_trial_queen (scene, queens.items[i]))
      nq_canvas_mark (canvas, nq_mark_queen, queens.items[i]);
}

/* Returns NULL if no queen shows her lines. Those of a hint are not to be mixed with them. */
static const NqSquare *
find_pointed_queen (const NqScene *scene)
{
  const NqSquare *square = scene->hover != NULL ? scene->hover : scene->cursor;

  if (!scene->shows_lines || scene->hint != NULL)
    return NULL;
  if (scene->holding)
    return scene->held;

  return square != NULL && nq_board_has_queen (nq_attacks_get_board (scene->attacks), *square)
             ? square
             : NULL;
}

/* Whether all attacked squares are ruled out. A search that chooses its lines knows them all. */
static gboolean
is_shaded (const NqScene *scene)
{
  if (nq_attacks_get_verdict (scene->attacks) == NQ_VERDICT_SOLVED)
    return FALSE;

  return scene->shades_attacked ||
         (scene->search != NULL && nq_search_get_options (scene->search).method->chooses_lines);
}

/* Without it, a pale square at the edge of a shaded board would melt into the window. */
static void
draw_thin_frame (const NqCanvas *canvas)
{
  nq_canvas_trace_frame (canvas);
  nq_set_source_color (canvas->cr, canvas->palette->label, 0.6);
  cairo_set_line_width (canvas->cr, 1);
  cairo_stroke (canvas->cr);
}

static void
draw_hover (const NqCanvas *canvas, const NqBoard *board, NqSquare square, gboolean crosses_out)
{
  nq_canvas_tint (canvas, square, square, canvas->palette->queen, 0.06);
  if (nq_board_has_queen (board, square) || nq_board_has_cross (board, square))
    return;

  /* On a full board, a faint queen would pass for one too many. */
  if (!crosses_out && nq_board_get_queens (board).length >= nq_board_get_size (board))
    return;

  cairo_push_group (canvas->cr);
  nq_canvas_mark (canvas, crosses_out ? nq_mark_cross : nq_mark_queen, square);
  cairo_pop_group_to_source (canvas->cr);
  cairo_paint_with_alpha (canvas->cr, crosses_out ? 0.5 : 0.25);
}

static void
draw_pieces (const NqCanvas *canvas, const NqScene *scene)
{
  const NqBoardLayout *layout = canvas->layout;
  const NqBoard *board = nq_attacks_get_board (scene->attacks);
  NqSquares queens = nq_board_layout_keep_visible_rows (layout, nq_board_get_queens (board));

  if (layout->cell < NQ_SMALLEST_CELL_FOR_CROWN && queens.length > MOST_QUEENS_DRAWN_SINGLY)
    {
      nq_draw_density (canvas, queens);
      return;
    }

  if (layout->cell >= 2)
    nq_canvas_mark_all (canvas, nq_mark_cross,
                        nq_board_layout_keep_visible_rows (layout, nq_board_get_crosses (board)));

  if (scene->held != NULL)
    draw_queens_but_one (canvas, nq_board_get_queens (board), *scene->held);
  else if (scene->before_trial != NULL && !scene->holding)
    draw_firm_queens (canvas, board, scene);
  else if (scene->previous != NULL && scene->progress < 1 && scene->slides &&
           nq_board_get_queens (scene->previous).length == nq_board_get_queens (board).length)
    draw_sliding_queens (canvas, board, scene);
  else if (scene->previous != NULL && scene->progress < 1 &&
           layout->cell >= NQ_SMALLEST_CELL_FOR_CROWN)
    draw_changing_queens (canvas, board, scene);
  else
    nq_canvas_mark_all (canvas, nq_mark_queen, queens);

  nq_canvas_mark_all (canvas, nq_mark_lock,
                      nq_board_layout_keep_visible_rows (layout, nq_board_get_givens (board)));
}

/* The queens in view come first, then those above, whose lines may lead into it. */
static void
draw_attacks (const NqCanvas *canvas, const NqAttacks *attacks)
{
  const NqBoardLayout *layout = canvas->layout;
  NqSquares queens = nq_board_get_queens (nq_attacks_get_board (attacks));
  guint first = nq_squares_count_before (queens, (NqSquare){ layout->first.row, 0 });
  guint end = nq_squares_count_before (queens, (NqSquare){ layout->last.row + 1, 0 });
  g_autoptr (GArray) ringed = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint n = 0; n < end && ringed->len < MOST_ATTACKED_QUEENS_DRAWN; n++)
    {
      guint i = first + n < end ? first + n : end - 1 - n;
      guint next;

      if (!nq_attacks_is_attacked (attacks, i))
        continue;

      g_array_append_val (ringed, queens.items[i]);
      for (NqLine line = 0; line < NQ_N_LINES; line++)
        if (nq_attacks_get_neighbour (attacks, i, line, &next))
          nq_canvas_link (canvas, queens.items[i], queens.items[next]);
    }

  nq_canvas_mark_all (canvas, nq_mark_ring, nq_squares_from_array (ringed));
}

static void
draw_spot (const NqCanvas *canvas, NqSpot spot)
{
  guint size = canvas->layout->size;

  for (guint32 row = 0; row < size; row++)
    for (guint32 column = 0; column < size; column++)
      {
        NqSquare square = { row, column };

        if (spot.kind == NQ_SPOT_ENTRY ? !nq_square_equal (square, spot.square)
                                       : nq_square_number_line (square, spot.line, size) !=
                                             nq_square_number_line (spot.square, spot.line, size))
          continue;

        nq_canvas_tint (canvas, square, square, canvas->palette->success, NQ_BAND_ALPHA);
        nq_canvas_outline (canvas, square, square, canvas->palette->success);
      }
}

static void
draw_move (const NqCanvas *canvas, NqMove move, const NqSquare *missed)
{
  nq_canvas_tint (canvas, move.square, move.square, canvas->palette->cursor, NQ_BAND_ALPHA);
  if (move.is_take_back)
    nq_canvas_hollow_queen (canvas, move.square, canvas->palette->dot);

  if (missed != NULL)
    {
      nq_canvas_hollow_queen (canvas, *missed, canvas->palette->success);
      nq_canvas_outline (canvas, *missed, *missed, canvas->palette->success);
    }
}

/* All that goes under the queens. */
static void
draw_background (const NqCanvas *canvas, const NqScene *scene)
{
  const NqBoard *board = nq_attacks_get_board (scene->attacks);
  const NqSquare *pointed = find_pointed_queen (scene);

  if (scene->uses != NULL)
    nq_draw_use_shades (canvas, scene->uses);
  else
    nq_draw_squares (canvas);

  if (scene->celebrates)
    nq_draw_celebration (canvas, board, scene->celebration);
  else if (scene->shades_attacked)
    nq_draw_shading (canvas, board);

  if (scene->hover != NULL)
    draw_hover (canvas, board, *scene->hover, scene->crosses_out);
  if (pointed != NULL)
    nq_draw_lines_of (canvas, *pointed);
  if (scene->search != NULL)
    nq_draw_step_under (canvas, scene->search, board, !scene->awaits_move);
  if (scene->move != NULL)
    draw_move (canvas, *scene->move, scene->missed);
  if (scene->spot.kind == NQ_SPOT_ENTRY || scene->spot.kind == NQ_SPOT_LINE)
    draw_spot (canvas, scene->spot);
  if (scene->hint != NULL)
    nq_draw_hint (canvas, board, scene->hint, scene->hint_level);
  if (is_shaded (scene))
    draw_thin_frame (canvas);
}

/**
 * nq_draw_board:
 *
 * Draws the squares in view, their numbers if @layout has room for them, and all
 * that @scene puts on them.
 */
void
nq_draw_board (const NqSurface *surface, const NqBoardLayout *layout, const NqScene *scene)
{
  NqPalette palette =
      is_shaded (scene) ? nq_palette_for_shading (surface->palette) : *surface->palette;
  NqBoardLayout numbered = *layout;
  const NqCanvas canvas = {
    surface->cr,    &palette,
    surface->fonts, surface->pixel_scale,
    &numbered,      scene->uses != NULL && layout->cell >= NQ_SMALLEST_CELL_FOR_FIGURES
  };
  const NqBoard *board = nq_attacks_get_board (scene->attacks);

  numbered.from_zero = scene->from_zero;
  cairo_save (canvas.cr);

  if (layout->label_size > 0)
    nq_draw_labels (&canvas);

  if (layout->zoomed)
    {
      nq_canvas_trace_frame (&canvas);
      cairo_clip (canvas.cr);
    }

  draw_background (&canvas, scene);

  /* Only the queens' colour stands out from every shade. */
  if (scene->uses != NULL)
    palette.dot = palette.cursor = palette.queen;

  draw_pieces (&canvas, scene);

  if (scene->uses != NULL)
    nq_draw_use_figures (&canvas, scene->uses);
  if (!scene->hides_attacks && nq_attacks_count_pairs (scene->attacks) > 0)
    draw_attacks (&canvas, scene->attacks);
  if (scene->before_trial != NULL && !scene->holding)
    nq_draw_trial (&canvas, board, scene->before_trial, scene->trial_queens);
  if (scene->search != NULL && scene->slip.kind != NQ_SLIP_NONE)
    nq_draw_slip (&canvas, scene->slip, nq_search_get_options (scene->search).fill, board);
  else if (scene->search != NULL)
    nq_draw_step_over (&canvas, scene->search, scene->attacks);
  if (scene->cursor != NULL)
    nq_canvas_outline (&canvas, *scene->cursor, *scene->cursor, canvas.palette->cursor);
  cairo_restore (canvas.cr);

  if (scene->uses != NULL && (scene->hover != NULL || scene->cursor != NULL))
    nq_draw_use_count (&canvas, scene->uses, scene->hover != NULL ? *scene->hover : *scene->cursor);
  if (scene->hand != NULL)
    nq_canvas_loose_queen (&canvas, *scene->hand, 1.15, 0.85);
}

/**
 * nq_scene_find_focus:
 * @square: (out): what a zoomed view should keep in sight
 *
 * Returns: whether @scene draws attention to a square
 */
gboolean
nq_scene_find_focus (const NqScene *scene, NqSquare *square)
{
  NqStep step = scene->search != NULL ? nq_search_get_step (scene->search) : (NqStep){ 0 };

  /* The middle of the line gives nothing away. */
  if (scene->hint != NULL)
    {
      guint middle = nq_board_get_size (nq_attacks_get_board (scene->attacks)) / 2;

      *square = scene->hint_level == NQ_HINT_WHY
                    ? scene->hint->square
                    : nq_square_on_line (scene->hint->kind, scene->hint->line, middle);
      return TRUE;
    }

  *square = step.square;

  return nq_step_has_square (step) && scene->slip.kind == NQ_SLIP_NONE;
}

/**
 * nq_scene_describe_square:
 *
 * Returns: (transfer full): in words what the picture shows on @square, and no more
 */
char *
nq_scene_describe_square (const NqScene *scene, NqSquare square)
{
  const NqBoard *board = nq_attacks_get_board (scene->attacks);
  gboolean tells_attacks =
      scene->shades_attacked || (scene->hint != NULL && scene->hint_level == NQ_HINT_WHY);
  gboolean with_attacker = nq_board_has_queen (board, square)
                               ? !scene->hides_attacks
                               : tells_attacks && !nq_board_has_cross (board, square);
  g_autofree char *text =
      nq_narrate_square (scene->attacks, square, with_attacker, scene->from_zero ? 0 : 1);
  g_autofree char *mark =
      scene->search != NULL ? nq_describe_step_mark (scene->search, scene->attacks, square) : NULL;
  guint64 n_uses;

  if (scene->missed != NULL && nq_square_equal (*scene->missed, square))
    return g_strdup_printf (C_ ("figures", "%s, %s"), text, C_ ("legend", "safe, but never tried"));
  if (is_trial_queen (scene, square))
    return g_strdup_printf (C_ ("figures", "%s, %s"), text, C_ ("legend", "on trial"));
  if (mark != NULL)
    return g_strdup_printf (C_ ("figures", "%s, %s"), text, mark);
  if (scene->uses == NULL)
    return g_steal_pointer (&text);

  n_uses = scene->uses[square.row * nq_board_get_size (board) + square.column];

  /* Translators: the first %s describes a square, as in “Row 3, column 5, empty” */
  return g_strdup_printf (nq_ngettext ("%s, in %s solution", "%s, in %s solutions", n_uses), text,
                          nq_digits (n_uses).text);
}
