#pragma once

#include "nq-job.h"
#include "nq-mode.h"
#include "nq-tree-refine.h"

typedef enum
{
  NQ_TO_PARENT,
  NQ_TO_CHILD,
  NQ_TO_PREVIOUS,
  NQ_TO_NEXT,
  NQ_TO_SEARCH,
} NqCursorMove;

/**
 * NqTreeExplorer:
 * @changed: is called when a job has brought a better tree
 * @tree: (nullable): none until the first job has ended
 * @path: where the search is
 * @cursor: the keyboard's node
 * @steps_per_second: of the search on this machine; 0 until that has been measured
 *
 * Begin with the first two fields set and the rest zeroed, and clear it in the end.
 */
typedef struct
{
  NqChangedFunc changed;
  gpointer owner;

  NqTree *tree;
  NqTreeView view;
  NqPath path;
  NqNodeAddress cursor;
  double steps_per_second;

  /*< private >*/
  NqSearch *search;
  double width;
  NqJob *job;
  gboolean is_outdated; /* something has changed since that job began */
  gboolean follows_search;
  gboolean follows_cursor;
} NqTreeExplorer;

void nq_tree_explorer_clear (NqTreeExplorer *self);
gboolean nq_tree_explorer_set_search (NqTreeExplorer *self, const NqSearch *search);
void nq_tree_explorer_set_width (NqTreeExplorer *self, double width);

/* These need a tree. */
void nq_tree_explorer_zoom (NqTreeExplorer *self, double factor, double at);
void nq_tree_explorer_zoom_at_target (NqTreeExplorer *self, double factor, gboolean at_cursor);
void nq_tree_explorer_pan (NqTreeExplorer *self, double distance);
void nq_tree_explorer_show_whole (NqTreeExplorer *self);
void nq_tree_explorer_set_cursor (NqTreeExplorer *self, const NqNodeAddress *node);
gboolean
nq_tree_explorer_move_cursor (NqTreeExplorer *self, NqCursorMove move, gboolean hides_ahead);
gboolean nq_tree_explorer_find_cursor (const NqTreeExplorer *self, guint *index);
