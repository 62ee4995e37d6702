#pragma once

#include <adwaita.h>

#define NQ_TYPE_FIGURE_ROW (nq_figure_row_get_type ())

/**
 * NqFigureRow:
 *
 * A row of the side panel: a title, and a figure beside it.
 */
G_DECLARE_FINAL_TYPE (NqFigureRow, nq_figure_row, NQ, FIGURE_ROW, AdwActionRow)

void nq_figure_row_set_number (NqFigureRow *self, guint64 number);
void nq_figure_row_set_text (NqFigureRow *self, const char *text);
