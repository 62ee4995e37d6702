#pragma once

#include <cairo.h>
#include <glib.h>

/**
 * NqColor:
 *
 * An opaque sRGB colour, as 0xRRGGBB.
 */
typedef guint32 NqColor;

/* Halfway between the two. */
static inline NqColor
nq_color_blend (NqColor a, NqColor b)
{
  return (a >> 1 & 0x7F7F7F) + (b >> 1 & 0x7F7F7F) + (a & b & 0x010101);
}

NqColor nq_color_mix (NqColor a, NqColor b, double share_of_b);

/**
 * NqPalette:
 * @cursor: also that of the current step and of hints. On screen it is the accent colour
 * @dot: also that of a cross
 * @ruled_out: the one tone of the squares that are attacked
 * @safe_light: with @safe_dark, the other squares of a board that has such a tone
 * @paper: the inside of hollow shapes, and text on solid ones
 * @grid_lines: whether lines, not shades, part the squares
 *
 * The colours of a board. Each mark has a contrast of 3:1 or more against every square.
 */
typedef struct
{
  NqColor light_square;
  NqColor dark_square;
  NqColor queen;
  NqColor attack;
  NqColor cursor;
  NqColor success;
  NqColor dot;
  NqColor ruled_out;
  NqColor safe_light;
  NqColor safe_dark;
  NqColor label;
  NqColor paper;
  gboolean is_dark;
  gboolean grid_lines;
} NqPalette;

const NqPalette *nq_palette_get (gboolean dark, gboolean high_contrast);
NqPalette nq_palette_with_accent (const NqPalette *self, NqColor accent);
NqPalette nq_palette_for_shading (const NqPalette *self);

void nq_set_source_color (cairo_t *cr, NqColor color, double alpha);
