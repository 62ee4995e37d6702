/* The colours of a board in the light, dark and high-contrast styles. */

#include "nq-palette.h"

static const NqPalette light = {
  .light_square = 0xF3ECDF,
  .dark_square = 0xCDBB9E,
  .queen = 0x241F31,
  .attack = 0xB03A00,
  .cursor = 0x1A5FB4,
  .success = 0x1B6B43,
  .dot = 0x5E5C64,
  .shade = 0x3D3846,
  .label = 0x5E5C64,
  .paper = 0xFFFFFF,
};

static const NqPalette dim = {
  .light_square = 0x55525C,
  .dark_square = 0x3A3841,
  .queen = 0xF6F5F4,
  .attack = 0xFFA348,
  .cursor = 0x99C1F1,
  .success = 0x8FF0A4,
  .dot = 0xB0AFAC,
  .label = 0xB0AFAC,
  .paper = 0x242424,
};

static const NqPalette black_on_white = {
  .light_square = 0xFFFFFF,
  .dark_square = 0xFFFFFF,
  .paper = 0xFFFFFF,
  .grid_lines = TRUE,
};

static const NqPalette white_on_black = {
  .queen = 0xFFFFFF,
  .attack = 0xFFFFFF,
  .cursor = 0xFFFFFF,
  .success = 0xFFFFFF,
  .dot = 0xFFFFFF,
  .shade = 0xFFFFFF,
  .label = 0xFFFFFF,
  .grid_lines = TRUE,
};

const NqPalette *
nq_palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &white_on_black : &black_on_white;

  return dark ? &dim : &light;
}

void
nq_set_source_color (cairo_t *cr, NqColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xFF) / 255.0, (color >> 8 & 0xFF) / 255.0,
                         (color & 0xFF) / 255.0, alpha);
}
