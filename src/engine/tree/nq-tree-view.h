#pragma once

#include "nq-tree.h"

/**
 * NqTreeView:
 * @anchor: the deepest node that lies across the middle of the view, and is at least as wide
 * @left: where the view begins, with 0 at the anchor's left edge and 1 at its right
 * @span: how wide it is, in the same measure
 *
 * The part of a tree's width that is in view. Each node is as wide as its share of the leaves. No
 * double could tell two leaves of a large tree apart, so the view is measured from a node near it.
 * That also holds it still while the estimates around it change.
 */
typedef struct
{
  NqNodeAddress anchor;
  double left;
  double span;
} NqTreeView;

#define NQ_WHOLE_TREE ((NqTreeView){ .span = 1 })

/**
 * NqBar:
 * @node: its index in the tree
 * @parent: the index of its parent's bar, which comes before it
 * @left: in pixels from the left of the view, as is @right; they may lie far outside
 * @is_open: the bars of its children follow, as far as they are in view
 */
typedef struct
{
  guint32 node;
  guint32 parent;
  double left;
  double right;
  gboolean is_open;
} NqBar;

gboolean nq_node_has_room_for_children (const NqNode *node, double width);
GArray *nq_tree_view_list_bars (const NqTreeView *self, const NqTree *tree, double width);
double nq_tree_view_count_leaves (const NqTreeView *self, const NqTree *tree);
gboolean nq_tree_view_locate (const NqTreeView *self, const NqTree *tree, guint index, double *at);
gboolean nq_tree_view_is_whole (const NqTreeView *self);

void nq_tree_view_zoom (NqTreeView *self, const NqTree *tree, double factor, double at);
void nq_tree_view_pan (NqTreeView *self, const NqTree *tree, double distance);
void nq_tree_view_reveal (NqTreeView *self, const NqTree *tree, guint index);
void nq_tree_view_fit (NqTreeView *self, const NqTree *tree, guint index, double least_width);
void nq_tree_view_change_tree (NqTreeView *self, const NqTree *from, const NqTree *to);
NqTreeView nq_tree_view_between (const NqTree *tree, guint first, guint last);

/* Zooming in ends with so many leaves across the view. */
#define NQ_FEWEST_LEAVES_IN_VIEW 8
