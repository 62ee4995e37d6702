#include "nq-draw-labels.h"

#include <math.h>

/* Between a number and the board, or the next number, in units of the font size. */
#define GAP 0.55

/* Numbers every line if there is room, else every 2nd, 5th, 10th, 20th and so on. */
static guint
choose_stride (const NqBoardLayout *layout)
{
  static const guint leading_digits[] = { 1, 2, 5 };
  double room = nq_board_layout_get_label_width (layout) + GAP * layout->label_size;

  for (guint decade = 1; decade <= layout->size; decade *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leading_digits); i++)
      if (leading_digits[i] * decade * layout->cell >= room)
        return leading_digits[i] * decade;

  return layout->size;
}

static void
draw_number (cairo_t *cr, const NqBoardLayout *layout, PangoLayout *text, guint number)
{
  NqPoint centre = nq_board_layout_get_centre (layout, (NqSquare){ number - 1, number - 1 });
  double gap = GAP * layout->label_size;
  char digits[16];
  int width;
  int height;

  g_snprintf (digits, sizeof digits, "%u", number);
  pango_layout_set_text (text, digits, -1);
  pango_layout_get_pixel_size (text, &width, &height);

  cairo_move_to (cr, round (centre.x - width / 2.0), round (layout->origin.y - gap / 2 - height));
  pango_cairo_show_layout (cr, text);
  cairo_move_to (cr, round (layout->origin.x - gap - width), round (centre.y - height / 2.0));
  pango_cairo_show_layout (cr, text);
}

/**
 * nq_draw_labels:
 * @context: gives the font
 *
 * Draws the column numbers above the board and the row numbers to its left.
 */
void
nq_draw_labels (cairo_t *cr,
                const NqBoardLayout *layout,
                const NqPalette *palette,
                PangoContext *context)
{
  PangoLayout *text = pango_layout_new (context);
  PangoFontDescription *font = pango_font_description_new ();
  guint stride = choose_stride (layout);

  pango_font_description_set_absolute_size (font, layout->label_size * PANGO_SCALE);
  pango_layout_set_font_description (text, font);
  nq_set_source_color (cr, palette->label, 1);

  for (guint number = stride; number <= layout->size; number += stride)
    draw_number (cr, layout, text, number);

  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (text);
}
