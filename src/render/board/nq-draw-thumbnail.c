/* A board so small that only the pattern of its queens matters: dots on squares of low contrast. */

#include "nq-board-layers.h"
#include "nq-draw-board.h"

/* In pixels. */
#define SMALLEST_CELL_FOR_FULL_DRAWING 16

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
