#pragma once

#include "nq-tree-layout.h"

/* Of a tree in a file, so that a bar narrower than a point still shows. */
#define NQ_TREE_FILE_RESOLUTION 2

double
nq_draw_tree_legend (const NqSurface *surface, const NqTreeScene *scene, cairo_rectangle_t area);
void nq_draw_tree (const NqSurface *surface, const NqTreeLayout *layout);
void nq_draw_tree_with_legend (const NqSurface *surface,
                               const NqTreeScene *scene,
                               cairo_rectangle_t area);

void nq_draw_node_card (const NqSurface *surface,
                        const NqTreeLayout *layout,
                        guint bar,
                        const char *text);
