#pragma once

#include "nq-node-board.h"

/* A row must fit a lane. */
#define NQ_MAX_SUBTREE_SIZE 32

/* Counts the queens that backtracking places from a row on, given that row's masks. Returns 0 if
 * there is a solution among them, or they are more than @most, or too many to hold.
 */
typedef guint64
NqSubtreeKernel (guint32 free_columns, guint32 falling, guint32 rising, guint32 safe, guint64 most);

/* Adds the nodes and the leaves of backtracking's tree from @node, which has an open line, to
 * zeroed
 * @counts. Returns FALSE if there are more than @most nodes.
 */
typedef gboolean NqLevelsKernel (const NqNodeBoard *node, guint64 most, NqLevelCounts *counts);
