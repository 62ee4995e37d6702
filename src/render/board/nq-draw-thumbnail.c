/* Small pictures of a whole board: the pattern of its queens, or where a zoomed view is on it. */

#include <math.h>

#include "nq-board-layers.h"
#include "nq-draw-board.h"

/* In pixels. */
#define SMALLEST_CELL_FOR_FULL_DRAWING 16
#define SMALLEST_VIEW 5

/**
 * nq_draw_thumbnail:
 * @area: a square
 */
void
nq_draw_thumbnail (const NqSurface *surface, cairo_rectangle_t area, NqBoard *board)
{
  NqBoardLayout layout =
      nq_board_layout_new (nq_board_get_size (board), (NqPoint){ area.x, area.y }, area.width);
  NqSquares queens = nq_board_get_queens (board);
  NqPalette pale = *surface->palette;
  NqCanvas canvas = { surface->cr, &pale, surface->fonts, surface->pixel_scale, &layout };

  if (layout.cell >= SMALLEST_CELL_FOR_FULL_DRAWING)
    {
      g_autoptr (NqAttacks) attacks = nq_attacks_new (board);

      nq_draw_board (surface, &layout, &(NqScene){ .attacks = attacks });
      return;
    }

  pale.dark_square =
      nq_color_blend (pale.light_square, nq_color_blend (pale.light_square, pale.dark_square));
  nq_draw_squares (&canvas);

  nq_set_source_color (canvas.cr, pale.queen, 1);
  for (guint i = 0; i < queens.length; i++)
    {
      nq_trace_circle (canvas.cr, nq_board_layout_get_centre (&layout, queens.items[i]),
                       MAX (1, 0.42 * layout.cell));
      cairo_fill (canvas.cr);
    }
}

/**
 * nq_draw_view_map:
 * @area: a square, which stands for the whole board
 *
 * Marks the part that is in view, unless that is all. Hairlines cross at it, since it may be far
 * below a pixel.
 */
void
nq_draw_view_map (const NqSurface *surface, cairo_rectangle_t area, const NqViewport *viewport)
{
  double scale = area.width / viewport->size;
  double side = MAX (SMALLEST_VIEW, viewport->span * scale);
  NqPoint middle = { area.x + (viewport->corner.x + viewport->span / 2) * scale,
                     area.y + (viewport->corner.y + viewport->span / 2) * scale };
  cairo_t *cr = surface->cr;

  if (!nq_viewport_is_zoomed (viewport))
    return;

  cairo_rectangle (cr, area.x + 0.5, area.y + 0.5, area.width - 1, area.height - 1);
  nq_set_source_color (cr, surface->palette->light_square, 1);
  cairo_fill_preserve (cr);
  nq_set_source_color (cr, surface->palette->label, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  nq_set_source_color (cr, surface->palette->cursor, 0.4);
  cairo_rectangle (cr, area.x, floor (middle.y), area.width, 1);
  cairo_rectangle (cr, floor (middle.x), area.y, 1, area.height);
  cairo_fill (cr);

  nq_set_source_color (cr, surface->palette->cursor, 1);
  cairo_rectangle (cr, middle.x - side / 2, middle.y - side / 2, side, side);
  cairo_fill (cr);
}
