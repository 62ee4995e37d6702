#pragma once

#include "nq-chart.h"

#define NQ_TYPE_CODE_CHART (nq_code_chart_get_type ())

G_DECLARE_FINAL_TYPE (NqCodeChart, nq_code_chart, NQ, CODE_CHART, NqChart)
