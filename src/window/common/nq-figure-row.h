#pragma once

#include <adwaita.h>

#define NQ_TYPE_FIGURE_ROW (nq_figure_row_get_type ())

G_DECLARE_FINAL_TYPE (NqFigureRow, nq_figure_row, NQ, FIGURE_ROW, AdwActionRow)
