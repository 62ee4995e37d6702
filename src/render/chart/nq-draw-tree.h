#pragma once

#include "nq-canvas.h"
#include "nq-tree.h"

/* The least height that a level of the tree should get. */
#define NQ_TREE_LEVEL_HEIGHT 26

NqPoint nq_tree_locate_node (const NqTree *tree, cairo_rectangle_t area, guint index);
gboolean
nq_tree_find_node (const NqTree *tree, cairo_rectangle_t area, NqPoint point, guint *index);

void nq_draw_tree (const NqSurface *surface, cairo_rectangle_t area, const NqTree *tree);
