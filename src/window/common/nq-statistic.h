#pragma once

#include <adwaita.h>

#define NQ_TYPE_STATISTIC (nq_statistic_get_type ())

G_DECLARE_FINAL_TYPE (NqStatistic, nq_statistic, NQ, STATISTIC, AdwBin)
