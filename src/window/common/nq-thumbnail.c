/* A small picture of a board, as a texture that can be kept from frame to frame. */

#include "nq-thumbnail.h"

#include "nq-draw-board.h"
#include "nq-widget-surface.h"

/**
 * nq_render_thumbnail:
 * @side: in the units of @widget, whose scale and style it has
 *
 * Returns: (transfer full): a picture of @board, with no numbers
 */
GdkTexture *
nq_render_thumbnail (GtkWidget *widget, NqBoard *board, int side)
{
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side * scale, side * scale);
  gsize stride = (gsize) cairo_image_surface_get_stride (picture);
  g_autoptr (GBytes) pixels = NULL;
  NqSurface surface;

  cairo_surface_set_device_scale (picture, scale, scale);
  surface = nq_widget_get_surface (widget, cairo_create (picture));
  nq_draw_thumbnail (&surface, (cairo_rectangle_t){ 0, 0, side, side }, board);
  cairo_destroy (surface.cr);
  cairo_surface_flush (picture);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (picture),
                                       stride * (gsize) (side * scale),
                                       (GDestroyNotify) cairo_surface_destroy, picture);

  return gdk_memory_texture_new (side * scale, side * scale, GDK_MEMORY_DEFAULT, pixels, stride);
}
