/* Where queens are too many to draw, the view is cut into small bins, and each is shaded by how
 * many stand in it. Past a certain number, an even sample of them stands for all.
 */

#include "nq-board-layers.h"

#include <math.h>

#define BIN_PIXELS 3
#define LARGEST_SAMPLE 250000

/* The sample is taken in runs of neighbours, which are read from memory together. */
#define RUN 16

/* So that a bin with one queen still shows beside full ones. */
#define LEAST_ALPHA 0.2

/* One more bin at the end takes the queens that are out of view, which spares the loop a branch. */
static guint32 *
count_in_bins (const NqBoardLayout *layout, NqSquares queens, guint n_bins)
{
  gsize outside = (gsize) n_bins * n_bins;
  guint32 *counts = g_new0 (guint32, outside + 1);
  NqSquare first = layout->first;
  guint32 span = MAX (layout->last.row - first.row, layout->last.column - first.column) + 1;
  guint64 scale = ((guint64) n_bins << 32) / span;
  guint stride = RUN * (queens.length / LARGEST_SAMPLE + 1);

  for (guint start = 0; start < queens.length; start += stride)
    {
      __builtin_prefetch (&queens.items[MIN (start + 4 * stride, queens.length - 1)]);

      for (guint i = start; i < MIN (start + RUN, queens.length); i++)
        {
          guint32 x = queens.items[i].column - first.column;
          guint32 y = queens.items[i].row - first.row;
          gsize bin = ((y * scale + scale / 2) >> 32) * n_bins + ((x * scale + scale / 2) >> 32);
          gsize in_view = -(gsize) (x < span);

          counts[(bin & in_view) | (outside & ~in_view)]++;
        }
    }

  return counts;
}

/* Turns each count into its pixel, in Cairo's premultiplied form. */
static void
shade (guint32 *bins, gsize length, NqColor color)
{
  guint32 pixels[256] = { 0 };
  guint32 most = 1;

  for (gsize i = 0; i < length; i++)
    most = MAX (most, bins[i]);

  most = MIN (most, G_N_ELEMENTS (pixels) - 1);
  for (guint32 count = 1; count <= most; count++)
    {
      double alpha = LEAST_ALPHA + (1 - LEAST_ALPHA) * count / most;

      for (guint shift = 0; shift < 32; shift += 8)
        pixels[count] |= (guint32) (((color | 0xFF000000) >> shift & 0xFF) * alpha) << shift;
    }

  for (gsize i = 0; i < length; i++)
    bins[i] = pixels[MIN (bins[i], most)];
}

/**
 * nq_draw_density:
 * @queens: those of the rows in view
 */
void
nq_draw_density (const NqCanvas *canvas, NqSquares queens)
{
  static const cairo_user_data_key_t pixels_key;
  const NqBoardLayout *layout = canvas->layout;
  int n_bins = (int) ceil (layout->side / BIN_PIXELS);
  guint32 *bins = count_in_bins (layout, queens, (guint) n_bins);
  cairo_surface_t *picture;
  cairo_t *cr = canvas->cr;

  shade (bins, (gsize) n_bins * (gsize) n_bins, canvas->palette->queen);
  picture = cairo_image_surface_create_for_data ((guchar *) bins, CAIRO_FORMAT_ARGB32, n_bins,
                                                 n_bins, n_bins * (int) sizeof *bins);
  cairo_surface_set_user_data (picture, &pixels_key, bins, g_free);

  cairo_save (cr);
  cairo_translate (cr, layout->frame.x, layout->frame.y);
  cairo_scale (cr, layout->side / n_bins, layout->side / n_bins);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);

  cairo_surface_destroy (picture);
}
