/* Lets the render layer draw on a widget, in the system's style and the widget's font. */

#include "nq-widget-surface.h"

#include <adwaita.h>

/* Rings and frames on the smallest squares reach a little past the board. */
#define OVERHANG 8

static NqColor
to_color (const GdkRGBA *rgba)
{
  const float channels[] = { rgba->red, rgba->green, rgba->blue };
  NqColor color = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (channels); i++)
    color = color << 8 | (NqColor) (255 * CLAMP (channels[i], 0, 1));

  return color;
}

/* The colours are looked up by their old names, which every theme has. libadwaita gives one of them
 * the system's accent colour.
 */
static NqPalette
choose_palette (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  gboolean dark = adw_style_manager_get_dark (manager);
  const NqPalette *palette;
  GdkRGBA color;

  /* The variable replaces libadwaita's style, and its manager does not know with what. */
  if (g_getenv ("GTK_THEME") != NULL &&
      gtk_style_context_lookup_color (style, "theme_fg_color", &color))
    dark = color.green > 0.5F;

  palette = nq_palette_get (dark, adw_style_manager_get_high_contrast (manager));
  if (!gtk_style_context_lookup_color (style, "theme_selected_bg_color", &color))
    return *palette;

  return nq_palette_with_accent (palette, to_color (&color));
}

/**
 * nq_widget_get_palette:
 *
 * Returns: the colours of the system's style, valid until the next call
 */
const NqPalette *
nq_widget_get_palette (GtkWidget *widget)
{
  static NqPalette palette;

  palette = choose_palette (widget);

  return &palette;
}

GdkRGBA
nq_color_to_rgba (NqColor color)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xFF) / 255, (float) (color >> 8 & 0xFF) / 255,
                    (float) (color & 0xFF) / 255, 1 };
}

/**
 * nq_widget_get_surface:
 *
 * Returns: a surface on @cr in the system's style, with the fonts and the scale of @widget
 */
NqSurface
nq_widget_get_surface (GtkWidget *widget, cairo_t *cr)
{
  return (NqSurface){
    .cr = cr,
    .palette = nq_widget_get_palette (widget),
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
