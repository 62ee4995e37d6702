/* The colours of a board in the light, dark and high-contrast styles. */

#include "nq-palette.h"

#include <math.h>

#define LEAST_CONTRAST 3.05

static const NqPalette light = {
  .light_square = 0xF3ECDF,
  .dark_square = 0xCDBB9E,
  .queen = 0x241F31,
  .attack = 0xB03A00,
  .cursor = 0x1A5FB4,
  .success = 0x1B6B43,
  .dot = 0x5E5C64,
  .ruled_out = 0xC0BEBC,
  .safe_light = 0xFFFDF6,
  .safe_dark = 0xF5ECD9,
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
  .ruled_out = 0x1C1B1F,
  .safe_light = 0x55525C,
  .safe_dark = 0x4C4953,
  .label = 0xB0AFAC,
  .paper = 0x242424,
  .is_dark = TRUE,
};

static const NqPalette black_on_white = {
  .light_square = 0xFFFFFF,
  .dark_square = 0xFFFFFF,
  .ruled_out = 0xB8B8B8,
  .safe_light = 0xFFFFFF,
  .safe_dark = 0xFFFFFF,
  .paper = 0xFFFFFF,
  .grid_lines = TRUE,
};

static const NqPalette white_on_black = {
  .queen = 0xFFFFFF,
  .attack = 0xFFFFFF,
  .cursor = 0xFFFFFF,
  .success = 0xFFFFFF,
  .dot = 0xFFFFFF,
  .safe_light = 0x505050,
  .safe_dark = 0x505050,
  .label = 0xFFFFFF,
  .is_dark = TRUE,
  .grid_lines = TRUE,
};

const NqPalette *
nq_palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &white_on_black : &black_on_white;

  return dark ? &dim : &light;
}

NqColor
nq_color_mix (NqColor a, NqColor b, double share_of_b)
{
  NqColor result = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    result |= (NqColor) ((a >> shift & 0xFF) * (1 - share_of_b) + (b >> shift & 0xFF) * share_of_b)
              << shift;

  return result;
}

/* As WCAG 2 defines it. */
static double
get_luminance (NqColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      double channel = (color >> 8 * i & 0xFF) / 255.0;

      luminance += weights[i] *
                   (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
    }

  return luminance;
}

static gboolean
stands_out (NqColor mark, NqColor square)
{
  double ratio = (get_luminance (mark) + 0.05) / (get_luminance (square) + 0.05);

  return MAX (ratio, 1 / ratio) >= LEAST_CONTRAST;
}

/**
 * nq_palette_with_accent:
 *
 * Returns: @self with @accent for its cursor, made as much darker or lighter as it must be to stand
 *   out on both squares. High contrast stays black and white
 */
NqPalette
nq_palette_with_accent (const NqPalette *self, NqColor accent)
{
  NqPalette palette = *self;

  if (self->grid_lines)
    return palette;

  while (!stands_out (accent, self->light_square) || !stands_out (accent, self->dark_square))
    accent = nq_color_mix (accent, self->is_dark ? 0xFFFFFF : 0x000000, 1.0 / 16);
  palette.cursor = accent;

  return palette;
}

/* The chequers fade, so that a safe dark square does not pass for one that is ruled out. */
NqPalette
nq_palette_for_shading (const NqPalette *self)
{
  NqPalette palette = *self;

  palette.light_square = self->safe_light;
  palette.dark_square = self->safe_dark;

  return palette;
}

void
nq_set_source_color (cairo_t *cr, NqColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16 & 0xFF) / 255.0, (color >> 8 & 0xFF) / 255.0,
                         (color & 0xFF) / 255.0, alpha);
}
