#include <math.h>

#include "boards.h"
#include "nq-draw-board.h"
#include "nq-limits.h"

#define SIDE 500

/* Relative luminance and contrast as WCAG 2 defines them. */
static double
get_luminance (NqColor color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (guint i = 0; i < 3; i++)
    {
      double channel = (color >> 8 * i & 0xFF) / 255.0;

      luminance += weights[i] *
                   (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
    }

  return luminance;
}

static double
get_contrast (NqColor a, NqColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_contrast (void)
{
  for (guint style = 0; style < 4; style++)
    {
      const NqPalette *palette = nq_palette_get (style % 2 == 1, style >= 2);
      const NqColor marks[] = { palette->queen, palette->attack, palette->cursor };

      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        {
          g_assert_cmpfloat (get_contrast (marks[i], palette->light_square), >=, 3);
          g_assert_cmpfloat (get_contrast (marks[i], palette->dark_square), >=, 3);
        }
    }
}

static void
test_layout (void)
{
  for (guint size = 1; size <= NQ_MAX_PLAY_SIZE; size++)
    {
      NqBoardLayout layout = nq_board_layout_fit (size, 700, SIDE, 12);
      NqPoint end = nq_board_layout_get_corner (&layout, (NqSquare){ size, size });
      NqSquare square = { size / 3, size - 1 };
      NqSquare found;

      g_assert_cmpfloat (end.y, <=, SIDE + 1e-9);
      g_assert_cmpfloat (layout.cell * size, >=, 0.88 * SIDE);
      g_assert_true (nq_board_layout_find_square (
          &layout, nq_board_layout_get_centre (&layout, square), &found));
      g_assert_true (nq_square_equal (found, square));
      g_assert_false (
          nq_board_layout_find_square (&layout, (NqPoint){ end.x + 0.5, end.y - 1 }, &found));
      g_assert_false (nq_board_layout_find_square (
          &layout, (NqPoint){ layout.origin.x - 0.5, end.y - 1 }, &found));
    }
}

/* @row and @column are in squares from the board's corner. */
static NqColor
get_pixel (cairo_surface_t *picture, const NqBoardLayout *layout, double row, double column)
{
  gsize x = (gsize) (layout->origin.x + column * layout->cell);
  gsize y = (gsize) (layout->origin.y + row * layout->cell);
  NqColor pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (picture) +
              y * (gsize) cairo_image_surface_get_stride (picture) + x * sizeof pixel,
          sizeof pixel);

  return pixel & 0xFFFFFF;
}

static void
test_picture (void)
{
  const NqPalette *palette = nq_palette_get (FALSE, FALSE);
  g_autoptr (NqBoard) board = board_from_pairs (4, "1,1 1,4 4,2");
  g_autoptr (NqBoard) previous = board_from_pairs (4, "4,4");
  g_autoptr (NqAttacks) attacks = nq_attacks_new (board);
  NqBoardLayout layout = nq_board_layout_fit (4, SIDE, SIDE, 12);
  NqScene scene = {
    .attacks = attacks, .previous = previous, .progress = 1, .cursor = &(NqSquare){ 3, 0 }
  };
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (picture);

  nq_draw_board (cr, &layout, palette, &scene);
  cairo_surface_flush (picture);

  g_assert_cmphex (get_pixel (picture, &layout, 1.5, 1.5), ==, palette->light_square);
  g_assert_cmphex (get_pixel (picture, &layout, 1.5, 2.5), ==, palette->dark_square);
  g_assert_cmphex (get_pixel (picture, &layout, 3.6, 1.5), ==, palette->queen);
  g_assert_cmphex (get_pixel (picture, &layout, 3.6, 3.5), ==, palette->light_square);
  g_assert_cmphex (get_pixel (picture, &layout, 3.5, 0.02), ==, palette->cursor);

  /* The line, a ring on each attacker, and none on the third queen. */
  g_assert_cmphex (get_pixel (picture, &layout, 0.5, 2), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 0.95, 0.5), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 0.95, 3.5), ==, palette->attack);
  g_assert_cmphex (get_pixel (picture, &layout, 3.95, 1.5), ==, palette->light_square);

  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/render/contrast", test_contrast);
  g_test_add_func ("/render/layout", test_layout);
  g_test_add_func ("/render/picture", test_picture);

  return g_test_run ();
}
