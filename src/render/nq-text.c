/* Draws labels and paragraphs with Pango. */

#include "nq-text.h"

#include <math.h>

/**
 * nq_text_new:
 * @size: of the font, in the units of the drawing
 *
 * Returns: (transfer full): a layout for short texts, to be shown one after another
 */
PangoLayout *
nq_text_new (PangoContext *fonts, double size, PangoWeight weight)
{
  PangoLayout *self = pango_layout_new (fonts);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (self, font);
  pango_font_description_free (font);

  return self;
}

/**
 * nq_text_show:
 * @text: plain text, never markup
 * @anchor: the point of the text's box that goes on @point, from (0, 0) to (1, 1)
 */
void
nq_text_show (cairo_t *cr, PangoLayout *self, const char *text, NqPoint point, NqPoint anchor)
{
  PangoRectangle box;

  pango_layout_set_text (self, text, -1);
  pango_layout_get_pixel_extents (self, NULL, &box);

  cairo_move_to (cr, round (point.x - anchor.x * box.width) - box.x,
                 round (point.y - anchor.y * box.height));
  pango_cairo_show_layout (cr, self);
  cairo_new_path (cr);
}

void
nq_text_show_number (cairo_t *cr, PangoLayout *self, guint64 number, NqPoint point, NqPoint anchor)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GUINT64_FORMAT, number);
  nq_text_show (cr, self, digits, point, anchor);
}

/**
 * nq_text_show_paragraph:
 * @text: plain text, which is wrapped at @width
 */
void
nq_text_show_paragraph (cairo_t *cr,
                        PangoContext *fonts,
                        double size,
                        const char *text,
                        NqPoint corner,
                        double width,
                        PangoAlignment alignment)
{
  g_autoptr (PangoLayout) self = nq_text_new (fonts, size, PANGO_WEIGHT_NORMAL);

  pango_layout_set_width (self, pango_units_from_double (width));
  pango_layout_set_alignment (self, alignment);
  pango_layout_set_text (self, text, -1);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, self);
  cairo_new_path (cr);
}
