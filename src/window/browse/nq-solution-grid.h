#pragma once

#include <gtk/gtk.h>

#include "nq-browse-mode.h"

#define NQ_TYPE_SOLUTION_GRID (nq_solution_grid_get_type ())

G_DECLARE_FINAL_TYPE (NqSolutionGrid, nq_solution_grid, NQ, SOLUTION_GRID, GtkWidget)

void nq_solution_grid_attach (NqSolutionGrid *self, NqBrowseMode *mode);
void nq_solution_grid_zoom (NqSolutionGrid *self, double n_notches);
