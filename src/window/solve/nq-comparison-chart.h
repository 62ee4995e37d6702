#pragma once

#include "nq-chart.h"

#define NQ_TYPE_COMPARISON_CHART (nq_comparison_chart_get_type ())

G_DECLARE_FINAL_TYPE (NqComparisonChart, nq_comparison_chart, NQ, COMPARISON_CHART, NqChart)
