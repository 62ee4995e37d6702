/* Where the nodes of a tree lie in a view, and how the view zooms and pans. A distance is measured
 * in widths of the view, unless it is said to be in pixels.
 */

#include "nq-tree-view.h"

#include <math.h>

/* The narrowest view, as a share of an anchor whose children are not stored yet. Any narrower, and
 * a double could not say where in the anchor it is. */
#define LEAST_SPAN 1e-9

/* What is kept free beside a node that is brought into view. */
#define MARGIN 0.1

typedef struct
{
  double left;
  double right;
} Extent;

/* The anchor and its ancestors, by depth. All other nodes are placed outwards from these, so
 * rounding only ever happens far from the view. */
typedef struct
{
  const NqTree *tree;
  double leaf_width;
  guint depth;
  guint nodes[NQ_MAX_BACKTRACK_SIZE + 1];
  Extent extents[NQ_MAX_BACKTRACK_SIZE + 1];
} Anchors;

static double
count_leaves (const NqTree *tree, guint index)
{
  return nq_tree_get_node (tree, index)->tally.leaves;
}

double
nq_tree_view_count_leaves (const NqTreeView *self, const NqTree *tree)
{
  return self->span * count_leaves (tree, nq_tree_find (tree, &self->anchor));
}

gboolean
nq_tree_view_is_whole (const NqTreeView *self)
{
  return self->anchor.depth == 0 && self->span >= 1;
}

static void
place_anchors (Anchors *self, const NqTreeView *view, const NqTree *tree)
{
  guint index = nq_tree_find (tree, &view->anchor);
  Extent extent = { -view->left / view->span, (1 - view->left) / view->span };

  self->tree = tree;
  self->leaf_width = 1 / nq_tree_view_count_leaves (view, tree);
  self->depth = nq_tree_get_node (tree, index)->depth;

  for (guint depth = self->depth;; depth--)
    {
      const NqNode *parent = nq_tree_get_node (tree, nq_tree_get_node (tree, index)->parent);

      self->nodes[depth] = index;
      self->extents[depth] = extent;
      if (depth == 0)
        break;

      for (guint i = parent->first_child; i < index; i++)
        extent.left -= self->leaf_width * count_leaves (tree, i);
      for (guint i = index + 1; i < parent->first_child + parent->n_children; i++)
        extent.right += self->leaf_width * count_leaves (tree, i);
      index = nq_tree_get_node (tree, index)->parent;
    }
}

/* The node's children must be stored. */
static void
place_children (const Anchors *self, guint index, Extent extent, Extent *children)
{
  const NqNode *node = nq_tree_get_node (self->tree, index);
  /* Rounding errors add up from child to child, so begin at the edge that is nearest the view. */
  gboolean left_is_nearer = fabs (extent.left) <= fabs (extent.right);
  guint n_leftwards = left_is_nearer ? 0 : node->n_children;
  double edge = left_is_nearer ? extent.left : extent.right;
  guint next = n_leftwards;
  double x = edge;

  if (node->depth < self->depth && self->nodes[node->depth] == index)
    {
      n_leftwards = self->nodes[node->depth + 1] - node->first_child;
      children[n_leftwards] = self->extents[node->depth + 1];
      edge = children[n_leftwards].left;
      x = children[n_leftwards].right;
      next = n_leftwards + 1;
    }

  for (; next < node->n_children; next++)
    {
      children[next].left = x;
      x += self->leaf_width * count_leaves (self->tree, node->first_child + next);
      children[next].right = x;
    }

  for (guint i = n_leftwards; i-- > 0;)
    {
      children[i].right = edge;
      edge -= self->leaf_width * count_leaves (self->tree, node->first_child + i);
      children[i].left = edge;
    }
}

static Extent
locate (const NqTreeView *view, const NqTree *tree, guint index)
{
  guint path[NQ_MAX_BACKTRACK_SIZE + 1];
  guint depth = nq_tree_get_node (tree, index)->depth;
  Extent children[NQ_MAX_BACKTRACK_SIZE];
  Anchors anchors;
  Extent extent;

  for (guint i = depth + 1; i-- > 0; index = nq_tree_get_node (tree, index)->parent)
    path[i] = index;

  place_anchors (&anchors, view, tree);
  extent = anchors.extents[0];
  for (guint i = 0; i < depth; i++)
    {
      place_children (&anchors, path[i], extent, children);
      extent = children[path[i + 1] - nq_tree_get_node (tree, path[i])->first_child];
    }

  return extent;
}

/**
 * nq_tree_view_locate:
 * @at: (out): the middle of as much of the node as is in view
 *
 * Returns: whether any of it is
 */
gboolean
nq_tree_view_locate (const NqTreeView *self, const NqTree *tree, guint index, double *at)
{
  Extent extent = locate (self, tree, index);

  *at = (CLAMP (extent.left, 0, 1) + CLAMP (extent.right, 0, 1)) / 2;

  return extent.right > 0 && extent.left < 1;
}

/**
 * nq_node_has_room_for_children:
 * @width: of the node, in pixels
 *
 * Returns: whether they get bars of their own, which takes half a pixel for each
 */
gboolean
nq_node_has_room_for_children (const NqNode *node, double width)
{
  return node->n_children > 0 && width >= MAX (1, node->n_children / 2.0);
}

/**
 * nq_tree_view_list_bars:
 * @width: of the view, in pixels
 *
 * Returns: (transfer full) (element-type NqBar): those in view, level by level from left to right
 */
GArray *
nq_tree_view_list_bars (const NqTreeView *self, const NqTree *tree, double width)
{
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (NqBar));
  Extent children[NQ_MAX_BACKTRACK_SIZE];
  Anchors anchors;

  place_anchors (&anchors, self, tree);
  g_array_append_vals (
      bars, &(NqBar){ 0, 0, anchors.extents[0].left * width, anchors.extents[0].right * width }, 1);

  for (guint i = 0; i < bars->len; i++)
    {
      NqBar bar = g_array_index (bars, NqBar, i);
      const NqNode *node = nq_tree_get_node (tree, bar.node);

      if (node->first_child == 0 || !nq_node_has_room_for_children (node, bar.right - bar.left))
        continue;

      g_array_index (bars, NqBar, i).is_open = TRUE;
      place_children (&anchors, bar.node, (Extent){ bar.left / width, bar.right / width },
                      children);
      for (guint k = 0; k < node->n_children; k++)
        if (children[k].right > 0 && children[k].left < 1)
          g_array_append_vals (bars,
                               &(NqBar){ node->first_child + k, i, children[k].left * width,
                                         children[k].right * width },
                               1);
    }

  return bars;
}

/* The view in which a node begins at @left and is so wide. */
static NqTreeView
view_from_node (const NqTree *tree, guint index, double left, double width)
{
  return (NqTreeView){ nq_tree_get_address (tree, index), -left / width, 1 / width };
}

static void
choose_anchor (NqTreeView *self, const NqTree *tree)
{
  Extent children[NQ_MAX_BACKTRACK_SIZE] = { 0 };
  Anchors anchors;
  Extent extent;
  guint index = 0;

  place_anchors (&anchors, self, tree);
  extent = anchors.extents[0];

  for (const NqNode *node; (node = nq_tree_get_node (tree, index))->first_child != 0;)
    {
      guint k = 0;

      place_children (&anchors, index, extent, children);
      while (k + 1 < node->n_children && children[k].right <= 0.5)
        k++;
      if (anchors.leaf_width * count_leaves (tree, node->first_child + k) < 1)
        break;

      index = node->first_child + k;
      extent = children[k];
    }

  /* A view this narrow cannot be measured from that node without losing its place. */
  if (nq_tree_get_node (tree, index)->depth < anchors.depth &&
      anchors.leaf_width * count_leaves (tree, index) > 1 / LEAST_SPAN)
    return;

  *self =
      view_from_node (tree, index, extent.left, anchors.leaf_width * count_leaves (tree, index));
}

/* Ends each change: keeps the view within the tree. */
static void
settle (NqTreeView *self, const NqTree *tree)
{
  Extent root;

  if (nq_tree_view_count_leaves (self, tree) >= 0.999 * count_leaves (tree, 0))
    {
      *self = NQ_WHOLE_TREE;
      return;
    }

  root = locate (self, tree, 0);
  self->left += self->span * (MAX (0, root.left) - MAX (0, 1 - root.right));
  choose_anchor (self, tree);
}

/**
 * nq_tree_view_zoom:
 * @factor: above 1 to come closer
 * @at: the point that stays where it is
 */
void
nq_tree_view_zoom (NqTreeView *self, const NqTree *tree, double factor, double at)
{
  factor = MIN (factor, nq_tree_view_count_leaves (self, tree) / NQ_FEWEST_LEAVES_IN_VIEW);
  factor = MIN (factor, MAX (1, self->span / LEAST_SPAN));

  self->left += at * self->span * (1 - 1 / factor);
  self->span /= factor;
  settle (self, tree);
}

/**
 * nq_tree_view_pan:
 * @distance: to the right
 */
void
nq_tree_view_pan (NqTreeView *self, const NqTree *tree, double distance)
{
  self->left += distance * self->span;
  settle (self, tree);
}

/**
 * nq_tree_view_reveal:
 *
 * Pans to a node, if none of it is in view.
 */
void
nq_tree_view_reveal (NqTreeView *self, const NqTree *tree, guint index)
{
  double at;

  if (nq_tree_view_locate (self, tree, index, &at))
    return;

  *self = view_from_node (tree, index, MARGIN,
                          count_leaves (tree, index) / nq_tree_view_count_leaves (self, tree));
  settle (self, tree);
}

/**
 * nq_tree_view_fit:
 *
 * Pans and zooms as little as it takes to show all of a node, at @least_width or more.
 */
void
nq_tree_view_fit (NqTreeView *self, const NqTree *tree, guint index, double least_width)
{
  Extent extent = locate (self, tree, index);
  double width = count_leaves (tree, index) / nq_tree_view_count_leaves (self, tree);
  double left;

  if (width >= least_width && extent.left >= 0 && extent.right <= 1)
    return;

  width = CLAMP (width, least_width, 1 - 2 * MARGIN);
  left = CLAMP (extent.left, MARGIN, 1 - MARGIN - width);
  *self = view_from_node (tree, index, left, width);
  nq_tree_view_zoom (self, tree, 1, left + width / 2);
}

/**
 * nq_tree_view_change_tree:
 * @to: a later stage of @from, which may have dropped the anchor
 */
void
nq_tree_view_change_tree (NqTreeView *self, const NqTree *from, const NqTree *to)
{
  guint kept = nq_tree_get_node (to, nq_tree_find (to, &self->anchor))->depth;

  if (kept < self->anchor.depth)
    {
      Anchors anchors;

      place_anchors (&anchors, self, from);
      *self = view_from_node (from, anchors.nodes[kept], anchors.extents[kept].left,
                              anchors.leaf_width * count_leaves (from, anchors.nodes[kept]));
    }

  nq_tree_view_zoom (self, to, 1, 0.5);
}

/**
 * nq_tree_view_between:
 * @last: a node that the search places after @first, or an ancestor of that
 *
 * Returns: the view from the left edge of the one to the right edge of the other
 */
NqTreeView
nq_tree_view_between (const NqTree *tree, guint first, guint last)
{
  NqTreeView view = view_from_node (tree, last, 0, 1);

  view.left = MIN (0, locate (&view, tree, first).left);
  view.span = 1 - view.left;
  nq_tree_view_zoom (&view, tree, 1, 0);

  return view;
}
