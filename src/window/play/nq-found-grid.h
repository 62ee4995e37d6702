#pragma once

#include <gtk/gtk.h>

#include "nq-found.h"

#define NQ_TYPE_FOUND_GRID (nq_found_grid_get_type ())

G_DECLARE_FINAL_TYPE (NqFoundGrid, nq_found_grid, NQ, FOUND_GRID, GtkGrid)

void nq_found_grid_follow (NqFoundGrid *self, NqFound *found);
