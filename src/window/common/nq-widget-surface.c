/* Lets the render layer draw on a widget, in the system's style and the widget's font. */

#include "nq-widget-surface.h"

#include <adwaita.h>

/* Rings and frames on the smallest squares reach a little past the board. */
#define OVERHANG 8

/**
 * nq_widget_get_surface:
 *
 * Returns: a surface on @cr in the system's style, with the fonts and the scale of @widget
 */
NqSurface
nq_widget_get_surface (GtkWidget *widget, cairo_t *cr)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return (NqSurface){
    .cr = cr,
    .palette = nq_palette_get (adw_style_manager_get_dark (style),
                               adw_style_manager_get_high_contrast (style)),
    .fonts = gtk_widget_get_pango_context (widget),
    .pixel_scale = gtk_widget_get_scale_factor (widget),
  };
}

/**
 * nq_widget_begin_drawing:
 *
 * Returns: such a surface on the widget itself. The caller destroys its Cairo context
 */
NqSurface
nq_widget_begin_drawing (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (-OVERHANG, 0, (float) gtk_widget_get_width (widget) + 2 * OVERHANG,
                          (float) gtk_widget_get_height (widget) + OVERHANG);

  return nq_widget_get_surface (widget, gtk_snapshot_append_cairo (snapshot, &bounds));
}

/**
 * nq_widget_follow_style:
 *
 * Has @widget drawn again when the system's style changes.
 */
void
nq_widget_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

/**
 * nq_widget_get_font_size:
 *
 * Returns: in pixels
 */
double
nq_widget_get_font_size (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;

  return pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72;
}
