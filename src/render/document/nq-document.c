/* What all documents share: the limit on pages, the paper and the fonts. */

#include "nq-document.h"

#include "nq-error.h"
#include "nq-i18n.h"
#include "nq-number.h"

void
nq_document_free (NqDocument *self)
{
  self->free (self);
}

gboolean
nq_check_page_count (guint64 n_pages, GError **error)
{
  return n_pages <= NQ_MAX_PAGES ||
         nq_fail (error, NQ_ERROR_LIMIT,
                  _ ("A document may have up to %s pages; choose a shorter range."),
                  nq_digits (NQ_MAX_PAGES).text);
}

/**
 * nq_document_draw_page:
 * @cr: with the page's top left at its origin, and points for units
 * @pixel_scale: as in #NqSurface
 */
void
nq_document_draw_page (NqDocument *self,
                       guint page,
                       cairo_t *cr,
                       const NqPalette *palette,
                       double pixel_scale)
{
  PangoContext *fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_from_string ("Cantarell, Sans");
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Letters keep their own shapes and spacing, since a page has no pixels to fit. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (fonts, options);
  pango_context_set_round_glyph_positions (fonts, FALSE);
  pango_context_set_font_description (fonts, font);

  cairo_save (cr);
  nq_set_source_color (cr, palette->paper, 1);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_fill (cr);
  self->draw_page (self, &(NqSurface){ cr, palette, fonts, pixel_scale }, page);
  cairo_restore (cr);

  cairo_font_options_destroy (options);
  pango_font_description_free (font);
  g_object_unref (fonts);
}
