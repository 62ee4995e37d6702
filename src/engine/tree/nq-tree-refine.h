#pragma once

#include "nq-tree-view.h"

/**
 * NqTreeRequest:
 * @width: of @view, in pixels
 * @nodes: are stored with their children, however narrow they are
 * @view_only: the figures of the whole tree are not needed
 *
 * What a tree is wanted for.
 */
typedef struct
{
  NqTreeView view;
  double width;
  NqNodeAddress nodes[2];
  gboolean view_only;
} NqTreeRequest;

NqTree *nq_tree_new (NqSearchOptions options);
NqTree *nq_tree_refine (const NqTree *tree,
                        const NqTreeRequest *request,
                        NqProgress progress,
                        gboolean *is_done);
