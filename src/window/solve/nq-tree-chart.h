#pragma once

#include "nq-chart.h"

#define NQ_TYPE_TREE_CHART (nq_tree_chart_get_type ())

G_DECLARE_FINAL_TYPE (NqTreeChart, nq_tree_chart, NQ, TREE_CHART, NqChart)
