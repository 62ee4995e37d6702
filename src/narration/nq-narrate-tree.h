#pragma once

#include "nq-tree.h"

char *nq_narrate_duration (double seconds);
char *nq_narrate_search_time (double seconds);
char *nq_narrate_tree_size (const NqTree *tree, double steps_per_second);
char *nq_narrate_node (const NqTree *tree, guint index, guint first, gboolean tells_size);
const char *nq_narrate_node_state (NqNodeState state);
char *nq_narrate_far_node (double step, double seconds);
