/* The node of a search tree that is pointed at: a frame around it, and a card with its board. */

#include "nq-draw-tree.h"

#include <math.h>

#include "nq-draw-board.h"
#include "nq-text.h"

/* In sizes of the font. */
#define BOARD_SIDE 8
#define TEXT_WIDTH 13
#define PADDING 0.6
#define THINNEST_FRAME 0.5

/* Returns its box. */
static cairo_rectangle_t
draw_frame (const NqSurface *surface, const NqTreeLayout *layout, guint bar)
{
  cairo_rectangle_t box = nq_tree_layout_get_box (layout, bar);
  NqPoint centre = nq_box_get_centre (box);
  double width = round (MAX (box.width, THINNEST_FRAME * layout->scene.font_size));

  if (layout->has_nodes)
    nq_trace_circle (surface->cr, centre, nq_tree_layout_get_radius (layout, bar) + 2);
  else
    cairo_rectangle (surface->cr, round (centre.x - width / 2), box.y, width, box.height);

  nq_set_source_color (surface->cr, surface->palette->paper, 1);
  cairo_set_line_width (surface->cr, 4);
  cairo_stroke_preserve (surface->cr);
  nq_set_source_color (surface->cr, surface->palette->queen, 1);
  cairo_set_line_width (surface->cr, 2);
  cairo_stroke (surface->cr);

  return box;
}

/* Beside the node if there is room, so that its path can be seen, and else under or over it. */
static cairo_rectangle_t
place_card (cairo_rectangle_t area, cairo_rectangle_t node, cairo_rectangle_t card, double gap)
{
  NqPoint centre = nq_box_get_centre (node);
  double right = area.x + area.width - card.width;
  double bottom = area.y + area.height - card.height;
  double distance = MIN (node.width / 2, card.width / 2) + 2 * gap;

  card.x = centre.x + distance <= right ? centre.x + distance : centre.x - distance - card.width;
  card.y = centre.y - card.height / 2;

  if (card.x < area.x)
    {
      card.x = centre.x - card.width / 2;
      card.y = node.y + node.height + gap;
      if (card.y > bottom)
        card.y = node.y - gap - card.height;
    }

  card.x = round (MAX (area.x, MIN (card.x, right)));
  card.y = round (MAX (area.y, MIN (card.y, bottom)));

  return card;
}

/**
 * nq_draw_node_card:
 * @text: what to say of the node
 */
void
nq_draw_node_card (const NqSurface *surface,
                   const NqTreeLayout *layout,
                   guint bar,
                   const char *text)
{
  g_autoptr (NqBoard) board =
      nq_tree_dup_board (layout->scene.tree, nq_tree_layout_get_bar (layout, bar)->node);
  double em = layout->scene.font_size;
  g_autoptr (PangoLayout) words = nq_text_new (surface->fonts, em, PANGO_WEIGHT_NORMAL);
  double padding = round (PADDING * em);
  double side = round (BOARD_SIDE * em);
  double text_width = MAX (em, MIN (TEXT_WIDTH * em, layout->area.width - side - 3 * padding));
  cairo_t *cr = surface->cr;
  cairo_rectangle_t card;
  int text_height;

  pango_layout_set_width (words, pango_units_from_double (text_width));
  pango_layout_set_wrap (words, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (words, text, -1);
  pango_layout_get_pixel_size (words, NULL, &text_height);

  cairo_save (cr);
  card = place_card (layout->area, draw_frame (surface, layout, bar),
                     (cairo_rectangle_t){ .width = round (side + text_width + 3 * padding),
                                          .height = MAX (side, text_height) + 2 * padding },
                     em);
  nq_trace_rounded_rectangle (cr, card, padding);
  nq_set_source_color (cr, surface->palette->label, 0.7);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  nq_set_source_color (cr, surface->palette->paper, 1);
  cairo_fill (cr);

  nq_draw_thumbnail (surface, (cairo_rectangle_t){ card.x + padding, card.y + padding, side, side },
                     board);
  nq_set_source_color (cr, surface->palette->queen, 1);
  cairo_move_to (cr, card.x + side + 2 * padding, card.y + round ((card.height - text_height) / 2));
  pango_cairo_show_layout (cr, words);
  cairo_new_path (cr);
  cairo_restore (cr);
}
