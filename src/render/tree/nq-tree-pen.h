/* What the parts of a tree's picture share. */

#pragma once

#include "nq-tree-layout.h"

/**
 * NqTreeMark:
 * @NQ_MARK_FEW_SOLUTIONS: branches too thin to draw, of which few hold a solution
 *
 * What a node, or a pixel of thin branches, is filled with. Of two in one pixel, the later wins.
 */
typedef enum
{
  NQ_MARK_NONE,
  NQ_MARK_DEAD_END,
  NQ_MARK_ESTIMATE,
  NQ_MARK_FEW_SOLUTIONS,
  NQ_MARK_SOLUTION,
  NQ_MARK_HERE,
} NqTreeMark;

typedef struct
{
  const NqSurface *surface;
  cairo_t *cr;
  const NqTreeLayout *layout;
  PangoLayout *numbers[NQ_MAX_BACKTRACK_SIZE]; /* by place, made when first shown */
} NqTreePen;

void nq_tree_pen_clear (NqTreePen *self);
NqTreeMark nq_tree_pen_get_mark (const NqTreePen *self, guint bar);
gboolean nq_tree_pen_is_ahead (const NqTreePen *self, guint bar);
NqColor nq_tree_mark_get_color (const NqPalette *palette, NqTreeMark mark, gboolean is_ahead);
void nq_tree_mark_fill (const NqSurface *surface, NqTreeMark mark, gboolean is_ahead);
void nq_tree_pen_show_number (NqTreePen *self, guint bar, NqPoint centre);

void nq_draw_tree_bars (NqTreePen *pen);
void nq_draw_tree_nodes (NqTreePen *pen);
