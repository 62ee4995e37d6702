#include "nq-draw-board.h"

#include <math.h>

#include "nq-shapes.h"

/* In pixels. On a smaller square a crown is a smudge, and a dot is clearer. */
#define SMALLEST_CELL_FOR_CROWN 12
#define SMALLEST_CELL_FOR_GRID_LINES 5
#define LARGEST_CORNER_RADIUS 10
#define SMALLEST_RING_RADIUS 4.5
#define SMALLEST_CURSOR 10

typedef struct
{
  cairo_t *cr;
  const NqBoardLayout *layout;
  const NqPalette *palette;
} Canvas;

static double
get_corner_radius (const Canvas *canvas)
{
  return canvas->palette->grid_lines ? 0 : MIN (LARGEST_CORNER_RADIUS, canvas->layout->cell / 6);
}

static void
trace_outline (const Canvas *canvas)
{
  nq_trace_rounded_square (canvas->cr, canvas->layout->origin,
                           canvas->layout->cell * canvas->layout->size, get_corner_radius (canvas));
}

/* One repeating 2×2 picture costs the same at any size; filling each square does not. */
static void
draw_squares (const Canvas *canvas)
{
  const NqPalette *palette = canvas->palette;
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 2);
  cairo_t *tile_cr = cairo_create (tile);
  cairo_t *cr = canvas->cr;

  nq_set_source_color (tile_cr, palette->light_square, 1);
  cairo_paint (tile_cr);
  nq_set_source_color (tile_cr, palette->dark_square, 1);
  cairo_rectangle (tile_cr, 1, 0, 1, 1);
  cairo_rectangle (tile_cr, 0, 1, 1, 1);
  cairo_fill (tile_cr);
  cairo_destroy (tile_cr);

  cairo_save (cr);
  trace_outline (canvas);
  cairo_translate (cr, canvas->layout->origin.x, canvas->layout->origin.y);
  cairo_scale (cr, canvas->layout->cell, canvas->layout->cell);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_restore (cr);

  cairo_surface_destroy (tile);
}

static void
draw_grid_lines (const Canvas *canvas)
{
  const NqBoardLayout *layout = canvas->layout;
  double side = round (layout->cell * layout->size);
  guint stride = layout->cell >= SMALLEST_CELL_FOR_GRID_LINES ? 1 : layout->size;

  nq_set_source_color (canvas->cr, canvas->palette->queen, 1);
  for (guint line = 0; line <= layout->size; line += stride)
    {
      double offset = MIN (round (line * layout->cell), side - 1);

      cairo_rectangle (canvas->cr, layout->origin.x + offset, layout->origin.y, 1, side);
      cairo_rectangle (canvas->cr, layout->origin.x, layout->origin.y + offset, side, 1);
    }
  cairo_fill (canvas->cr);
}

static void
draw_hover (const Canvas *canvas, NqSquare square)
{
  NqPoint corner = nq_board_layout_get_corner (canvas->layout, square);

  cairo_save (canvas->cr);
  trace_outline (canvas);
  cairo_clip (canvas->cr);
  nq_set_source_color (canvas->cr, canvas->palette->queen, 0.1);
  cairo_rectangle (canvas->cr, corner.x, corner.y, canvas->layout->cell, canvas->layout->cell);
  cairo_fill (canvas->cr);
  cairo_restore (canvas->cr);
}

/* @presence runs from 0, absent, to 1, standing. */
static void
draw_queen (const Canvas *canvas, NqSquare square, double presence)
{
  NqPoint centre = nq_board_layout_get_centre (canvas->layout, square);
  double cell = canvas->layout->cell * (0.6 + 0.4 * presence);

  if (canvas->layout->cell >= SMALLEST_CELL_FOR_CROWN)
    nq_trace_queen (canvas->cr, centre, cell);
  else
    nq_trace_circle (canvas->cr, centre, MAX (1.5, 0.42 * cell));

  nq_set_source_color (canvas->cr, canvas->palette->queen, presence);
  cairo_fill (canvas->cr);
}

static void
draw_queens (const Canvas *canvas, const NqScene *scene)
{
  const NqBoard *board = nq_attacks_get_board (scene->attacks);
  const NqBoard *previous = scene->previous != NULL ? scene->previous : board;
  NqSquares queens = nq_board_get_queens (board);
  NqSquares before = nq_board_get_queens (previous);

  for (guint i = 0; i < before.length; i++)
    if (!nq_board_has_queen (board, before.items[i]))
      draw_queen (canvas, before.items[i], 1 - scene->progress);

  for (guint i = 0; i < queens.length; i++)
    draw_queen (canvas, queens.items[i],
                nq_board_has_queen (previous, queens.items[i]) ? 1 : scene->progress);
}

/* Joins two rings. Those of neighbours touch, so their line reaches a little inside. */
static void
trace_link (const Canvas *canvas, NqSquare from, NqSquare to, double ring_radius)
{
  NqPoint start = nq_board_layout_get_centre (canvas->layout, from);
  NqPoint end = nq_board_layout_get_centre (canvas->layout, to);
  double length = hypot (end.x - start.x, end.y - start.y);
  double inset = MIN (ring_radius / length, 0.39);

  cairo_move_to (canvas->cr, start.x + inset * (end.x - start.x),
                 start.y + inset * (end.y - start.y));
  cairo_line_to (canvas->cr, end.x - inset * (end.x - start.x), end.y - inset * (end.y - start.y));
}

static void
draw_attacks (const Canvas *canvas, const NqAttacks *attacks)
{
  NqSquares queens = nq_board_get_queens (nq_attacks_get_board (attacks));
  double radius = MAX (SMALLEST_RING_RADIUS, 0.45 * canvas->layout->cell);

  nq_set_source_color (canvas->cr, canvas->palette->attack, 1);
  cairo_set_line_width (canvas->cr, MAX (1.5, 0.045 * canvas->layout->cell));

  /* Stroked queen by queen: one path of many crossing lines is far slower. */
  for (guint i = 0; i < queens.length; i++)
    {
      guint next;

      if (!nq_attacks_is_attacked (attacks, i))
        continue;

      nq_trace_circle (canvas->cr, nq_board_layout_get_centre (canvas->layout, queens.items[i]),
                       radius);
      for (NqLine line = 0; line < NQ_N_LINES; line++)
        if (nq_attacks_get_neighbour (attacks, i, line, &next))
          trace_link (canvas, queens.items[i], queens.items[next], radius);
      cairo_stroke (canvas->cr);
    }
}

static void
draw_cursor (const Canvas *canvas, NqSquare square)
{
  NqPoint centre = nq_board_layout_get_centre (canvas->layout, square);
  double width = CLAMP (round (0.05 * canvas->layout->cell), 2, 5);
  double side = MAX (SMALLEST_CURSOR, canvas->layout->cell) - width;

  nq_trace_rounded_square (canvas->cr, (NqPoint){ centre.x - side / 2, centre.y - side / 2 }, side,
                           MAX (0, get_corner_radius (canvas) - width / 2));
  nq_set_source_color (canvas->cr, canvas->palette->cursor, 1);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

/**
 * nq_draw_board:
 *
 * Draws the squares and all that @scene puts on them.
 */
void
nq_draw_board (cairo_t *cr,
               const NqBoardLayout *layout,
               const NqPalette *palette,
               const NqScene *scene)
{
  const Canvas canvas = { cr, layout, palette };

  cairo_save (cr);

  draw_squares (&canvas);
  if (palette->grid_lines)
    draw_grid_lines (&canvas);
  if (scene->hover != NULL)
    draw_hover (&canvas, *scene->hover);
  draw_queens (&canvas, scene);
  draw_attacks (&canvas, scene->attacks);
  if (scene->cursor != NULL)
    draw_cursor (&canvas, *scene->cursor);

  cairo_restore (cr);
}
