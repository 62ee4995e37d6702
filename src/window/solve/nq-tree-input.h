#pragma once

#include "nq-actions.h"
#include "nq-tree-chart.h"

void nq_add_tree_input (NqTreeChart *chart);
void nq_list_tree_keys (NqActions *actions);
