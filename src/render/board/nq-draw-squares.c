/* The light and dark squares, or in high contrast the grid lines. */

#include "nq-board-layers.h"

#include <math.h>

/* In pixels. Smaller squares would shimmer, and are drawn as one shade. */
#define SMALLEST_CELL_FOR_SHADES 3
#define SMALLEST_CELL_FOR_GRID_LINES 5

/* One repeating 2×2 picture costs the same at any size; filling each square does not. */
static void
use_tile (const NqCanvas *canvas)
{
  const NqBoardLayout *layout = canvas->layout;
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 2);
  cairo_t *tile_cr = cairo_create (tile);
  cairo_t *cr = canvas->cr;
  NqPoint corner = nq_board_layout_get_corner (
      layout, (NqSquare){ layout->first.row & ~1U, layout->first.column & ~1U });

  nq_set_source_color (tile_cr, canvas->palette->light_square, 1);
  cairo_paint (tile_cr);
  nq_set_source_color (tile_cr, canvas->palette->dark_square, 1);
  cairo_rectangle (tile_cr, 1, 0, 1, 1);
  cairo_rectangle (tile_cr, 0, 1, 1, 1);
  cairo_fill (tile_cr);
  cairo_destroy (tile_cr);

  cairo_translate (cr, corner.x, corner.y);
  cairo_scale (cr, layout->cell, layout->cell);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_surface_destroy (tile);
}

static void
fill_each_dark_square (const NqCanvas *canvas)
{
  const NqBoardLayout *layout = canvas->layout;

  for (guint32 row = layout->first.row; row <= layout->last.row; row++)
    for (guint32 column = layout->first.column; column <= layout->last.column; column++)
      if ((row + column) % 2 == 1)
        {
          NqPoint corner = nq_board_layout_get_corner (layout, (NqSquare){ row, column });

          cairo_rectangle (canvas->cr, corner.x, corner.y, layout->cell, layout->cell);
        }

  nq_set_source_color (canvas->cr, canvas->palette->dark_square, 1);
  cairo_fill (canvas->cr);
}

static void
draw_grid_lines (const NqCanvas *canvas)
{
  const NqBoardLayout *layout = canvas->layout;
  NqPoint frame = layout->frame;
  double side = round (layout->side);
  cairo_t *cr = canvas->cr;

  nq_set_source_color (cr, canvas->palette->queen, 1);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, frame.x + 0.5, frame.y + 0.5, side - 1, side - 1);
  cairo_stroke (cr);

  if (layout->cell < SMALLEST_CELL_FOR_GRID_LINES)
    return;

  for (guint32 row = layout->first.row + 1; row <= layout->last.row; row++)
    {
      cairo_rectangle (cr, frame.x, round (layout->origin.y + row * layout->cell), side, 1);
      cairo_fill (cr);
    }

  for (guint32 column = layout->first.column + 1; column <= layout->last.column; column++)
    {
      cairo_rectangle (cr, round (layout->origin.x + column * layout->cell), frame.y, 1, side);
      cairo_fill (cr);
    }
}

void
nq_draw_squares (const NqCanvas *canvas)
{
  const NqPalette *palette = canvas->palette;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  nq_canvas_trace_frame (canvas);

  if (palette->grid_lines || canvas->layout->cell < SMALLEST_CELL_FOR_SHADES)
    {
      nq_set_source_color (cr, nq_color_blend (palette->light_square, palette->dark_square), 1);
      cairo_fill (cr);
    }
  else if (canvas->pixel_scale > 0)
    {
      use_tile (canvas);
      cairo_fill (cr);
    }
  else
    {
      nq_set_source_color (cr, palette->light_square, 1);
      cairo_fill_preserve (cr);
      cairo_clip (cr);
      fill_each_dark_square (canvas);
    }

  cairo_restore (cr);

  if (palette->grid_lines)
    draw_grid_lines (canvas);
}
