#pragma once

#include "nq-chart.h"

#define NQ_TYPE_PLOT_CHART (nq_plot_chart_get_type ())

G_DECLARE_FINAL_TYPE (NqPlotChart, nq_plot_chart, NQ, PLOT_CHART, NqChart)
